terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "branch" {
  type    = string
  default = "feature/PAY-1234-retry-failed-card-payments-with-exponential-backoff"
}

locals {
  kind = "Cluster.postgresql.cnpg.io"

  too_long = provider::k8sname::object_name(local.kind, var.branch)
  database = provider::k8sname::object_name(local.kind, var.branch, { max_length = 50 })
}

output "problem" {
  value = provider::k8sname::name_check(local.kind, local.too_long).message
}

output "database" {
  value = local.database

  precondition {
    condition     = provider::k8sname::name_check(local.kind, local.database).valid
    error_message = provider::k8sname::name_check(local.kind, local.database).message
  }
}
