output "to_pin" {
  value = {
    for team, name in local.namespaces : team => name
    if name != provider::k8sname::object_name("Namespace", team, { keep_valid = true })
  }
}
