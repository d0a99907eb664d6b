package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDCompare() operation {
	var (
		a, b       string
		comparison providerid.Comparison
	)
	return operation{
		name:      "provider_id_compare",
		summary:   "Compares two providerIDs and explains any difference.",
		details:   "Cluster API matches a Machine to a Node only if their IDs are exactly equal, including letter case and slashes.",
		arguments: []input{stringInput(&a, "a", "The first providerID."), stringInput(&b, "b", "The second providerID.")},
		outputs: []output{
			asBool.output(&comparison.Equal, "equal", "Whether the IDs are exactly equal, and not empty."),
			asBoolOrNull.output(&comparison.SameMachine, "same_machine", "Whether the IDs refer to the same machine. Null if the IDs alone do not show this."),
			asStringOrNull.output(&comparison.Cause, "cause", "Why the IDs differ, such as `letter_case` or `missing_zone`. Null if they are equal."),
			asString.output(&comparison.Message, "message", "An explanation of the difference, which ID is wrong if that is clear, and how to fix it."),
		},
		run: func() error {
			comparison = providerid.Compare(a, b)
			return nil
		},
	}
}
