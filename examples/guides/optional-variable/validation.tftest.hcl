run "a_good_name_is_used" {
  command = plan

  variables {
    namespace = "shared"
  }

  assert {
    condition     = output.namespace == "shared"
    error_message = "The given namespace must be used."
  }
}

run "a_bad_name_is_refused" {
  command = plan

  variables {
    namespace = "Shared"
  }

  expect_failures = [var.namespace]
}
