terraform {
  required_providers {
    helm       = { source = "hashicorp/helm", version = "~> 3.0" }
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}

provider "helm" {
  kubernetes = { config_path = var.kubeconfig }
}

provider "kubernetes" {
  config_path = var.kubeconfig
}

variable "kubeconfig" {
  description = "The path of the cluster's kubeconfig."
  type        = string
}
