terraform {
  required_providers {
    k8sname = { source = "k8sname/k8sname" }
  }
}

output "build" {
  value = provider::k8sname::version_label("1.4.2+build.7")
}

output "pinned_image" {
  value = provider::k8sname::version_label("1.27-alpine@sha256:65645c7bb6a0661892a8b03b89d0743208a18dd2f3f17a54ef4b76fb8e2f2a10")
}
