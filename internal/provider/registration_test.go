package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/stretchr/testify/assert"
)

func TestATypeThatAnAdapterDoesNotHandleFailsAtRegistration(t *testing.T) {
	in := input{name: "a", typ: tftypes.List{ElementType: tftypes.String}}
	out := output{name: "a", typ: types.SetType{ElemType: types.StringType}}
	assert.Panics(t, func() { parameterOf(in) })
	assert.Panics(t, func() { inputAttribute(in, true) })
	assert.Panics(t, func() { returnOf(out) })
	assert.Panics(t, func() { outputAttribute(out) })
}
