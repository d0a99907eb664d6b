terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "owner" {
  value = provider::k8sname::release_name_parse("app1-41arrw2nar998e3vumtsue9lr")
}
