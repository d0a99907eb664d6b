variable "teams" {
  type    = set(string)
  default = ["payments", "2048-game", "Data Science", "Team Blue"]
}

resource "kubernetes_namespace_v1" "team" {
  for_each = var.teams

  metadata {
    name   = local.namespaces[each.key]
    labels = local.labels[each.key]
  }
}
