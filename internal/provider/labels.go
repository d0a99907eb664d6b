package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func labels() operation {
	var (
		tags, made map[string]string
		safe       bool
	)
	return operation{
		name: "labels", dataSource: "labels",
		summary: "Turns a map of cloud tags into valid labels.",
		details: "Values go through `label_value`, and entries whose value is null are dropped. A valid key is kept. Any other " +
			"keeps its domain prefix, if it has one, and its name is simplified: `Business Unit` becomes `business-unit`.",
		errors:    "Two keys that become one are an error that names both. So is an empty key and, with `yaml_safe`, an empty value.",
		arguments: []input{collection(&tags, "input", "A map or object of texts, numbers or booleans.", dropNulls.decodeTextMap)},
		options:   []input{yamlSafe(&safe)},
		result:    asTextMap.result(&made, "result", "A map of valid labels."),
		run: func() (err error) {
			made, err = slug.Labels(tags, safe)
			return err
		},
	}
}
