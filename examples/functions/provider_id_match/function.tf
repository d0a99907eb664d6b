terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  result = provider::k8sname::provider_id_match(
    { worker-0 = "hcloud://100", worker-1 = "hcloud://4711" },
    { node-a = "hcloud://100", node-b = "hcloud://4711\n" },
  )
}

output "matches" {
  value = local.result.matches
}

output "message" {
  value = local.result.message
}
