terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "database" {
  default = "orders"
}

locals {
  users = ["alice", "alice@example.com", "Alice@example.com", "Иван Петров", "12345"]

  statefulset = {
    apiVersion = "apps/v1"
    kind       = "StatefulSet"
    metadata   = { name = var.database }
    spec = {
      selector = { matchLabels = { app = "database" } }
      template = {
        metadata = { labels = { app = "database" } }
        spec     = { containers = [{ name = "postgres", image = "postgres:17" }] }
      }
    }
  }
}

output "namespaces" {
  value = provider::k8sname::object_names("Namespace", local.users)

  precondition {
    condition     = provider::k8sname::manifest_assert(local.statefulset)
    error_message = "The StatefulSet has faults."
  }
}
