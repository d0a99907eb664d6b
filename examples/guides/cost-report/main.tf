terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  usernames = { "auth0|5f7c" = "Alice@example.com", "1002" = "bob" }
  owners    = { for id, value in provider::k8sname::label_values(keys(local.usernames)) : value => local.usernames[id] }

  cost_by_label = { "1002" = 3, "__unallocated__" = 40, "" = 1.5, "auth0-5f7c-zntmnkwm75b4" = 12.5 }
  costs         = { for value, cost in local.cost_by_label : lookup(local.owners, value, "(nobody)") => cost... }
}

output "cost_by_user" {
  value = { for user, costs in local.costs : user => sum(costs) }
}
