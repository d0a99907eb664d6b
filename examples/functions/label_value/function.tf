terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "hashed" {
  value = provider::k8sname::label_value("alice@example.com")
}

output "kept" {
  value = provider::k8sname::label_value("alice.smith")
}

output "safe_without_quotes" {
  value = provider::k8sname::label_value("12345", { yaml_safe = true })
}
