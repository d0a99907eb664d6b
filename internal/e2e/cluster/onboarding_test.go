package cluster

import (
	"encoding/json"
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
	"github.com/k8sname/terraform-provider-k8sname/internal/helm"
)

func TestOnboarding(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			cluster := start(t, defaultServer, nil)
			require.NoError(t, cluster.StartControllers())
			w := example(t, cli, "guides/onboarding", cluster)

			_, err := w.Run("plan", `-var=extra_labels={team="R&D"}`)
			require.Error(t, err, "the very first plan must find the fault")
			assert.Contains(t, harness.OneLine(err.Error()), "at spec.template.metadata.labels[team], in workspace/templates/workspace.yaml "+
				`(rejected, invalid_character): The label value has "&"`)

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
