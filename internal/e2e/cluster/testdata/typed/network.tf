resource "kubernetes_service_v1" "web" {
  wait_for_load_balancer = false
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    type                = "LoadBalancer"
    load_balancer_class = "example.com/balancer"
    selector            = { app = "web" }
    port {
      name         = "http"
      port         = 80
      target_port  = "http"
      app_protocol = "kubernetes.io/h2c"
    }
    port {
      name        = "metrics"
      port        = 90
      target_port = 9090
    }
    port {
      name = "https"
      port = 443
    }
  }
}

resource "kubernetes_service_v1" "db" {
  metadata {
    name      = "db"
    namespace = local.namespace
  }
  spec {
    cluster_ip = "None"
    selector   = { app = "db" }
    port { port = 5432 }
  }
}

resource "kubernetes_service_v1" "mail" {
  metadata {
    name      = "mail"
    namespace = local.namespace
  }
  spec {
    type          = "ExternalName"
    external_name = "mail.example.com"
  }
}

resource "kubernetes_endpoints_v1" "outside" {
  metadata {
    name      = "outside"
    namespace = local.namespace
  }
  subset {
    address {
      ip        = "192.0.2.1"
      hostname  = "first"
      node_name = "node-a"
    }
    not_ready_address { ip = "192.0.2.2" }
    port {
      name = "http"
      port = 80
    }
  }
}

resource "kubernetes_endpoint_slice_v1" "outside" {
  address_type = "IPv4"
  metadata {
    name      = "outside"
    namespace = local.namespace
  }
  endpoint {
    addresses = ["192.0.2.1"]
    hostname  = "first"
    node_name = "node-a"
    condition { ready = true }
  }
  port {
    name         = "http"
    port         = 80
    app_protocol = "http"
  }
}

resource "kubernetes_ingress_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    ingress_class_name = "public"
    default_backend {
      service {
        name = "web"
        port { number = 80 }
      }
    }
    rule {
      host = "shop.example.com"
      http {
        path {
          path = "/"
          backend {
            service {
              name = "web"
              port { name = "http" }
            }
          }
        }
        path {
          path = "/static"
          backend {
            resource {
              api_group = "example.com"
              kind      = "Bucket"
              name      = "static"
            }
          }
        }
      }
    }
    tls {
      hosts       = ["*.example.com"]
      secret_name = "login"
    }
  }
}

resource "kubernetes_ingress_class_v1" "public" {
  metadata { name = "public" }
  spec {
    controller = "example.com/ingress"
    parameters {
      api_group = "example.com"
      kind      = "Settings"
      name      = "public"
      scope     = "Namespace"
      namespace = "shop"
    }
  }
}

resource "kubernetes_network_policy_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    policy_types = ["Ingress", "Egress"]
    pod_selector {}
    ingress {
      ports { port = "http" }
      from {
        pod_selector {
          match_labels = { app = "web" }
          match_expressions {
            key      = "example.com/tier"
            operator = "In"
            values   = ["front"]
          }
        }
      }
    }
    egress {
      ports { port = 53 }
      to {
        namespace_selector { match_labels = { team = "shop" } }
      }
    }
  }
}
