terraform {
  required_providers {
    helm       = { source = "hashicorp/helm", version = "~> 3.0" }
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}
