terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "names" {
  value = provider::k8sname::jupyterhub_names(lower("Alice@example.com"))
}
