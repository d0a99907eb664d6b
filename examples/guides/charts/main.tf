variable "releases" {
  description = "Each release's name, by its namespace."
  type        = map(string)
  default     = { staging = "blue", production = "green" }
}

data "helm_template" "shop" {
  for_each = var.releases

  name         = each.value
  namespace    = each.key
  chart        = "${path.module}/shop"
  kube_version = "1.34"
}

resource "helm_release" "shop" {
  for_each = data.helm_template.shop

  name             = each.value.name
  namespace        = each.value.namespace
  chart            = each.value.chart
  create_namespace = true
  wait             = false

  lifecycle {
    precondition {
      condition     = local.charts_pass
      error_message = "The charts have problems."
    }
  }
}

locals {
  charts_pass = provider::k8sname::manifest_assert(data.helm_template.shop)
}
