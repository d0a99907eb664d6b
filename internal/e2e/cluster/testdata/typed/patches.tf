# These change the objects in patched.yaml.

resource "kubernetes_labels" "patched" {
  field_manager = "labels"
  labels        = { "example.com/team" = "shop" }
  api_version   = "apps/v1"
  kind          = "Deployment"
  metadata {
    name      = "patched"
    namespace = "default"
  }
}

resource "kubernetes_annotations" "patched" {
  field_manager        = "annotations"
  annotations          = { "example.com/owner" = "Shop team" }
  template_annotations = { restarted_at = "never" }
  api_version          = "apps/v1"
  kind                 = "Deployment"
  metadata {
    name      = "patched"
    namespace = "default"
  }
}

resource "kubernetes_env" "patched" {
  field_manager = "env"
  container     = "app"
  api_version   = "apps/v1"
  kind          = "Deployment"
  metadata {
    name      = "patched"
    namespace = "default"
  }
  env {
    name  = "MODE"
    value = "live"
  }
}

resource "kubernetes_config_map_v1_data" "patched" {
  data = { "app.conf" = "a = 1" }
  metadata { name = "patched" }
}

resource "kubernetes_secret_v1_data" "patched" {
  data = { password = "made-up" }
  metadata { name = "patched" }
}

resource "kubernetes_node_taint" "patched" {
  force = true
  metadata { name = "patched" }
  taint {
    key    = "example.com/dedicated"
    value  = "shop"
    effect = "NoSchedule"
  }
}

resource "kubernetes_token_request_v1" "web" {
  metadata {
    name      = kubernetes_service_account_v1.web.metadata[0].name
    namespace = local.namespace
  }
  spec { audiences = ["example.com"] }
}
