terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "parsed" {
  value = provider::k8sname::provider_id_parse("aws:///us-east-1a/i-0123456789abcdef0")
}

output "wrong_cloud" {
  value = provider::k8sname::provider_id_parse("k3s://api-1", { expected_cloud = "gce" }).message
}
