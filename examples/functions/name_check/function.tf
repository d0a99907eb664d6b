terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "service" {
  type    = string
  default = "web"

  validation {
    condition     = provider::k8sname::name_check("Service", var.service).valid
    error_message = provider::k8sname::name_check("Service", var.service).message
  }
}

output "problems" {
  value = provider::k8sname::name_check("label_value", "pat@example.com").problems
}

output "host" {
  value = provider::k8sname::name_check("hostname", "*.apps.example.com").valid
}
