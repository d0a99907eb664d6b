terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  export    = replace(trimprefix(file("${path.module}/users.csv"), "\ufeff"), "/[\r\n][\r\n ]*/", "\n")
  separator = regex("[,;\t]", local.export)

  # csvdecode needs commas. Swap commas and separators, then swap them back in each cell.
  rows = [
    for row in csvdecode(join(",", [for s in split(local.separator, local.export) : replace(s, ",", local.separator)])) : {
      for column, cell in row : lower(trimspace(column)) =>
      trim(join(",", [for s in split(local.separator, cell) : replace(s, ",", local.separator)]), " \t\r\n\u00a0\u200b")
    }
  ]
  users = { for row in local.rows : row.id => row.username if row.id != "" || row.username != "" }
}

output "users" {
  value = local.users

  precondition {
    condition     = length(local.users) > 0
    error_message = "users.csv has no users. Applying it would delete every namespace."
  }
}
