terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "trusted_subject" {
  value = "system:serviceaccount:dns:${provider::k8sname::helm_fullname("prod", "external-dns")}"
}

output "when_release_contains_chart_name" {
  value = provider::k8sname::helm_fullname("external-dns-prod", "external-dns")
}
