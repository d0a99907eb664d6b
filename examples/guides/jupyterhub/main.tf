terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  logins = ["bob", "Firstname.Lastname@students.example.org"]
  hub    = { for login in local.logins : login => provider::k8sname::jupyterhub_names(lower(login)) }
}

output "pvcs" {
  value = { for login, names in local.hub : login => names.pvc_name }

  precondition {
    condition     = alltrue(values(local.hub)[*].valid)
    error_message = join("\n", compact(values(local.hub)[*].message))
  }
}

output "pod_selectors" {
  value = { for login, names in local.hub : login => "hub.jupyter.org/username=${names.username_label}" }
}

output "service_accounts" {
  value = { for login, names in local.hub : login => "user-${names.username_slug}" }
}
