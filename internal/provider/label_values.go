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
		summary:   "Generates the label values for a list of strings in one call.",
		details:   "Each input gets the same result as from `label_value`, " + batchDetails,
		errors:    batchErrors + " With `yaml_safe`, an empty input is an error.",
		arguments: []input{batchInputs(&inputs)},
		options:   labelOptions(&options),
		result:    asStringMap.result(&values, "results", "A map from each input to its label value."),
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
	batchDetails = "so adding an input never renames another. Duplicate inputs count once. For more than a few hundred inputs, " +
		"this is much faster than separate calls."
	batchErrors = "An element that is null or a collection is an error. So are two different inputs that produce the same result. " +
		"The error gives their indexes, counting from 0."
)

func batchInputs(inputs *[]string) input {
	return collection(inputs, "inputs", "A list, set or tuple of strings.", decodeStrings)
}
