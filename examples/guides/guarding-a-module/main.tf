terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

module "shop" {
  source = "./shop"
  team   = "sales"
}

resource "kubernetes_ingress_v1" "shop" {
  metadata {
    name      = "shop"
    namespace = "shop"
  }
  spec {
    default_backend {
      service {
        name = "shop"
        port {
          name = "http"
        }
      }
    }
  }

  lifecycle {
    postcondition {
      condition     = provider::k8sname::manifest_assert([self, module.shop.objects])
      error_message = "The module has problems."
    }
  }
}

locals {
  unchecked = nonsensitive(provider::k8sname::manifest_check([kubernetes_ingress_v1.shop, module.shop.objects], {
    known_only = true
    links      = "likely"
    ignore     = [{ code = "unknown_value", path = "spec[0].*" }]
  }).unchecked)
}

check "everything_is_checked" {
  assert {
    condition     = length(local.unchecked) == 0
    error_message = join("\n", [for u in local.unchecked : "${u.object} ${u.path} (${u.code}): ${u.message}"])
  }
}
