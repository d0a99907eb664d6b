terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_label_values" "owners" {
  inputs = ["bob", "alice@example.com"]
}

output "results" {
  value = data.k8sname_label_values.owners.results
}
