# CloudNativePG accepts at most 50 characters.
run "too_long_for_the_operator" {
  command = plan
  variables {
    name = "orders-of-the-storefront-team-in-the-european-union"
  }
  expect_failures = [output.database]
}
