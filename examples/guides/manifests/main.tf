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
  manifest = templatefile("${path.module}/database.yaml", { name = var.name })
  check    = provider::k8sname::manifest_check(local.manifest, { kubernetes_version = "1.34" })
}

output "checked_objects" {
  value = local.check.object_count

  precondition {
    condition     = local.check.valid
    error_message = local.check.message
  }
}
