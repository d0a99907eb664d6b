terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

locals {
  owner = { name = "preview-feature-abc-001", uid = "442ca519-d867-11e8-ab5b-88c3b95d461f" }
  chart = "postgres"

  # The chart's tightest object is a CronJob, "<release>-postgres-backup", and a CronJob's name holds 52.
  budget = 52 - length("-${local.chart}-backup")

  release  = provider::k8sname::release_name(local.owner.name, local.owner.uid, { max_length = local.budget })
  fullname = provider::k8sname::helm_fullname(local.release, local.chart)

  unbudgeted = provider::k8sname::helm_fullname(provider::k8sname::release_name(local.owner.name, local.owner.uid), local.chart)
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

output "without_a_budget" {
  value = provider::k8sname::name_check("CronJob", "${local.unbudgeted}-backup").message
}
