resource "kubernetes_deployment_v1" "web" {
  wait_for_rollout = false
  metadata {
    name        = "web"
    namespace   = local.namespace
    labels      = { "app.kubernetes.io/name" = "web", empty = "" }
    annotations = { "example.com/owner_name" = "Shop team" }
  }
  spec {
    replicas = 0
    selector {
      match_labels = { app = "web" }
      match_expressions {
        key      = "example.com/tier"
        operator = "In"
        values   = ["front"]
      }
    }
    template {
      metadata {
        labels      = { app = "web", "example.com/tier" = "front", empty = "" }
        annotations = { "example.com/scrape" = "true" }
      }
      spec {
        service_account_name            = "web"
        automount_service_account_token = false
        hostname                        = "web"
        subdomain                       = "db"
        node_name                       = "node-a"
        priority_class_name             = "urgent"
        runtime_class_name              = "sandbox"
        node_selector                   = { disk_type = "ssd" }
        image_pull_secrets { name = "registry" }
        readiness_gate { condition_type = "example.com/ready" }
        host_aliases {
          ip        = "192.0.2.1"
          hostnames = ["db.example.com"]
        }
        toleration {
          key    = "example.com/dedicated"
          value  = "shop"
          effect = "NoSchedule"
        }
        toleration { operator = "Exists" }
        topology_spread_constraint {
          topology_key     = "topology.kubernetes.io/zone"
          match_label_keys = ["pod-template-hash"]
          label_selector {
            match_labels = { app = "web" }
            match_expressions {
              key      = "example.com/tier"
              operator = "In"
              values   = ["front"]
            }
          }
        }
        affinity {
          node_affinity {
            required_during_scheduling_ignored_during_execution {
              node_selector_term {
                match_expressions {
                  key      = "example.com/tier"
                  operator = "In"
                  values   = ["front"]
                }
                match_fields {
                  key      = "metadata.name"
                  operator = "NotIn"
                  values   = ["node-b"]
                }
              }
            }
            preferred_during_scheduling_ignored_during_execution {
              weight = 1
              preference {
                match_expressions {
                  key      = "example.com/tier"
                  operator = "In"
                  values   = ["front"]
                }
              }
            }
          }
          pod_affinity {
            required_during_scheduling_ignored_during_execution {
              topology_key = "kubernetes.io/hostname"
              namespaces   = ["shop"]
              label_selector {
                match_labels = { app = "web" }
                match_expressions {
                  key      = "example.com/tier"
                  operator = "In"
                  values   = ["front"]
                }
              }
              namespace_selector { match_labels = { team = "shop" } }
            }
          }
          pod_anti_affinity {
            preferred_during_scheduling_ignored_during_execution {
              weight = 1
              pod_affinity_term {
                topology_key = "kubernetes.io/hostname"
                namespaces   = ["shop"]
                label_selector {
                  match_labels = { app = "web" }
                  match_expressions {
                    key      = "example.com/tier"
                    operator = "In"
                    values   = ["front"]
                  }
                }
                namespace_selector { match_labels = { team = "shop" } }
              }
            }
          }
        }
        init_container {
          name    = "migrate"
          image   = "example.invalid/app:1"
          command = ["migrate"]
          volume_device {
            name        = "data"
            device_path = "/dev/data"
          }
        }
        container {
          name    = "app"
          image   = "example.invalid/app:1"
          command = ["serve"]
          args    = ["--prefix", ""]
          port {
            name           = "http"
            container_port = 8080
          }
          port { container_port = 9090 }
          env {
            name  = "MODE"
            value = "live"
          }
          env { name = "EMPTY" }
          env {
            name = "SETTINGS"
            value_from {
              config_map_key_ref {
                name = "settings"
                key  = "app.conf"
              }
            }
          }
          env {
            name = "PASSWORD"
            value_from {
              secret_key_ref {
                name = "login"
                key  = "password"
              }
            }
          }
          env {
            name = "SEED"
            value_from {
              secret_key_ref {
                name = "login"
                key  = "seed.bin"
              }
            }
          }
          env {
            name = "EXTRA"
            value_from {
              secret_key_ref {
                name     = "login"
                key      = "absent"
                optional = true
              }
            }
          }
          env {
            name = "POD"
            value_from {
              field_ref { field_path = "metadata.name" }
            }
          }
          env_from {
            prefix = "APP_"
            config_map_ref { name = "settings" }
          }
          env_from {
            secret_ref { name = "login" }
          }
          resources {
            limits   = { memory = "64Mi", "example.com/gpu" = "1" }
            requests = { cpu = "100m" }
          }
          readiness_probe {
            http_get {
              path = "/"
              port = "http"
              http_header {
                name  = "X-Probe"
                value = "1"
              }
            }
          }
          liveness_probe {
            tcp_socket { port = 8080 }
          }
          startup_probe {
            grpc { port = 9090 }
          }
          lifecycle {
            pre_stop {
              http_get {
                path = "/stop"
                port = 8080
              }
            }
          }
          volume_mount {
            name       = "settings"
            mount_path = "/settings"
          }
          volume_mount {
            name       = "login"
            mount_path = "/login"
          }
          volume_mount {
            name       = "all"
            mount_path = "/all"
          }
        }
        volume {
          name = "settings"
          config_map {
            name = "settings"
            items {
              key  = "app.conf"
              path = "app.conf"
            }
          }
        }
        volume {
          name = "login"
          secret {
            secret_name = "login"
            items {
              key  = "password"
              path = "password"
            }
          }
        }
        volume {
          name = "data"
          persistent_volume_claim { claim_name = "data" }
        }
        volume {
          name = "cache"
          empty_dir {}
        }
        volume {
          name = "about"
          downward_api {
            items {
              path = "team"
              field_ref { field_path = "metadata.labels['app']" }
            }
          }
        }
        volume {
          name = "all"
          projected {
            sources {
              config_map {
                name = "settings"
                items {
                  key  = "app.conf"
                  path = "app.conf"
                }
              }
            }
            sources {
              secret { name = "login" }
            }
            sources {
              downward_api {
                items {
                  path = "team"
                  field_ref { field_path = "metadata.labels['app']" }
                }
              }
            }
          }
        }
        volume {
          name = "vault"
          csi {
            driver = "disks.example.com"
            node_publish_secret_ref { name = "login" }
          }
        }
        volume {
          name = "share"
          azure_file {
            secret_name = "login"
            share_name  = "share"
          }
        }
        volume {
          name = "scratch"
          ephemeral {
            volume_claim_template {
              metadata { labels = { use = "scratch" } }
              spec {
                access_modes       = ["ReadWriteOnce"]
                storage_class_name = "fast"
                resources { requests = { storage = "1Gi" } }
              }
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_stateful_set_v1" "db" {
  wait_for_rollout = false
  metadata {
    name      = "db"
    namespace = local.namespace
  }
  spec {
    replicas     = 0
    service_name = "db"
    selector { match_labels = { app = "db" } }
    template {
      metadata { labels = { app = "db" } }
      spec {
        container {
          name  = "db"
          image = "example.invalid/db:1"
          volume_mount {
            name       = "data"
            mount_path = "/data"
          }
        }
      }
    }
    volume_claim_template {
      metadata {
        name   = "data"
        labels = { app = "db" }
      }
      spec {
        access_modes       = ["ReadWriteOnce"]
        storage_class_name = "fast"
        resources { requests = { storage = "1Gi" } }
      }
    }
  }
}

resource "kubernetes_daemon_set_v1" "agent" {
  wait_for_rollout = false
  metadata {
    name      = "agent"
    namespace = local.namespace
  }
  spec {
    selector { match_labels = { app = "agent" } }
    template {
      metadata { labels = { app = "agent" } }
      spec {
        container {
          name  = "app"
          image = "example.invalid/app:1"
        }
      }
    }
  }
}

resource "kubernetes_replication_controller_v1" "legacy" {
  metadata {
    name      = "legacy"
    labels    = { app = "legacy" }
    namespace = local.namespace
  }
  spec {
    replicas = 0
    selector = { app = "legacy" }
    template {
      metadata { labels = { app = "legacy" } }
      spec {
        container {
          name  = "app"
          image = "example.invalid/app:1"
        }
      }
    }
  }
}

resource "kubernetes_pod_v1" "shell" {
  target_state = ["Pending"]
  metadata {
    name      = "shell"
    namespace = local.namespace
  }
  spec {
    container {
      name  = "app"
      image = "example.invalid/app:1"
    }
  }
}

resource "kubernetes_job_v1" "migrate" {
  wait_for_completion = false
  metadata {
    name      = "migrate"
    namespace = local.namespace
  }
  spec {
    parallelism = 0
    pod_failure_policy {
      rule {
        action = "FailJob"
        on_exit_codes {
          container_name = "app"
          operator       = "In"
          values         = [1]
        }
      }
      rule {
        action = "Ignore"
        on_pod_condition { type = "DisruptionTarget" }
      }
    }
    template {
      metadata {}
      spec {
        restart_policy = "Never"
        container {
          name  = "app"
          image = "example.invalid/app:1"
        }
      }
    }
  }
}

resource "kubernetes_cron_job_v1" "report" {
  metadata {
    name      = "report"
    namespace = local.namespace
  }
  spec {
    schedule = "@daily"
    suspend  = true
    job_template {
      metadata { labels = { app = "report" } }
      spec {
        template {
          metadata {}
          spec {
            restart_policy = "Never"
            container {
              name  = "app"
              image = "example.invalid/app:1"
            }
          }
        }
      }
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v1" "db" {
  metadata {
    name      = "db"
    namespace = local.namespace
  }
  spec {
    max_replicas = 2
    scale_target_ref {
      api_version = "apps/v1"
      kind        = "StatefulSet"
      name        = "db"
    }
  }
}

resource "kubernetes_horizontal_pod_autoscaler_v2" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    max_replicas = 2
    scale_target_ref {
      api_version = "apps/v1"
      kind        = "Deployment"
      name        = "web"
    }
    metric {
      type = "Resource"
      resource {
        name = "cpu"
        target {
          type                = "Utilization"
          average_utilization = 50
        }
      }
    }
    metric {
      type = "ContainerResource"
      container_resource {
        name      = "cpu"
        container = "app"
        target {
          type                = "Utilization"
          average_utilization = 50
        }
      }
    }
    metric {
      type = "Pods"
      pods {
        metric {
          name = "requests"
          selector {
            match_labels = { app = "web" }
            match_expressions {
              key      = "example.com/tier"
              operator = "In"
              values   = ["front"]
            }
          }
        }
        target {
          type          = "AverageValue"
          average_value = "1"
        }
      }
    }
    metric {
      type = "External"
      external {
        metric { name = "queue" }
        target {
          type  = "Value"
          value = "1"
        }
      }
    }
    metric {
      type = "Object"
      object {
        metric { name = "hits" }
        described_object {
          api_version = "v1"
          kind        = "Service"
          name        = "web"
        }
        target {
          type  = "Value"
          value = "1"
        }
      }
    }
  }
}

resource "kubernetes_pod_disruption_budget_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  spec {
    max_unavailable = 1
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
