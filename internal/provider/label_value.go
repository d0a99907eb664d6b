package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func labelValue() operation {
	var (
		in, value string
		options   slug.LabelOptions
		changed   bool
	)
	return operation{
		name: "label_value", dataSource: "label_value",
		summary: "Generates a valid label value from any string, such as a username.",
		details: "A valid value is returned unchanged. Any other string is simplified and gets a hash, so similar strings produce " +
			"different values. For many inputs, use `label_values`.\n\n" +
			"Always pass the original string. A value that looks generated is hashed again, unless you set `keep_valid`.",
		errors:    "With `yaml_safe`, the input must not be empty.",
		arguments: []input{stringInput(&in, "input", "Any string.")},
		options:   labelOptions(&options),
		result:    asString.result(&value, "result", "The label value."),
		outputs:   []output{asBool.output(&changed, "changed", "Whether the result differs from the input.")},
		run: func() error {
			labeler, err := slug.NewLabeler(options)
			if err == nil {
				value, err = labeler.Value(in)
			}
			changed = value != in
			return err
		},
	}
}

func labelOptions(options *slug.LabelOptions) []input {
	return []input{maxLength(&options.MaxLength), yamlSafe(&options.YAMLSafe), keepValidLabel(&options.KeepValid)}
}

func yamlSafe(variable *bool) input {
	return boolInput(variable, "yaml_safe",
		"Also hash values that start with a digit, and words such as `no`, so that they need no quotes in YAML. False by default.")
}

func keepValidLabel(variable *bool) input {
	return keepValid(variable, "Keep a valid value even if it looks generated. With `yaml_safe`, also keep values that kubectl "+
		"reads as strings, such as `1.4.2`.")
}

func keepValid(variable *bool, doc string) input {
	return boolInput(variable, "keep_valid", doc+" Use it only for trusted input, because one user could choose another user's "+
		"result. False by default.")
}
