terraform {
  required_providers {
    helm       = { source = "hashicorp/helm", version = "~> 3.0" }
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}

variable "team" {
  type    = string
  default = "storefront"
}

resource "kubernetes_namespace_v1" "shop" {
  metadata {
    name   = "shop"
    labels = { team = var.team }
  }
}

# Without this local, a change to the namespace's labels would uninstall and reinstall the release.
locals {
  owner = kubernetes_namespace_v1.shop.metadata[0]
}

data "k8sname_release_name" "shop" {
  name = local.owner.name
  uid  = local.owner.uid
}

resource "helm_release" "shop" {
  name      = data.k8sname_release_name.shop.result
  namespace = local.owner.name
  chart     = "${path.module}/chart"
}
