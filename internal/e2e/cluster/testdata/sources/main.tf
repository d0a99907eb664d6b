terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubectl    = { source = "hashicorp/kubectl" } # conda-forge files alekc/kubectl under this name.
    kubernetes = { source = "hashicorp/kubernetes" }
  }
}

variable "kubeconfig" {}

provider "kubernetes" {
  config_path = var.kubeconfig
}

provider "kubectl" {
  config_path = var.kubeconfig
}

data "kubectl_file_documents" "two" {
  content = file("two.yaml")
}

data "kubectl_path_documents" "two" {
  pattern = "two.yaml"
}

resource "kubectl_manifest" "two" {
  yaml_body = file("two.yaml")
}

resource "kubernetes_manifest" "web" {
  manifest = yamldecode(file("web.yaml"))
}

resource "kubernetes_config_map_v1" "off" {
  count = 0
  metadata { name = "off" }
}

data "kubernetes_resources" "web" {
  api_version = "apps/v1"
  kind        = "Deployment"
  namespace   = "default"
  depends_on  = [kubernetes_manifest.web]
}

data "kubernetes_resources" "none" {
  api_version = "apps/v1"
  kind        = "Deployment"
  namespace   = "absent"
}

data "kubernetes_resource" "web" {
  api_version = "apps/v1"
  kind        = "Deployment"
  metadata {
    name      = "web"
    namespace = "default"
  }
  depends_on = [kubernetes_manifest.web]
}

locals {
  inputs = {
    file_documents   = data.kubectl_file_documents.two
    path_documents   = data.kubectl_path_documents.two
    kubectl_manifest = kubectl_manifest.two
    object           = kubernetes_manifest.web.object
    resources        = data.kubernetes_resources.web
    objects          = data.kubernetes_resources.web.objects
    no_resources     = data.kubernetes_resources.none
    resource         = data.kubernetes_resource.web
    nulls            = { off = one(kubernetes_config_map_v1.off), list = [null] }
  }
  reports = { for name, input in local.inputs : name => provider::k8sname::manifest_check([input], { known_only = true }) }
}

output "summary" {
  value = {
    for name, report in local.reports :
    name => nonsensitive(join(" ", concat([report.object_count], report.problems[*].code)))
  }
}
