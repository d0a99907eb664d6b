terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

resource "terraform_data" "role" {
  input = "arn:aws:iam::111122223333:role/web"
}

locals {
  account = {
    apiVersion = "v1"
    kind       = "ServiceAccount"
    metadata = {
      name        = "Web"
      annotations = { "eks.amazonaws.com/role-arn" = terraform_data.role.output } # Unknown until apply.
    }
  }
  report = provider::k8sname::manifest_check(local.account, { known_only = true, links = "likely" })
}

check "manifests" {
  assert {
    condition     = local.report.problem_count == 0
    error_message = nonsensitive(local.report.message)
  }
}
