terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "name" {
  default = "db"
}

variable "password" {
  default   = "correct-horse"
  sensitive = true
}

locals {
  secret = {
    apiVersion = "v1"
    kind       = "Secret"
    metadata   = { name = var.name }
    stringData = { password = var.password }
  }
}

output "name" {
  value = local.secret.metadata.name

  precondition {
    condition     = provider::k8sname::manifest_assert(local.secret)
    error_message = "The Secret has problems." # Required, but Terraform prints the function's error instead.
  }
}
