package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var asProblems = listOf(encodingOf(
	types.ObjectType{AttrTypes: map[string]attr.Type{
		"severity": types.StringType, "code": types.StringType, "object": types.StringType, "path": types.StringType,
		"message": types.StringType, "file": types.StringType, "line": types.NumberType,
	}},
	func(p report.Problem) any {
		return map[string]tftypes.Value{
			"severity": asText.encode(p.Severity.String()), "code": asText.encode(string(p.Code)),
			"object": asText.encode(p.Object), "path": asText.encode(p.Path.String()), "message": asText.encode(p.Message()),
			"file": asTextOrNull.encode(p.File()), "line": asNumberOrNull.encode(p.Line),
		}
	},
))

// reportOutputs takes the bytes that the answer needs for other things.
func reportOutputs(problems *report.Report, taken func() int) []output {
	valid := encodingOf(types.BoolType, func(r report.Report) any { return r.Valid() })
	message := encodingOf(types.StringType, func(r report.Report) any { return r.Message() })
	list := encoding[report.Report]{asProblems.typ, func(r report.Report) tftypes.Value { return asProblems.encode(fitting(r, taken)) }}
	return []output{
		valid.output(problems, "valid", "False if any problem is `rejected` or `broken`. Warnings leave it true."),
		message.output(problems, "message", "The first 100 problems as a list, for an `error_message`. Empty if there are none."),
		list.output(problems, "problems", "The problems, the worst first, each with `severity`, `code`, `object`, `path`, `message`, "+
			"`file` and `line`."),
	}
}

const (
	// maxAnswerBytes is what the protocol's message holds, less room for the other outputs.
	maxAnswerBytes = 255 << 20
	// problemBytes is what a problem takes on the wire besides its texts.
	problemBytes = 72
	worstKept    = 10_000
)

// fitting keeps the worst problems of a report that Terraform could not be sent.
func fitting(problems report.Report, taken func() int) report.Report {
	if len(problems) <= worstKept {
		return problems
	}
	size := taken()
	for _, p := range problems {
		if size += problemBytes + len(p.Code) + len(p.Object) + len(p.Path.String()) + len(p.Message()) + len(p.File()); size > maxAnswerBytes {
			return problems[:worstKept]
		}
	}
	return problems
}
