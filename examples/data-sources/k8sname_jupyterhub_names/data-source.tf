terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_jupyterhub_names" "alice" {
  username    = "alice@example.com"
  server_name = "thesis"
  scheme      = "chart3"
}

output "pvc_name" {
  value = data.k8sname_jupyterhub_names.alice.pvc_name
}
