variable "users" {
  description = "Usernames by immutable ID."
  type        = map(string)
  default     = { "1001" = "Alice@example.com", "1002" = "CORP\\dave" }
}

variable "old_keys" {
  type    = map(string)
  default = {}
}

locals {
  name_inputs = { for id in keys(var.users) : id => lookup(var.old_keys, id, id) }
  namespaces  = provider::k8sname::object_names("Namespace", values(local.name_inputs), { prefix = "user-" })
  owners      = provider::k8sname::label_values(values(local.name_inputs))
}

resource "kubernetes_namespace_v1" "user" {
  for_each = local.name_inputs

  metadata {
    name        = local.namespaces[each.value]
    labels      = { "example.com/owner" = local.owners[each.value] }
    annotations = { "example.com/username" = var.users[each.key] }
  }
}

resource "kubernetes_role_binding_v1" "owner" {
  for_each = var.users

  metadata {
    name      = "owner"
    namespace = kubernetes_namespace_v1.user[each.key].metadata[0].name
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = "edit"
  }
  subject {
    kind = "User"
    name = each.value
  }
}
