variable "kubeconfig" {
  description = "The path of the cluster's kubeconfig."
  type        = string
}

variable "team" {
  description = "The team that owns the namespace."
  type        = string
  default     = "storefront"
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

provider "helm" {
  kubernetes = { config_path = var.kubeconfig }
}
