terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "domain" {
  type    = string
  default = "apps.example.com"

  validation {
    # Check the longest possible host: 63 characters, a dot and the domain.
    condition     = provider::k8sname::name_check("hostname", format("%063d.%s", 0, var.domain)).valid
    error_message = provider::k8sname::name_check("hostname", format("%063d.%s", 0, var.domain)).message
  }
}

locals {
  users = ["alice", "alice.smith", "Bob@example.com", "www"]

  # The prefix stops a user from taking a host such as www.
  names = provider::k8sname::object_names("dns_label", local.users, { prefix = "u-" })
  hosts = { for user, name in local.names : user => "${name}.${var.domain}" }

  certificate = {
    apiVersion = "cert-manager.io/v1"
    kind       = "Certificate"
    metadata   = { name = "users" }
    spec       = { secretName = "users-tls", dnsNames = ["*.${var.domain}"], issuerRef = { name = "dns" } }
  }

  ingresses = [for user, name in local.names : {
    apiVersion = "networking.k8s.io/v1"
    kind       = "Ingress"
    metadata   = { name = name }
    spec = {
      tls = [{ hosts = [local.hosts[user]], secretName = local.certificate.spec.secretName }]
      rules = [{
        host = local.hosts[user]
        http = { paths = [{ path = "/", pathType = "Prefix", backend = { service = { name = name, port = { name = "http" } } } }] }
      }]
    }
  }]

  report = provider::k8sname::manifest_check([local.certificate, local.ingresses])
}

output "hosts" {
  value = local.hosts

  precondition {
    condition     = local.report.valid
    error_message = local.report.message
  }
}
