terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  uid = "442ca519-d867-11e8-ab5b-88c3b95d461f"
}

output "auto" {
  value = provider::k8sname::release_name("app1", local.uid)
}

output "short" {
  value = provider::k8sname::release_name("app1", local.uid, { style = "short" })
}
