terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

variable "namespace" {
  description = "A namespace to use instead of the user's own."
  type        = string
  default     = null

  validation {
    condition     = var.namespace == null ? true : provider::k8sname::name_check("Namespace", var.namespace).valid
    error_message = var.namespace == null ? "" : provider::k8sname::name_check("Namespace", var.namespace).message
  }
}

output "namespace" {
  value = coalesce(var.namespace, provider::k8sname::object_name("Namespace", "bob", { prefix = "user-" }))
}
