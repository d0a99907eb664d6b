terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  owner = provider::k8sname::object_name("dns_label", "Alice.Smith")
}

output "cloud_tags" {
  value = { owner = local.owner }
}

# Without keep_valid, the value would be hashed a second time.
output "kubernetes_labels" {
  value = provider::k8sname::labels({ owner = local.owner, "Cost Center" = 1234 }, { keep_valid = true })
}
