terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "owners" {
  value = provider::k8sname::label_values(["bob", "alice@example.com", "Alice@example.com"])
}
