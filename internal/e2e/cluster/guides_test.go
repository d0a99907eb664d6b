package cluster

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// example prepares an example to run against the cluster, with the official providers.
func example(t *testing.T, cli, name string, cluster *harness.Cluster) *harness.Workspace {
	t.Helper()
	w := harness.Example(t, cli, name)
	install(t, w, cluster, "helm", "kubernetes")
	return w
}

// install runs init with providers such as "helm" or "helm 2.17.0", and sets the variable kubeconfig.
func install(t *testing.T, w *harness.Workspace, cluster *harness.Cluster, providers ...string) {
	t.Helper()
	w.Env = append(w.Env, "TF_VAR_kubeconfig="+cluster.Kubeconfig)
	require.NoError(t, w.Init(harness.Mirror(t, providers...)))
}

// workspaceFrom copies folders of testdata into one workspace.
func workspaceFrom(t *testing.T, cli string, folders ...string) *harness.Workspace {
	t.Helper()
	dir := t.TempDir()
	for _, folder := range folders {
		require.NoError(t, os.CopyFS(dir, os.DirFS(filepath.Join("testdata", folder))))
	}
	return harness.NewWorkspace(cli, dir)
}
