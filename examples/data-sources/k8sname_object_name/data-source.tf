terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_object_name" "namespace" {
  kind   = "Namespace"
  input  = "alice.smith"
  prefix = "user-"
}

output "result" {
  value = data.k8sname_object_name.namespace.result
}
