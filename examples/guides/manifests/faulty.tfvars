name = "orders-of-the-european-storefront-staging-10"
