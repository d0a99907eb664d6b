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
		summary: "Turns any text into a valid label value, and keeps similar texts apart.",
		details: "A valid value is returned as it is, unless it looks like a derived one. Any other text becomes a readable stem " +
			"and a hash. Apply it once, to the original: without `keep_valid`, a derived value is derived again.",
		errors:    "With `yaml_safe`, the input must not be empty. " + maxLengthErrors,
		arguments: []input{text(&in, "input", "Any text, such as a username.")},
		options:   labelOptions(&options),
		result:    asText.result(&value, "result", "The label value."),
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

const maxLengthErrors = "`max_length` must be a whole number of at least 12."

func labelOptions(options *slug.LabelOptions) []input {
	return []input{maxLength(&options.MaxLength), yamlSafe(&options.YAMLSafe), keepValidLabel(&options.KeepValid)}
}

func yamlSafe(variable *bool) input {
	return boolean(variable, "yaml_safe",
		"Also derive what YAML may not read as text without quotes: whatever starts with a digit, and words such as `no`. "+
			"False by default.")
}

func keepValidLabel(variable *bool) input {
	return keepValid(variable, "Keep a valid value even if it looks derived. With `yaml_safe`, also keep whatever "+
		"kubectl reads as text, such as `1.4.2`.")
}

func keepValid(variable *bool, doc string) input {
	return boolean(variable, "keep_valid", doc+" Use it for trusted input only, since one user could then pick another's result. "+
		"False by default.")
}
