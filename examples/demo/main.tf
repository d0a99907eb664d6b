terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  users = ["alice", "alice@example.com", "Alice@example.com", "CORP\\dave", "Иван Петров", "12345", "default"]
}

output "label_values" {
  value = provider::k8sname::label_values(local.users)
}

output "namespaces" {
  value = provider::k8sname::object_names("Namespace", local.users)
}

output "release" {
  value = provider::k8sname::release_name("app1", "442ca519-d867-11e8-ab5b-88c3b95d461f")
}

output "statefulset_check" {
  value = provider::k8sname::name_check("StatefulSet", "team-platform-preview-environment-for-feature-abc-001").message
}

output "provider_id_check" {
  value = provider::k8sname::provider_id_parse("ocid1.instance.oc1.iad.abc\n").message
}
