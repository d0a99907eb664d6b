terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  inputs = ["alice", "alice.smith", "alice@example.com", "Alice@example.com", "Иван Петров", "12345", "no", "😀"]
}

output "label_values" {
  value = provider::k8sname::label_values(local.inputs)
}

output "namespaces" {
  value = provider::k8sname::object_names("Namespace", local.inputs)
}

output "two_parts" {
  value = [for parts in [["a-b", "c"], ["a", "b-c"]] : provider::k8sname::object_name("Namespace", parts)]
}
