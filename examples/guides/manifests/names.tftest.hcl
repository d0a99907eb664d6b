run "the_longest_name_works" {
  command = plan

  variables {
    name = "orders-of-the-european-storefront-staging-1"
  }

  assert {
    condition     = provider::k8sname::manifest_check(local.files).object_count == 2
    error_message = "A file is missing or empty."
  }
}
