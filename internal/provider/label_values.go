package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func labelValues() operation {
	var (
		inputs  []string
		options slug.LabelOptions
		values  map[string]string
	)
	return operation{
		name: "label_values", dataSource: "label_values",
		summary:   "Makes the label values of a whole roster in one call.",
		details:   "Each input gets the result of `label_value`. " + rosterDetails,
		errors:    rosterErrors + " With `yaml_safe`, no input may be empty. " + maxLengthErrors,
		arguments: []input{roster(&inputs)},
		options:   labelOptions(&options),
		result:    asTextMap.result(&values, "results", "A map from each input to its label value."),
		run: func() error {
			labeler, err := slug.NewLabeler(options)
			if err == nil {
				values, err = labeler.Values(inputs)
			}
			return err
		},
	}
}

const (
	rosterDetails = "So adding one never renames another. A repeated input counts once. For more than a few hundred inputs " +
		"this is much faster than a call for each."
	rosterErrors = "A null or nested element is reported by its index, from 0. So are two different inputs with one result."
)

func roster(inputs *[]string) input {
	return collection(inputs, "inputs", "A list, set or tuple of texts.", decodeTexts)
}
