run "the_longest_name_works" {
  command = plan

  variables {
    name = "orders-of-the-european-storefront-staging-1"
  }

  assert {
    condition     = length(local.check.problems) == 0
    error_message = local.check.message
  }
}

run "one_more_character_stops_the_plan" {
  command = plan

  variables {
    name = "orders-of-the-european-storefront-staging-10"
  }

  expect_failures = [output.checked_objects]
}
