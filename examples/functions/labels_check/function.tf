terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "labels" {
  type    = map(string)
  default = { team = "payments", note = null }

  validation {
    condition     = provider::k8sname::labels_check(var.labels).valid
    error_message = provider::k8sname::labels_check(var.labels).message
  }
}

output "for_a_node_pool" {
  value = provider::k8sname::labels_check({ team = "R&D", "node-role.kubernetes.io/worker" = "" }, { node = true }).message
}
