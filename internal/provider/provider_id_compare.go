package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDCompare() operation {
	var (
		a, b, message string
		comparison    providerid.Comparison
	)
	return operation{
		name:      "provider_id_compare",
		summary:   "Says whether two providerIDs match, and why not.",
		details:   "Cluster API matches a Machine to a Node by exact equality, so one letter's case or one slash keeps them apart.",
		arguments: []input{text(&a, "a", "One providerID."), text(&b, "b", "The other.")},
		outputs: []output{
			asBool.output(&comparison.Equal, "equal", "Whether the IDs are exactly equal, and not empty."),
			asBoolOrNull.output(&comparison.SameMachine, "same_machine", "Whether they name one machine. Null where the texts cannot tell."),
			asTextOrNull.output(&comparison.Cause, "cause", "Why they differ, such as `letter_case` or `missing_zone`. Null if they are equal."),
			asText.output(&message, "message", "The cause in words, and the fix."),
		},
		run: func() error {
			comparison = providerid.Compare(a, b)
			message = comparison.Message()
			return nil
		},
	}
}
