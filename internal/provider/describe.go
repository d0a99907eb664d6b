package provider

import (
	"fmt"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

// The page templates put the example before a description's first heading.
const heading = "\n\n## "

func (op operation) describeFunction() string {
	var doc strings.Builder
	doc.WriteString(op.details)
	if len(op.options) > 0 {
		doc.WriteString(heading + "Options\n")
		for _, in := range op.options {
			fmt.Fprintf(&doc, "\n- `%s` (%s) %s", in.name, strings.TrimPrefix(in.typ.String(), "tftypes."), in.doc)
		}
	}

	doc.WriteString(heading + "Result\n")
	if op.result != nil {
		doc.WriteString("\n" + op.result.doc)
	} else {
		for _, out := range op.allOutputs() {
			fmt.Fprintf(&doc, "\n- `%s` (%s) %s", out.name, typeInWords(out.typ), out.doc)
		}
	}
	doc.WriteString(op.describeErrors())
	if op.appendix != nil {
		doc.WriteString(heading + op.appendix())
	}
	return doc.String()
}

func (op operation) describeDataSource() string {
	return op.summary + "\n\n" + op.details + op.describeErrors() + heading + "When the function is better\n\n" + fmt.Sprintf(
		"Use [`%s`](../functions/%[1]s.md) on Terraform 1.8 or OpenTofu 1.7 and later. A function answers at plan time, where a "+
			"read waits for apply if an input is partly unknown or comes from a resource with pending changes, and a name that is "+
			"unknown can force a replacement. A function's result also stays sensitive, where a data source shows its results "+
			"and stores its inputs in the state.", op.name)
}

func (op operation) describeErrors() string {
	return heading + "Errors\n\n" + strings.TrimSpace(op.errors+" A null argument, or an input past a limit, is an error.")
}

func typeInWords(typ attr.Type) string {
	switch typ := typ.(type) {
	case types.ListType:
		return "List of " + typeInWords(typ.ElemType)
	case types.MapType:
		return "Map of " + typeInWords(typ.ElemType)
	case types.ObjectType:
		return "Object"
	}
	return strings.TrimSuffix(strings.TrimPrefix(typ.String(), "basetypes."), "Type")
}
