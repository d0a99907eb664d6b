package cluster

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// The check takes a number for text in an HCL object, and a numeric text for a port's number, because of this.
func TestKubernetesManifestConvertsWhatTheCheckLetsPass(t *testing.T) {
	cluster := start(t, defaultServer, nil)
	w := example(t, "terraform", "guides/provider-ids", cluster)
	require.NoError(t, w.Write("service.tf", `
locals {
  service = {
    apiVersion = "v1", kind = "Service"
    metadata   = { name = "a", namespace = "default", labels = { number = 1, flag = true } }
    spec       = { ports = [{ port = 80, targetPort = "8080" }] }
  }
}
resource "kubernetes_manifest" "service" {
  manifest = local.service
}
output "valid" {
  value = [for manifest in [local.service, yamlencode(local.service)] : provider::k8sname::manifest_check(manifest).valid]
}`))
	w.Must(t, "apply", "-auto-approve", "-var=machines={}")
	assert.JSONEq(t, "[true, false]", w.Must(t, "output", "-json", "valid"))
}
