output "moved" {
  value = jsonencode({ moved = flatten([
    for resource in ["kubernetes_namespace_v1.user", "helm_release.workspace"] : [
      for id, old in var.old_keys : { from = "${resource}[${jsonencode(old)}]", to = "${resource}[${jsonencode(id)}]" }
    ]
  ]) })
}
