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
		summary:   "Makes the object names of a whole roster in one call.",
		details:   "Each input gets the result of `object_name`. " + rosterDetails,
		errors:    rosterErrors + " No input may be empty. " + namingErrors,
		arguments: []input{kindToName(&rule), roster(&inputs)},
		options:   nameOptions(&options),
		result:    asTextMap.result(&names, "results", "A map from each input to its name."),
		run: func() error {
			namer, err := slug.NewNamer(rule, options)
			if err == nil {
				names, err = namer.Names(inputs)
			}
			return err
		},
	}
}
