terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "namespaces" {
  value = provider::k8sname::object_names("Namespace", ["first-last", "first.last", "007"], { prefix = "user-" })
}
