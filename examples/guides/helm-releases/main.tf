terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  owner = { name = "preview-feature-abc-001", uid = "442ca519-d867-11e8-ab5b-88c3b95d461f" }
  chart = "postgres"

  # The chart creates the CronJob "<release>-postgres-backup". CronJob names are limited to 52 characters.
  max_length = 52 - length("-${local.chart}-backup")

  release  = provider::k8sname::release_name(local.owner.name, local.owner.uid, { max_length = local.max_length })
  fullname = provider::k8sname::helm_fullname(local.release, local.chart)

  default_fullname = provider::k8sname::helm_fullname(provider::k8sname::release_name(local.owner.name, local.owner.uid), local.chart)
}

output "cronjob_is_valid" {
  value = provider::k8sname::name_check("CronJob", "${local.fullname}-backup").valid
}

output "release" {
  value = local.release
}

output "service_account" {
  value = local.fullname
}

output "without_max_length" {
  value = provider::k8sname::name_check("CronJob", "${local.default_fullname}-backup").message
}
