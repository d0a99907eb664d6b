package manifest

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
)

func TestEveryTableBelongsToABuiltInKind(t *testing.T) {
	for id := range kinds {
		kind, err := kube.ParseKind(id)
		require.NoError(t, err)
		assert.Contains(t, []kube.Scope{kube.Namespaced, kube.ClusterWide}, kind.Scope, id)
		assert.Equal(t, id, kind.ID())
	}
}
