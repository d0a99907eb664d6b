terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = "~> 3.0" }
  }
}
