package cluster

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
	"github.com/k8sname/terraform-provider-k8sname/internal/helm"
)

// guide prepares a guide's example to run against the cluster, with the official providers.
func guide(t *testing.T, cli, name string, cluster *harness.Cluster) *harness.Workspace {
	t.Helper()
	// The packages are laid out for Terraform's registry, and OpenTofu looks under its own.
	mirror := t.TempDir()
	for _, provider := range []string{"terraform-provider-helm", "terraform-provider-kubernetes"} {
		packaged := filepath.Join(harness.Tool(provider), "registry.terraform.io")
		folders, err := fs.Glob(os.DirFS(packaged), "hashicorp/*/*/*")
		require.NoError(t, err)
		require.Len(t, folders, 1)
		for _, host := range []string{"registry.terraform.io", "registry.opentofu.org"} {
			link := filepath.Join(mirror, host, folders[0])
			require.NoError(t, os.MkdirAll(filepath.Dir(link), 0o700))
			require.NoError(t, os.Symlink(filepath.Join(packaged, folders[0]), link))
		}
	}

	w := harness.Example(t, cli, "guides/"+name)
	w.Env = append(w.Env, "TF_VAR_kubeconfig="+cluster.Kubeconfig)
	require.NoError(t, w.Init(mirror))
	return w
}

func TestOnboarding(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			cluster := start(t, defaultServer, nil)
			require.NoError(t, cluster.StartControllers())
			w := guide(t, cli, "onboarding", cluster)

			_, err := w.Run("plan", `-var=extra_labels={team="R&D"}`)
			require.Error(t, err, "the very first plan must find the fault")
			assert.Regexp(t, `spec.template.metadata.labels\[team\]: The label value has "&".*?Source: workspace/templates/workspace.yaml`,
				harness.OneLine(err.Error()))

			w.Must(t, "apply", "-auto-approve")
			w.Must(t, "plan", "-detailed-exitcode")

			const ownerLabel = "example.com/owner"
			var namespaces corev1.NamespaceList
			require.NoError(t, cluster.List(t.Context(), &namespaces, client.HasLabels{ownerLabel}))
			var onboarded []string
			for _, namespace := range namespaces.Items {
				onboarded = append(onboarded, namespace.Annotations["example.com/username"])
				owner := client.MatchingLabels{ownerLabel: namespace.Labels[ownerLabel]}
				var selected corev1.NamespaceList
				require.NoError(t, cluster.List(t.Context(), &selected, owner))
				assert.Len(t, selected.Items, 1)

				release, err := helm.ReleaseName(namespace.Name, string(namespace.UID), helm.ReleaseOptions{MaxLength: 42})
				require.NoError(t, err)
				assert.EventuallyWithT(t, func(c *assert.CollectT) {
					var pods corev1.PodList
					require.NoError(c, cluster.List(t.Context(), &pods, owner))
					require.Len(c, pods.Items, 1)
					assert.Equal(c, client.ObjectKey{Namespace: namespace.Name, Name: release + "-workspace-0"}, client.ObjectKeyFromObject(&pods.Items[0]))
				}, time.Minute, 200*time.Millisecond)
			}
			assert.Len(t, onboarded, 29)
			assert.Subset(t, roster(t), onboarded)
		})
	}
}

func roster(t *testing.T) (users []string) {
	t.Helper()
	content, err := os.ReadFile(harness.Path("examples/guides/onboarding/roster.json"))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &users))
	return users
}

func TestACheckBlockReportsTheMachineThatDiffersInCase(t *testing.T) {
	id := func(group string, index int) string {
		return fmt.Sprintf("azure:///subscriptions/s/resourceGroups/%s/providers/Microsoft.Compute/virtualMachines/vm-%d", group, index)
	}
	cluster := start(t, defaultServer, nil)
	for i := range 3 {
		create(t, cluster, parse(t, fmt.Sprintf("{apiVersion: v1, kind: Node, metadata: {name: node-%d}, spec: {providerID: %q}}", i, id("rg", i))))
	}

	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := guide(t, cli, "provider-ids", cluster)
			plan := func(group string) string {
				return harness.OneLine(w.Must(t, "plan", fmt.Sprintf("-var=machines={m0=%q,m1=%q,m2=%q}", id("rg", 0), id(group, 1), id("rg", 2))))
			}
			assert.NotContains(t, plan("rg"), "Check block assertion failed")

			output := plan("RG")
			assert.Contains(t, output, "Check block assertion failed")
			assert.Contains(t, output, `Machine/m1 at spec.providerID (broken, machine_without_node): No Node has this providerID. The near miss is Node "node-1" (letter_case)`)
			assert.Equal(t, 1, strings.Count(output, "Machine/"))
		})
	}
}

// The check takes a number for text in an HCL object, and a numeric text for a port's number, because of this.
func TestKubernetesManifestConvertsWhatTheCheckLetsPass(t *testing.T) {
	cluster := start(t, defaultServer, nil)
	w := guide(t, "terraform", "provider-ids", cluster)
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
