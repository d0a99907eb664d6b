locals {
  pinned = {
    "Data Science" = "data-science"
    "ml.research"  = "ml-research"
  }

  namespaces = merge(provider::k8sname::object_names("Namespace", var.teams, { keep_valid = true }), local.pinned)

  # Stops the plan with "Duplicate object key" if a new team would get a pinned name.
  team_of = { for team, name in local.namespaces : name => team }

  labels = {
    for team, name in local.namespaces : team => provider::k8sname::labels({ "example.com/team" = name }, { keep_valid = true })
  }
}
