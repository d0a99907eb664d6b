terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  # What file("roster.csv") gives for a spreadsheet's export.
  export = "\ufeffEmail,Team\r\n Alice@Example.com ,data\r\n,\r\n\r\nbob@example.com\u200b,web\r\nalice@example.com\u00a0,web\r\n"

  # \p{Cf} is the invisible formatting characters, such as the byte-order mark and the zero-width space.
  rows  = csvdecode(replace(local.export, "/\\p{Cf}/", ""))
  users = toset(compact([for row in local.rows : lower(trimspace(row.Email))]))
}

output "namespaces" {
  value = provider::k8sname::object_names("Namespace", local.users, { prefix = "user-" })
}
