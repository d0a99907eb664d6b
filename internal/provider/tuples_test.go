package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyATupleOfTextsBecomesAList(t *testing.T) {
	wire := func(value tftypes.Value) []byte {
		encoded, err := tfprotov6.NewDynamicValue(tftypes.DynamicPseudoType, value)
		require.NoError(t, err)
		return encoded.MsgPack
	}
	tuple := func(elements ...tftypes.Value) tftypes.Value {
		typ := tftypes.Tuple{ElementTypes: []tftypes.Type{}}
		for _, element := range elements {
			typ.ElementTypes = append(typ.ElementTypes, element.Type())
		}
		return tftypes.NewValue(typ, elements)
	}
	a, b := asText.encode("a"), asText.encode("b")

	assert.Equal(t, wire(asTextList.encode([]string{"a", "b"})), tupleAsList(wire(tuple(a, b))))
	for _, other := range []tftypes.Value{a, tuple(a, asBool.encode(true), b), tuple(a, tuple(a, b)), asTextList.encode(nil)} {
		assert.Equal(t, wire(other), tupleAsList(wire(other)))
	}
}
