terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  check = provider::k8sname::manifest_check(<<-YAML
    # Source: shop/templates/service.yaml
    apiVersion: v1
    kind: Service
    metadata:
      name: shop
      labels:
        commit: 72345e1
    spec:
      ports:
        - port: 80
          targetPort: http-with-a-long-name
  YAML
  )
}

output "problems" {
  value = local.check.problems
}

output "valid" {
  value = local.check.valid
}
