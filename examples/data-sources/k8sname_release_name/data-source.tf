terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_release_name" "app" {
  name = "app1"
  uid  = "442ca519-d867-11e8-ab5b-88c3b95d461f"
}

output "result" {
  value = data.k8sname_release_name.app.result
}
