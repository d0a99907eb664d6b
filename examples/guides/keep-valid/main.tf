terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "name" {
  type    = string
  default = "orders"
}

locals {
  kind     = "Cluster.postgresql.cnpg.io"
  database = provider::k8sname::object_name(local.kind, var.name, { keep_valid = true })
}

output "database" {
  value = local.database

  precondition {
    condition     = provider::k8sname::name_check(local.kind, local.database).valid
    error_message = provider::k8sname::name_check(local.kind, local.database).message
  }
}
