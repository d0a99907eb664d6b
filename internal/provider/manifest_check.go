package provider

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/gate"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
)

func manifestCheck() operation {
	var (
		in        = manifestInputs{options: gate.Options{Links: links.Certain}}
		knownOnly bool
		result    gate.Result
		count     int
	)
	return operation{
		name: "manifest_check", dataSource: "manifest_check",
		summary: "Reports the names, labels, selectors and links in a module's objects that will not work.",
		details: "It finds what the API server would refuse, and what it would accept and never run. It is no schema validator: " +
			"it does not look at images, quantities or misspelled fields. An unknown value in a field that it does not check " +
			"leaves the result known. To stop a plan, prefer `manifest_assert`: Terraform prints no `error_message` that is " +
			"unknown or sensitive. The guide \"Checking manifests and charts\" compares the two.",
		errors:    "A faulty manifest is no error. " + manifestErrors,
		arguments: in.argument(),
		options:   in.commonOptions(),
		functionOptions: []input{boolean(&knownOnly, "known_only", "Report on what is known now, as a known result. That result "+
			"may change at apply, so use it only in conditions and `check` blocks. False by default.")},
		problems: &result.Problems,
		outputs: []output{
			asNumber.output(&result.Objects, "object_count", "How many objects were checked."),
			asNumber.output(&count, "problem_count", "How many problems there are, also where `problems` cannot hold them all."),
		},
		run: func() (err error) {
			result, err = in.check()
			if count = len(result.Problems); err == nil && result.Pending && !knownOnly {
				return errPartial
			}
			return err
		},
	}
}
