resource "kubernetes_config_map_v1" "settings" {
  metadata {
    name      = "settings"
    namespace = local.namespace
  }
  data        = { "app.conf" = "a = 1", log_level = "" }
  binary_data = { "logo.png" = base64encode("logo") }
}

resource "kubernetes_secret_v1" "login" {
  metadata {
    name      = "login"
    namespace = local.namespace
  }
  data        = { password = "made-up" }
  binary_data = { "seed.bin" = base64encode("seed") }
}

resource "kubernetes_secret_v1" "registry" {
  metadata {
    name      = "registry"
    namespace = local.namespace
  }
  type = "kubernetes.io/dockerconfigjson"
  data = { ".dockerconfigjson" = "{}" }
}

resource "kubernetes_storage_class_v1" "fast" {
  metadata { name = "fast" }
  storage_provisioner = "disks.example.com"
  parameters          = { disk_type = "ssd" }
  allowed_topologies {
    match_label_expressions {
      key    = "topology.kubernetes.io/zone"
      values = ["a"]
    }
  }
}

resource "kubernetes_csi_driver_v1" "disks" {
  metadata { name = "disks.example.com" }
  spec {
    attach_required        = true
    volume_lifecycle_modes = ["Persistent"]
  }
}

resource "kubernetes_persistent_volume_v1" "data" {
  metadata { name = "data" }
  spec {
    access_modes       = ["ReadWriteOnce"]
    capacity           = { storage = "1Gi" }
    storage_class_name = "fast"
    claim_ref {
      name      = "later"
      namespace = "shop"
    }
    node_affinity {
      required {
        node_selector_term {
          match_expressions {
            key      = "example.com/tier"
            operator = "In"
            values   = ["front"]
          }
        }
      }
    }
    persistent_volume_source {
      csi {
        driver        = "disks.example.com"
        volume_handle = "disk-1"
        controller_expand_secret_ref {
          name      = "login"
          namespace = "shop"
        }
        controller_publish_secret_ref {
          name      = "login"
          namespace = "shop"
        }
        node_publish_secret_ref {
          name      = "login"
          namespace = "shop"
        }
        node_stage_secret_ref {
          name      = "login"
          namespace = "shop"
        }
      }
    }
  }
}

resource "kubernetes_persistent_volume_claim_v1" "data" {
  wait_until_bound = false
  metadata {
    name      = "data"
    namespace = local.namespace
  }
  spec {
    volume_name        = "elsewhere"
    access_modes       = ["ReadWriteOnce"]
    storage_class_name = "fast"
    resources { requests = { storage = "1Gi" } }
    selector {
      match_labels = { app = "web" }
      match_expressions {
        key      = "example.com/tier"
        operator = "In"
        values   = ["front"]
      }
    }
  }
}
