package provider

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/gate"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func manifestAssert() operation {
	var (
		in     = manifestInputs{options: gate.Options{Links: links.Likely}}
		fail   = failOnWarning
		passed = true
	)
	return operation{
		name:    "manifest_assert",
		summary: "Stops the plan if a name, label, selector or link in a module's objects will not work.",
		details: "It makes the checks of `manifest_check`, and fails with every problem that is certain so far. Terraform always " +
			"prints a function's error, even where the manifest is partly unknown or sensitive. It is called again at apply, and " +
			"then sees the rest. It stops `destroy` too: the guide \"Checking manifests and charts\" has the way past that.",
		errors:    manifestErrors,
		arguments: in.argument(),
		options: append(in.commonOptions(),
			choice(&fail, "fail_on", "Which problems stop the plan: `warning` (the default, since a function cannot warn) for all, "+
				"or `invalid` for `rejected` and `broken` ones.", failOnWarning, failOnInvalid).
				ifUnknown(func() { fail = failOnInvalid })),
		result: asBool.result(&passed, "result", "Always `true`, and known at plan time."),
		run: func() error {
			result, err := in.check()
			fatal, _ := fail.split(result.Problems)
			if len(fatal) == 0 {
				return err
			}
			// Terraform ends the sentence.
			return report.Reject("manifest", "has %s:\n\n%s", report.Count(len(fatal), "problem"), strings.TrimSuffix(fatal.Message(), "."))
		},
	}
}
