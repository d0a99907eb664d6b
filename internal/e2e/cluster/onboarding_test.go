package cluster

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
	"github.com/k8sname/terraform-provider-k8sname/internal/helm"
)

const ownerLabel = "example.com/owner"

// TestOnboarding starts with a module that is keyed by username, and follows the guide from there.
func TestOnboarding(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			cluster := start(t, defaultServer, nil)
			require.NoError(t, cluster.StartControllers("namespace", "clusterrole-aggregation"))
			w := example(t, cli, "guides/onboarding", cluster)
			oldKeys := map[string]string{"1001": "Alice@example.com", "1002": `CORP\dave`, "1003": "田中太郎"}
			users := maps.Clone(oldKeys)
			apply := func(summary string) {
				t.Helper()
				writeVariables(t, w, map[string]any{"users": users, "old_keys": oldKeys})
				require.Contains(t, w.Must(t, "plan", "-out=plan"), summary)
				w.Must(t, "apply", "plan")
			}

			installByUsername(t, w, oldKeys)
			before := userNamespaces(t, cluster)
			require.Len(t, before, len(oldKeys))

			// These usernames serve as IDs too, to test IDs that are hard to turn into names.
			for _, username := range difficultUsernames(t) {
				if !slices.Contains(slices.Collect(maps.Values(oldKeys)), username) {
					users[username] = username
				}
			}
			users["kube-system"] = "auth0|5f7c"

			require.NoError(t, w.Write("chart/values.yaml", "extraLabels: {team: R&D}"))
			writeVariables(t, w, map[string]any{"users": users, "old_keys": oldKeys})
			_, err := w.Run("plan")
			require.Error(t, err, "the chart must be checked before the new namespaces exist")
			assert.Contains(t, err.Error(), "user-kube-system")
			assert.Contains(t, harness.OneLine(err.Error()), "at spec.template.metadata.labels[team], in workspace/templates/workspace.yaml")
			require.NoError(t, w.Write("chart/values.yaml", ""))

			// Each existing user gains a RoleBinding, and each new user gains three resources.
			apply(fmt.Sprint(len(oldKeys)+3*(len(users)-len(oldKeys)), " to add, 0 to change, 0 to destroy"))
			namespaces := userNamespaces(t, cluster)
			require.Len(t, namespaces, len(users))
			for username, namespace := range before {
				assert.Equal(t, namespace.UID, namespaces[username].UID, username)
			}
			for _, username := range users {
				assertWorkspaceRuns(t, cluster, namespaces[username])
				assertOnlyUserWithAccess(t, cluster, namespaces[username].Name, username, slices.Collect(maps.Values(users)))
			}

			users["1001"], users["kube-system"] = "Alice.Smith@example.com", "auth0|9e3a"
			apply("0 to add, 4 to change, 0 to destroy")
			renamed := userNamespaces(t, cluster)
			for old, current := range map[string]string{"Alice@example.com": users["1001"], "auth0|5f7c": users["kube-system"]} {
				assert.Equal(t, namespaces[old].UID, renamed[current].UID)
				assertOnlyUserWithAccess(t, cluster, namespaces[old].Name, current, []string{old, current})
			}

			delete(users, "1002")
			apply("0 to add, 0 to change, 3 to destroy")
			delete(renamed, `CORP\dave`)
			assert.Equal(t, renamed, userNamespaces(t, cluster))
		})
	}
}

// installByUsername applies the module that is keyed by username, and then follows the guide's steps up to the plan.
func installByUsername(t *testing.T, w *harness.Workspace, oldKeys map[string]string) {
	t.Helper()
	byUsername, err := os.ReadFile("testdata/onboarding-by-username.hcl")
	require.NoError(t, err)
	byID := fileOf(t, w, "main.tf") + fileOf(t, w, "helm.hcl")

	require.NoError(t, w.Write("main.tf", string(byUsername)+fileOf(t, w, "moved.hcl")+`variable "old_keys" {}`))
	writeVariables(t, w, map[string]any{"usernames": slices.Collect(maps.Values(oldKeys)), "old_keys": oldKeys})
	w.Must(t, "apply", "-auto-approve")
	require.NoError(t, w.Write("moved.tf.json", w.Must(t, "output", "-raw", "moved")))
	require.NoError(t, w.Write("main.tf", byID))
}

func difficultUsernames(t *testing.T) (usernames []string) {
	t.Helper()
	content, err := os.ReadFile("testdata/usernames.json")
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(content, &usernames))
	return usernames
}

func writeVariables(t *testing.T, w *harness.Workspace, variables map[string]any) {
	t.Helper()
	content, err := json.Marshal(variables)
	require.NoError(t, err)
	require.NoError(t, w.Write("terraform.tfvars.json", string(content)))
}

// userNamespaces maps each username to its namespace.
func userNamespaces(t *testing.T, cluster *harness.Cluster) map[string]corev1.Namespace {
	t.Helper()
	var list corev1.NamespaceList
	require.NoError(t, cluster.List(t.Context(), &list, client.HasLabels{ownerLabel}))
	namespaces := map[string]corev1.Namespace{}
	for _, namespace := range list.Items {
		namespaces[namespace.Annotations["example.com/username"]] = namespace
	}
	return namespaces
}

// assertWorkspaceRuns also checks that the owner label selects no other user's pod.
func assertWorkspaceRuns(t *testing.T, cluster *harness.Cluster, namespace corev1.Namespace) {
	t.Helper()
	release, err := helm.ReleaseName(namespace.Name, string(namespace.UID), helm.ReleaseOptions{MaxLength: 42})
	require.NoError(t, err)
	assert.EventuallyWithT(t, func(c *assert.CollectT) {
		var pods corev1.PodList
		require.NoError(c, cluster.List(t.Context(), &pods, client.MatchingLabels{ownerLabel: namespace.Labels[ownerLabel]}))
		require.Len(c, pods.Items, 1)
		assert.Equal(c, client.ObjectKey{Namespace: namespace.Name, Name: release + "-workspace-0"}, client.ObjectKeyFromObject(&pods.Items[0]))
	}, time.Minute, 200*time.Millisecond)
}

// assertOnlyUserWithAccess asks the API server which of the usernames may create pods in the namespace.
func assertOnlyUserWithAccess(t *testing.T, cluster *harness.Cluster, namespace, owner string, usernames []string) {
	t.Helper()
	assert.EventuallyWithT(t, func(c *assert.CollectT) {
		for _, username := range usernames {
			review := authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				User:               username,
				ResourceAttributes: &authorizationv1.ResourceAttributes{Namespace: namespace, Verb: "create", Resource: "pods"},
			}}
			require.NoError(c, cluster.Create(t.Context(), &review))
			assert.Equal(c, username == owner, review.Status.Allowed, "%s in %s", username, namespace)
		}
	}, 30*time.Second, 200*time.Millisecond)
}
