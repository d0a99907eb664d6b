database = "orders-of-the-european-storefront-staging-environment"
secret   = "db-logni"
