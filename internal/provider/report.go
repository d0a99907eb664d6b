package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var asProblems = listOf(encodingOf(
	types.ObjectType{AttrTypes: map[string]attr.Type{
		"severity": types.StringType, "code": types.StringType,
		"object": types.StringType, "path": types.StringType, "message": types.StringType,
	}},
	func(p report.Problem) any {
		return map[string]tftypes.Value{
			"severity": asText.encode(p.Severity.String()), "code": asText.encode(string(p.Code)),
			"object": asText.encode(p.Object), "path": asText.encode(p.Path.String()), "message": asText.encode(p.Message()),
		}
	},
))

func reportOutputs(problems *report.Report) []output {
	valid := encodingOf(types.BoolType, func(r report.Report) any { return r.Valid() })
	message := encodingOf(types.StringType, func(r report.Report) any { return r.Message() })
	return []output{
		valid.output(problems, "valid", "False if any problem is `rejected` or `broken`. Warnings leave it true."),
		message.output(problems, "message", "The first 100 problems, one on a line, for an `error_message`. Empty if there are none."),
		asProblems.output((*[]report.Problem)(problems), "problems",
			"Every problem, the worst first, each with `severity`, `code`, `object`, `path` and `message`."),
	}
}

// failOn says which problems stop a data source.
type failOn string

const (
	failOnInvalid failOn = "invalid"
	failOnWarning failOn = "warning"
	failNever     failOn = "never"
)

func failOnOption(variable *failOn) input {
	return choice(variable, "fail_on",
		"Which problems are errors: `invalid` (the default) for `rejected` and `broken` ones, `warning` for all, or `never`. "+
			"The others are shown as warnings.", failOnInvalid, failOnWarning, failNever)
}

// raise makes one error and one warning at most, since Terraform prints the whole block beside each.
func (f failOn) raise(problems report.Report) (diagnostics diag.Diagnostics) {
	var fatal, tolerated report.Report
	for _, problem := range problems {
		if f == failOnWarning || f != failNever && problem.Severity != report.Warning {
			fatal = append(fatal, problem)
		} else {
			tolerated = append(tolerated, problem)
		}
	}
	if len(fatal) > 0 {
		diagnostics.AddError("The check failed", fatal.Message())
	}
	if len(tolerated) > 0 {
		diagnostics.AddWarning("The check found problems", tolerated.Message())
	}
	return diagnostics
}
