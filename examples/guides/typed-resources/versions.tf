terraform {
  required_providers {
    k8sname    = { source = "k8sname/k8sname" }
    kubernetes = { source = "hashicorp/kubernetes", version = ">= 2.38, < 4.0" }
  }
}
