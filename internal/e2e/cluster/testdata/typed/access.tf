resource "kubernetes_service_account_v1" "web" {
  metadata {
    name      = "web"
    namespace = local.namespace
  }
  secret { name = "login" }
  image_pull_secret { name = "registry" }
}

resource "kubernetes_default_service_account_v1" "default" {
  metadata { namespace = local.namespace }
  image_pull_secret { name = "registry" }
}

resource "kubernetes_role_v1" "reader" {
  metadata {
    name      = "shop:reader"
    namespace = local.namespace
  }
  rule {
    api_groups     = [""]
    resources      = ["configmaps"]
    resource_names = ["settings"]
    verbs          = ["get"]
  }
}

resource "kubernetes_role_binding_v1" "readers" {
  metadata {
    name      = "readers"
    namespace = local.namespace
  }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "Role"
    name      = "shop:reader"
  }
  subject {
    kind      = "ServiceAccount"
    name      = "web"
    namespace = local.namespace
  }
  subject {
    kind = "User"
    name = "Alice@example.com"
  }
  subject {
    api_group = "rbac.authorization.k8s.io"
    kind      = "Group"
    name      = "system:masters"
  }
}

resource "kubernetes_cluster_role_v1" "health" {
  metadata { name = "health" }
  rule {
    non_resource_urls = ["/healthz"]
    verbs             = ["get"]
  }
}

resource "kubernetes_cluster_role_v1" "all" {
  metadata { name = "all" }
  aggregation_rule {
    cluster_role_selectors {
      match_labels = { app = "web" }
      match_expressions {
        key      = "example.com/tier"
        operator = "In"
        values   = ["front"]
      }
    }
  }
}

resource "kubernetes_cluster_role_binding_v1" "health" {
  metadata { name = "health" }
  role_ref {
    api_group = "rbac.authorization.k8s.io"
    kind      = "ClusterRole"
    name      = "health"
  }
  subject {
    kind      = "ServiceAccount"
    name      = "web"
    namespace = local.namespace
  }
}

resource "kubernetes_certificate_signing_request_v1" "client" {
  metadata { name = "client" }
  spec {
    signer_name = "kubernetes.io/kube-apiserver-client"
    usages      = ["client auth"]
    request     = <<-PEM
      -----BEGIN CERTIFICATE REQUEST-----
      MIGRMEUCAQAwEjEQMA4GA1UEAwwHZXhhbXBsZTAqMAUGAytlcAMhAO+lBQl3niH4
      XBGgB2nXyAqh8ZOPAVURPiT9GG3SDQosoAAwBQYDK2VwA0EAZB+MJNdNW+mtMDaP
      rYvWlbdMXwhGHLmurXs7A1hxDyuPFKiRsN+WeRSCRCd67MqE3mHSGQlAr4qTAXV3
      HWoWBA==
      -----END CERTIFICATE REQUEST-----
    PEM
  }
}

resource "kubernetes_mutating_webhook_configuration_v1" "hooks" {
  metadata { name = "hooks" }
  webhook {
    name                      = "change.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    client_config {
      service {
        name      = "web"
        namespace = "shop"
      }
    }
    namespace_selector {
      match_labels = { app = "web" }
      match_expressions {
        key      = "example.com/tier"
        operator = "In"
        values   = ["front"]
      }
    }
    object_selector { match_labels = { app = "web" } }
    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}

resource "kubernetes_validating_webhook_configuration_v1" "hooks" {
  metadata { name = "hooks" }
  webhook {
    name                      = "check.example.com"
    admission_review_versions = ["v1"]
    side_effects              = "None"
    client_config {
      service {
        name      = "web"
        namespace = "shop"
      }
    }
    namespace_selector {
      match_labels = { app = "web" }
      match_expressions {
        key      = "example.com/tier"
        operator = "In"
        values   = ["front"]
      }
    }
    object_selector { match_labels = { app = "web" } }
    rule {
      api_groups   = ["example.com"]
      api_versions = ["v1"]
      operations   = ["CREATE"]
      resources    = ["widgets"]
    }
  }
}

resource "kubernetes_validating_admission_policy_v1" "widgets" {
  metadata = { name = "widgets", labels = { team = "shop" } }
  spec = {
    failure_policy    = "Fail"
    validations       = [{ expression = "true", message = "Never." }]
    audit_annotations = [{ key = "seen", value_expression = "'yes'" }]
    match_conditions  = [{ name = "always", expression = "true" }]
    variables         = [{ name = "one", expression = "1" }]
    match_constraints = {
      match_policy       = "Equivalent"
      namespace_selector = { match_labels = { team = "shop" } }
      object_selector    = { label_selector = { match_labels = { app = "web" } } }
      resource_rules = [{
        api_groups = ["example.com"], api_versions = ["v1"], resources = ["widgets"], resource_names = ["first"]
        operations = ["CREATE"], scope = "*"
      }]
    }
  }
}
