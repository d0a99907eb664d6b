variable "values" {
  description = "The chart's values."
  type        = map(string)
  default     = {}
}

data "kubernetes_resources" "live" {
  for_each = {
    ConfigMap             = "v1"
    Deployment            = "apps/v1"
    PersistentVolumeClaim = "v1"
    StatefulSet           = "apps/v1"
  }

  api_version = each.value
  kind        = each.key
  namespace   = "shop"
}

data "helm_template" "ledger" {
  name         = "ledger"
  namespace    = "shop"
  chart        = "${path.module}/ledger"
  values       = [yamlencode(var.values)]
  kube_version = "1.34"
}

resource "helm_release" "ledger" {
  name             = data.helm_template.ledger.name
  namespace        = data.helm_template.ledger.namespace
  chart            = data.helm_template.ledger.chart
  values           = data.helm_template.ledger.values
  create_namespace = true
  wait             = false

  lifecycle {
    precondition {
      condition = provider::k8sname::manifest_assert(data.helm_template.ledger, {
        existing = data.kubernetes_resources.live
      })
      error_message = "The upgrade has problems."
    }
  }
}
