provider "helm" {
  kubernetes { config_path = var.kubeconfig }
  experiments { manifest = var.experiment }
}

resource "helm_release" "shop" {
  name      = "shop"
  namespace = var.namespace
  chart     = "./shop"
  wait      = false
  values    = local.values

  set_sensitive {
    name  = "password"
    value = "hush"
  }

  lifecycle {
    postcondition {
      condition     = provider::k8sname::manifest_assert(self)
      error_message = "The release has problems."
    }
  }
}
