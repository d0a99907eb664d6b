terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  tags = {
    "Business Unit"              = "R&D"
    "kubernetes.io/cluster/prod" = "owned"
    CostCenter                   = 1234
    Note                         = null
  }

  # The kubelet rejects the cluster's tag as a label, so leave it out.
  node_labels = provider::k8sname::labels({ for key, value in local.tags : key => value if !startswith(key, "kubernetes.io/") })
}

output "node_pool_labels" {
  value = local.node_labels

  precondition {
    condition     = provider::k8sname::labels_check(local.node_labels, { node = true }).valid
    error_message = provider::k8sname::labels_check(local.node_labels, { node = true }).message
  }
}
