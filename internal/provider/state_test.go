package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// A data source's state has no upgrade step, so what an earlier release stored must fit today's schema as it is.
func TestTheFirstReleasesStateStillOpens(t *testing.T) {
	stored := tfprotov6.RawState{JSON: []byte(`{
  "fail_on": "never", "kubernetes_version": null, "namespace": "shop", "manifest": {"type": "string", "value": "a"},
  "valid": false, "message": "m", "object_count": 0,
  "problems": [{"severity": "rejected", "code": "not_an_object", "object": "document 1, line 1", "path": "", "message": "m"}]
}`)}
	schema := dataSourceAdapter{manifestCheck}.schema()
	state, err := stored.Unmarshal(schema.Type().TerraformType(t.Context()))
	require.NoError(t, err)

	problem := as[map[string]tftypes.Value](as[[]tftypes.Value](as[map[string]tftypes.Value](state)["problems"])[0])
	assert.Equal(t, "not_an_object", as[string](problem["code"]))
	assert.True(t, problem["line"].IsNull())
	assert.Zero(t, schema.GetVersion())
}
