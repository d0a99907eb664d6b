locals {
  namespace = kubernetes_namespace_v1.shop.metadata[0].name
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name   = "shop"
    labels = { team = "shop" }
  }
}

resource "kubernetes_limit_range_v1" "limits" {
  metadata {
    generate_name = "limits-"
    namespace     = local.namespace
  }
  spec {
    limit {
      type    = "Container"
      max     = { cpu = "2" }
      default = { cpu = "1" }
    }
    limit {
      type = "PersistentVolumeClaim"
      min  = { storage = "1Mi" }
    }
  }
}

resource "kubernetes_resource_quota_v1" "quota" {
  metadata {
    name      = "quota"
    namespace = local.namespace
  }
  spec { hard = { "count/widgets.example.com" = 5, pods = 10 } }
}

resource "kubernetes_priority_class_v1" "urgent" {
  value = 10
  metadata { name = "urgent" }
}

resource "kubernetes_runtime_class_v1" "sandbox" {
  handler = "runsc"
  metadata { name = "sandbox" }
}

resource "kubernetes_api_service_v1" "metrics" {
  metadata { name = "v1.metrics.example.com" }
  spec {
    group                    = "metrics.example.com"
    version                  = "v1"
    group_priority_minimum   = 100
    version_priority         = 10
    insecure_skip_tls_verify = true
    service {
      name      = "web"
      namespace = local.namespace
    }
  }
}
