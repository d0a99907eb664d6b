variable "management_kubeconfig" {
  description = "The kubeconfig of the cluster that has the Machines."
  type        = string
}

variable "kubeconfig" {
  description = "The kubeconfig of the cluster that has the Nodes."
  type        = string
}

provider "kubernetes" {
  alias       = "management"
  config_path = var.management_kubeconfig
}

provider "kubernetes" {
  config_path = var.kubeconfig
}
