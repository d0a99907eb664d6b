package provider

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryDataSourceThatGeneratesANameWarnsFirst(t *testing.T) {
	var warning []string
	for _, declare := range operations {
		if op := declare(); op.dataSource != "" && strings.HasPrefix(op.describeDataSource(), op.summary+"\n\n"+deferredReadWarning) {
			warning = append(warning, op.dataSource)
		}
	}
	assert.ElementsMatch(t,
		[]string{"label_value", "label_values", "labels", "object_name", "object_names", "release_name", "jupyterhub_names"}, warning)
}

func TestADescriptionLinksToEachOtherFunctionOnce(t *testing.T) {
	assert.Equal(t, "[`label_values`](label_values.md), `label_values`, `label_value`, `keep_valid`",
		labelValue().linkFunctions("`label_values`, `label_values`, `label_value`, `keep_valid`"))
}
