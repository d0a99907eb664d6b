package manifest

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
)

// Package kube corrects the letter case only of a kind that it knows, so this also finds a typo in a table.
func TestEveryTableBelongsToAKnownKind(t *testing.T) {
	ids := slices.Collect(maps.Keys(kinds))
	ids = slices.AppendSeq(ids, maps.Keys(customKinds))
	for _, id := range slices.AppendSeq(ids, maps.Keys(operatorNames)) {
		name, group, _ := strings.Cut(id, ".")
		assert.Equal(t, id, kube.KindOf(group, strings.ToLower(name)).ID())
	}
}
