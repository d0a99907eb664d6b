terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_object_names" "namespaces" {
  kind   = "Namespace"
  inputs = ["bob", "default"]
}

output "results" {
  value = data.k8sname_object_names.namespaces.results
}
