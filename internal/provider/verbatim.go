package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// verbatim carries a value through the framework as it is on the wire. The framework would otherwise copy a
// collection into its own types and back, and check every element at each level of nesting.
type verbatim struct {
	tftypes.Value
	typ attr.Type
}

var _ basetypes.DynamicValuable = verbatim{}

func (v verbatim) Type(context.Context) attr.Type { return v.typ }

func (v verbatim) IsUnknown() bool { return !v.IsKnown() }

func (v verbatim) ToTerraformValue(context.Context) (tftypes.Value, error) { return v.Value, nil }

func (v verbatim) Equal(other attr.Value) bool {
	o, ok := other.(verbatim)
	return ok && v.Value.Equal(o.Value)
}

func (v verbatim) ToDynamicValue(context.Context) (basetypes.DynamicValue, diag.Diagnostics) {
	return basetypes.NewDynamicValue(v), nil
}

// verbatimType is the type of a dynamic input.
type verbatimType struct {
	basetypes.DynamicType
}

func (t verbatimType) Equal(other attr.Type) bool {
	_, ok := other.(verbatimType)
	return ok
}

func (t verbatimType) ValueFromTerraform(_ context.Context, value tftypes.Value) (attr.Value, error) {
	return verbatim{value, t}, nil
}
