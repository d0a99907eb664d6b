# Each resource in the list at the end has one fault, but for the Secret, which has none.

resource "terraform_data" "later" {}

resource "kubernetes_service" "counted" {
  count = 2
  metadata { name = "a.${count.index}" }
  spec {
    port { port = 80 }
  }
}

resource "kubernetes_cron_job" "each" {
  for_each = toset([join("", [for _ in range(53) : "a"])])
  metadata { name = each.key }
  spec {
    schedule = "@daily"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            container { name = "app" }
          }
        }
      }
    }
  }
}

resource "kubernetes_service_account_v1" "partly_unknown" {
  metadata { name = "a" }
  secret { name = "Not_A_Name" }
  secret { name = terraform_data.later.id }
}

resource "kubernetes_ingress" "old" {
  metadata { name = "a" }
  spec {
    backend {
      service_name = "a_b"
      service_port = 80
    }
  }
}

resource "kubernetes_labels" "patch" {
  api_version = "v1"
  kind        = "Namespace"
  metadata { name = "default" }
  labels = { team = "R&D" }
}

resource "helm_release" "web" {
  name  = "Web"
  chart = "${path.module}/chart"
}

resource "kubernetes_secret_v1" "write_only" {
  metadata { name = "a" }
  data_wo          = { password = "hush" }
  data_wo_revision = 1
}

locals {
  guard = provider::k8sname::manifest_assert([
    kubernetes_service.counted, kubernetes_cron_job.each, kubernetes_service_account_v1.partly_unknown, kubernetes_ingress.old,
    kubernetes_labels.patch, helm_release.web, kubernetes_secret_v1.write_only, terraform_data.later,
  ])
}
