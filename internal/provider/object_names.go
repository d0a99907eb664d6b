package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func objectNames() operation {
	var (
		rule    slug.Rule
		inputs  []string
		options slug.Options
		names   map[string]string
	)
	return operation{
		name: "object_names", dataSource: "object_names",
		summary:   "Generates the object names for a list of strings in one call.",
		details:   "Each input gets the same result as from `object_name`, " + batchDetails,
		errors:    batchErrors + " Inputs must not be empty. The kind, prefix and suffix have the same rules as in `object_name`.",
		arguments: []input{kindArgument(&rule), batchInputs(&inputs)},
		options:   nameOptions(&options),
		result:    asStringMap.result(&names, "results", "A map from each input to its name."),
		run: func() error {
			namer, err := slug.NewNamer(rule, options)
			if err == nil {
				names, err = namer.Names(inputs)
			}
			return err
		},
	}
}
