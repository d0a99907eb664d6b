terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}

variable "kubeconfig" {
  type = string
}

variable "machines" {
  description = "Each Machine's providerID, by name."
  type        = map(string)
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

data "kubernetes_nodes" "all" {}

locals {
  nodes = { for node in data.kubernetes_nodes.all.nodes : node.metadata[0].name => node.spec[0].provider_id }
  fleet = provider::k8sname::provider_id_match(var.machines, local.nodes)
}

check "every_machine_has_a_node" {
  assert {
    condition     = local.fleet.valid
    error_message = local.fleet.message
  }
}
