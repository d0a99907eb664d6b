run "a_valid_name_is_used" {
  command = plan

  variables {
    namespace = "shared"
  }

  assert {
    condition     = output.namespace == "shared"
    error_message = "The given namespace must be used."
  }
}

run "an_invalid_name_is_rejected" {
  command = plan

  variables {
    namespace = "Shared"
  }

  expect_failures = [var.namespace]
}
