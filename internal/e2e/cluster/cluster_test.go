// Package cluster tests the provider against a real control plane.
package cluster

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

const defaultServer = "1.34.3"

func start(t *testing.T, version string, flags map[string]string) *harness.Cluster {
	t.Helper()
	cluster, err := harness.StartCluster(version, flags)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, cluster.Stop()) })
	return cluster
}

func create(t *testing.T, cluster *harness.Cluster, o object) {
	t.Helper()
	require.NoError(t, cluster.Create(t.Context(), &unstructured.Unstructured{Object: o}))
}

func defineWidgets(t *testing.T, cluster *harness.Cluster) {
	t.Helper()
	create(t, cluster, parse(t, `
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata: {name: widgets.example.com}
spec:
  group: example.com
  scope: Namespaced
  names: {plural: widgets, kind: Widget}
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}}]
`))
	widget := parse(t, "{apiVersion: example.com/v1, kind: Widget, metadata: {name: a}}")
	require.EventuallyWithT(t, func(c *assert.CollectT) {
		_, err := cluster.DryRun(t.Context(), widget)
		assert.NoError(c, err)
	}, time.Minute, 200*time.Millisecond)
}
