locals {
  chart  = "${path.module}/chart"
  values = { for id, input in local.name_inputs : id => [yamlencode({ owner = local.owners[input] })] }

  # A StatefulSet's name, here "<release>-workspace", can have 52 characters.
  release_options = { max_length = 52 - length("-workspace") }
}

# The UID is unknown until apply, so check the chart with the longest one.
data "helm_template" "preview" {
  for_each = local.name_inputs

  name      = provider::k8sname::release_name(local.namespaces[each.value], "ffffffff-ffff-ffff-ffff-ffffffffffff", local.release_options)
  namespace = local.namespaces[each.value]
  chart     = local.chart
  values    = local.values[each.key]
}

resource "helm_release" "workspace" {
  for_each = kubernetes_namespace_v1.user

  name      = provider::k8sname::release_name(each.value.metadata[0].name, each.value.metadata[0].uid, local.release_options)
  namespace = each.value.metadata[0].name
  chart     = local.chart
  values    = local.values[each.key]
  wait      = false

  lifecycle {
    precondition {
      condition     = provider::k8sname::manifest_assert(data.helm_template.preview[each.key])
      error_message = "Invalid chart."
    }
  }
}
