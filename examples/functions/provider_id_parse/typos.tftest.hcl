run "no_scheme" {
  command = plan
  variables {
    provider_id = "hello"
  }
  expect_failures = [var.provider_id]
}

run "mistyped_scheme" {
  command = plan
  variables {
    provider_id = "asw:///us-east-1a/i-0123456789abcdef0"
  }
  expect_failures = [var.provider_id]
}

run "malformed_parts" {
  command = plan
  variables {
    provider_id = "aws:///us-east-1/i-XYZ"
  }
  expect_failures = [var.provider_id]
}
