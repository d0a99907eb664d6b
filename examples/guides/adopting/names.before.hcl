locals {
  namespaces = { for team in var.teams : team => replace(lower(team), "/[^a-z0-9]/", "-") }
  labels     = { for team, name in local.namespaces : team => { "example.com/team" = name } }
}
