package cluster

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
	"github.com/k8sname/terraform-provider-k8sname/internal/helm"
)

func TestANewLabelOnTheNamespaceLeavesItsReleaseUntouched(t *testing.T) {
	// The data source is for the versions of Terraform that have no functions.
	for _, cli := range [][]string{{"terraform"}, {"terraform", "1.7.5"}, {"tofu"}} {
		t.Run(strings.Join(cli, "-"), func(t *testing.T) {
			cluster := start(t, defaultServer, nil)
			w := example(t, cli[0], "data-sources/k8sname_release_name", cluster)
			run := func(verb string, arguments ...string) string {
				command := w.Command(verb, arguments...)
				command.Path = harness.Tool(cli...)
				output, err := harness.Output(command)
				require.NoError(t, err)
				return output
			}

			run("apply", "-auto-approve")
			var namespace corev1.Namespace
			require.NoError(t, cluster.Get(t.Context(), client.ObjectKey{Name: "shop"}, &namespace))
			release, err := helm.ReleaseName(namespace.Name, string(namespace.UID), helm.ReleaseOptions{})
			require.NoError(t, err)
			settings := client.ObjectKey{Namespace: namespace.Name, Name: release + "-settings"}
			var before, after corev1.ConfigMap
			require.NoError(t, cluster.Get(t.Context(), settings, &before))

			assert.Contains(t, run("apply", "-auto-approve", "-var=team=payments"), "0 added, 1 changed, 0 destroyed")
			require.NoError(t, cluster.Get(t.Context(), settings, &after))
			assert.Equal(t, before, after)

			direct := strings.ReplaceAll(fileOf(t, w, "data-source.tf"), "local.owner.uid", "kubernetes_namespace_v1.shop.metadata[0].uid")
			require.NoError(t, w.Write("data-source.tf", direct))
			assert.Contains(t, run("plan", "-var=team=search"), "helm_release.shop must be replaced", "the docs warn of this")
		})
	}
}
