terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  fleet = provider::k8sname::provider_id_match(
    { worker-0 = "hcloud://100", worker-1 = "hcloud://bm-321" },
    { node-a = "hcloud://100", node-b = "hrobot://321" },
  )
}

output "matches" {
  value = local.fleet.matches
}

output "message" {
  value = local.fleet.message
}
