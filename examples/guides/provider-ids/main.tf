data "kubernetes_resources" "machines" {
  provider       = kubernetes.management
  api_version    = "cluster.x-k8s.io/v1beta2"
  kind           = "Machine"
  namespace      = "default"
  label_selector = "cluster.x-k8s.io/cluster-name=demo"
}

data "kubernetes_nodes" "all" {}

locals {
  machines = { for m in data.kubernetes_resources.machines.objects : m.metadata.name => try(m.spec.providerID, null) }
  nodes    = { for n in data.kubernetes_nodes.all.nodes : n.metadata[0].name => n.spec[0].provider_id }
  result   = provider::k8sname::provider_id_match(local.machines, local.nodes)
}

check "every_machine_has_a_node" {
  assert {
    condition     = length(local.machines) > 0
    error_message = "No Machines were found. Check the namespace and the cluster name."
  }

  assert {
    condition     = local.result.valid
    error_message = local.result.message
  }
}
