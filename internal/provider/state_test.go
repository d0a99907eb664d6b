package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// Terraform does not upgrade the state of a data source, so what an earlier release stored must fit today's schema.
func TestStateOfEarlierReleasesStillOpens(t *testing.T) {
	for release, stored := range map[string]string{
		"first": `{
  "fail_on": "never", "kubernetes_version": null, "namespace": "shop", "manifest": {"type": "string", "value": "a"},
  "valid": false, "message": "m", "object_count": 0,
  "problems": [{"severity": "rejected", "code": "not_an_object", "object": "document 1, line 1", "path": "", "message": "m"}]
}`,
		"second": `{
  "fail_on": "never", "kubernetes_version": null, "namespace": "shop", "manifest": {"type": "string", "value": "a"}, "links": "likely",
  "ignore": {"type": ["tuple", [["object", {"code": "string"}]]], "value": [{"code": "dot_in_name"}]},
  "valid": false, "message": "m", "object_count": 0, "problem_count": 1,
  "problems": [{"severity": "rejected", "code": "not_an_object", "object": "document 1, line 1", "path": "", "message": "m", "file": null, "line": 1}]
}`,
	} {
		schema := dataSourceAdapter{manifestCheck}.schema()
		assert.Zero(t, schema.GetVersion())
		state, err := tfprotov6.RawState{JSON: []byte(stored)}.Unmarshal(schema.Type().TerraformType(t.Context()))
		require.NoError(t, err, release)

		attributes := as[map[string]tftypes.Value](state)
		problem := as[map[string]tftypes.Value](as[[]tftypes.Value](attributes["problems"])[0])
		assert.Equal(t, "not_an_object", as[string](problem["code"]), release)
		assert.Equal(t, release == "first", problem["line"].IsNull(), release)
		require.Contains(t, attributes, "unchecked")
		assert.True(t, attributes["unchecked"].IsNull(), release)
	}
}
