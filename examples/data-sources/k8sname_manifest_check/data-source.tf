terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

data "k8sname_manifest_check" "config" {
  manifest = {
    apiVersion = "v1"
    kind       = "ConfigMap"
    metadata   = { name = "settings" }
    data       = { "conf/app.yaml" = "debug: true" }
  }

  # Without this, the plan stops here.
  fail_on = "never"
}

output "message" {
  value = data.k8sname_manifest_check.config.message
}
