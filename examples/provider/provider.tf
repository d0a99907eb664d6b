terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "owner_label" {
  value = provider::k8sname::label_value("alice@example.com")
}

output "service_name_problem" {
  value = provider::k8sname::name_check("Service", "my_api").problems[0].code
}
