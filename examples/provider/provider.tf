terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "owner_label" {
  value = provider::k8sname::label_value("alice@example.com")
}

output "provider_id_is_valid" {
  value = provider::k8sname::provider_id_parse("aws:///us-east-1a/i-0123456789abcdef0", { strict = true }).valid
}

output "service_problem" {
  value = provider::k8sname::manifest_check({
    apiVersion = "v1"
    kind       = "Service"
    metadata   = { name = "my_api" }
  }).problems[0].code
}
