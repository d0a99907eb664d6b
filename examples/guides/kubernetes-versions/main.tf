terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "service_with_a_digit_first" {
  value = {
    for version in ["1.35", "v1.36.2-gke.100"] :
    version => provider::k8sname::name_check("Service", "2048-game", { kubernetes_version = version }).message
  }
}
