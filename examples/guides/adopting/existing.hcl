output "existing" {
  value = local.namespaces
}
