package cluster

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

const guardedService = `
variable "name" {
  default = "a"
}
locals {
  service = {
    apiVersion = "v1", kind = "Service"
    metadata   = { name = var.name, namespace = "default", labels = { number = 1, flag = true, "left out" = null } }
    spec       = { selector = { app = "a" }, ports = [{ port = 80, targetPort = "8080" }] }
  }
}
resource "kubernetes_manifest" "service" {
  manifest = local.service
  lifecycle {
    postcondition {
      condition     = provider::k8sname::manifest_assert(self)
      error_message = "The Service has problems."
    }
  }
}
output "valid" {
  value = [for manifest in [local.service, yamlencode(local.service)] : provider::k8sname::manifest_check(manifest).valid]
}`

const nullInATemplate = `
locals {
  deployment = {
    apiVersion = "apps/v1", kind = "Deployment", metadata = { name = "a", namespace = "default" }
    spec = {
      selector = { matchLabels = { app = "a" }, matchExpressions = [{ key = "b", operator = "DoesNotExist" }] }
      template = { metadata = { labels = { app = "a", b = null } }, spec = { containers = [{ name = "c", image = "i" }] } }
    }
  }
}
resource "kubernetes_manifest" "deployment" {
  count    = provider::k8sname::manifest_assert(local.deployment) ? 1 : 0
  manifest = local.deployment
}`

// In an HCL object the check converts a number to a string, converts a numeric string to a port number, and skips a null.
func TestKubernetesManifestSendsWhatTheCheckReads(t *testing.T) {
	cluster := start(t, defaultServer, nil)
	w := example(t, "terraform", "guides/charts", cluster)
	require.NoError(t, w.Write("main.tf", guardedService))
	w.Must(t, "apply", "-auto-approve")
	assert.JSONEq(t, "[true, false]", w.Must(t, "output", "-json", "valid"))

	var stored corev1.Service
	require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "a"}, &stored))
	assert.Equal(t, map[string]string{"number": "1", "flag": "true"}, stored.Labels)
	assert.Equal(t, 8080, int(stored.Spec.Ports[0].TargetPort.IntVal))

	_, err := w.Run("plan", "-var=name=a.b")
	require.Error(t, err)
	assert.Contains(t, harness.OneLine(err.Error()), "Service/default/a.b at metadata.name (rejected, invalid_character)")

	// The provider then reports that the label is gone, but the server has accepted the selector.
	require.NoError(t, w.Write("main.tf", nullInATemplate))
	_, err = w.Run("apply", "-auto-approve")
	assert.ErrorContains(t, err, "vanished")
	var deployment appsv1.Deployment
	require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: "a"}, &deployment))
	assert.Equal(t, map[string]string{"app": "a"}, deployment.Spec.Template.Labels)
}

func TestTheGuideToCharts(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := example(t, cli, "guides/charts", start(t, defaultServer, nil))
			releases := func(length int) string {
				return fmt.Sprintf(`-var=releases={staging="blue",production=%q}`, long(length))
			}

			_, err := w.Run("plan", releases(41))
			require.Error(t, err)
			assert.Regexp(t, `1 problem: .* in shop/templates/database.yaml, under \["production"\] .* Shorten the release name by 3 characters`, harness.OneLine(err.Error()))

			w.Must(t, "apply", "-auto-approve", releases(38))
			w.Must(t, "plan", "-detailed-exitcode", releases(38))
			_, err = w.Run("destroy", "-auto-approve", releases(41))
			require.Error(t, err)
			w.Must(t, "destroy", "-auto-approve", "-refresh=false", releases(41))
		})
	}
}
