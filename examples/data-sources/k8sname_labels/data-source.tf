terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_labels" "tags" {
  input     = { "Business Unit" = "R&D", CostCenter = 1234 }
  yaml_safe = true
}

output "result" {
  value = data.k8sname_labels.tags.result
}
