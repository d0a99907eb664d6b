package provider

import (
	"fmt"
	"slices"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

// The page templates put the example before a description's first heading.
const heading = "\n\n## "

// The only dynamic option is a list.
var optionTypes = strings.NewReplacer("tftypes.", "", "DynamicPseudoType", "List of Object")

func (op operation) describeFunction() string {
	var doc strings.Builder
	doc.WriteString(strings.TrimSpace(op.details + " " + op.functionDetails))
	if len(op.options) > 0 {
		doc.WriteString(heading + "Options\n")
		for _, in := range op.options {
			fmt.Fprintf(&doc, "\n- `%s` (%s) %s", in.name, optionTypes.Replace(in.typ.String()), in.doc)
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
	paragraphs := []string{op.summary}
	if op.makesNames() {
		paragraphs = append(paragraphs, deferredReadWarning)
	}
	paragraphs = append(paragraphs, strings.TrimSpace(op.details+" "+op.dataSourceDetails),
		fmt.Sprintf("This is the function `%s` as a data source.", op.name))
	return strings.Join(paragraphs, "\n\n") + op.describeErrors()
}

// The registries show a paragraph that starts with "~>" as a warning.
const deferredReadWarning = "~> **Pass a resource's attribute through a `local`, or use the function.** If an input refers straight " +
	"to a resource with any pending change, even to a label, Terraform puts the read off until apply. The result is then unknown, " +
	"and an object that is named after it is **destroyed and made again**. A `local` avoids that, unless the data source " +
	"has `depends_on` or a condition."

func (op operation) makesNames() bool {
	return op.result != nil || slices.ContainsFunc(op.outputs, func(out output) bool { return strings.HasSuffix(out.name, "_name") })
}

func (op operation) describeErrors() string {
	if op.errors == "" {
		return ""
	}
	return heading + "Errors\n\n" + op.errors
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
