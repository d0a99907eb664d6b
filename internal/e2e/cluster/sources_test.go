package cluster

import (
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/errors"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func TestDataSourcesAndResourcesThatHoldManifests(t *testing.T) {
	cluster := start(t, defaultServer, nil)
	w := workspaceFrom(t, "terraform", "sources")
	install(t, w, cluster, "kubernetes", "kubectl")

	// Each summary is the number of objects, and then the code of each problem.
	want := map[string]string{
		"file_documents": "2", "path_documents": "2", "kubectl_manifest": "2 ignored_document", "object": "1",
		"resources": "0", "objects": "0", "resource": "0", "no_resources": "0", "nulls": "0",
	}
	assert.Equal(t, want, plannedSummary[map[string]string](t, w))

	w.Must(t, "apply", "plan")
	want["resources"], want["objects"], want["resource"] = "1", "1", "1"
	assert.Equal(t, want, plannedSummary[map[string]string](t, w))

	get := func(name string) error {
		return cluster.Get(t.Context(), client.ObjectKey{Namespace: "default", Name: name}, &corev1.ConfigMap{})
	}
	assert.NoError(t, get("first"))
	assert.True(t, errors.IsNotFound(get("second")))
}
