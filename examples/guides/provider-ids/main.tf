terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}

variable "management_kubeconfig" {
  description = "For the cluster that has the Machines."
  type        = string
}

variable "kubeconfig" {
  description = "For the cluster that has the Nodes."
  type        = string
}

provider "kubernetes" {
  alias       = "management"
  config_path = var.management_kubeconfig
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

data "kubernetes_resources" "machines" {
  provider       = kubernetes.management
  api_version    = "cluster.x-k8s.io/v1beta2"
  kind           = "Machine"
  namespace      = "default"
  label_selector = "cluster.x-k8s.io/cluster-name=demo"
}

data "kubernetes_nodes" "all" {}

locals {
  # coalesce fails on an ID that is null or empty.
  machines = { for machine in data.kubernetes_resources.machines.objects : machine.metadata.name => try(coalesce(machine.spec.providerID), null) }
  nodes    = { for node in data.kubernetes_nodes.all.nodes : node.metadata[0].name => node.spec[0].provider_id }

  fleet = provider::k8sname::provider_id_match({ for name, id in local.machines : name => id if id != null }, local.nodes)
}

check "every_machine_has_a_node" {
  assert {
    condition     = local.fleet.valid
    error_message = local.fleet.message
  }
}

output "waiting" {
  description = "The Machines that have no providerID yet."
  value       = [for name, id in local.machines : name if id == null]
}
