terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  users    = ["bob", "alice@example.com", "Alice@example.com"]
  username = { for user, value in provider::k8sname::label_values(local.users) : value => user }

  cost_by_label = { "alice-example-com-zckdmqrcdc7b" = 12.5, "bob" = 3, "__unallocated__" = 40, "" = 1.5 }
  costs         = { for value, cost in local.cost_by_label : lookup(local.username, value, "(no user)") => cost... }
}

output "cost_by_user" {
  value = { for user, costs in local.costs : user => sum(costs) }
}
