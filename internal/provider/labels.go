package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func labels() operation {
	var (
		tags, made map[string]string
		options    slug.LabelOptions
	)
	return operation{
		name: "labels", dataSource: "labels",
		summary: "Turns a map of cloud tags into valid labels.",
		details: "Values go through `label_value`, and entries whose value is null are dropped. A valid key is kept. Any other " +
			"keeps its domain prefix, if it has one, and its name is simplified: `Business Unit` becomes `business-unit`. " +
			"If a value is a name that this provider made, set `keep_valid`, or it is derived again. For a node pool, " +
			"test the result with `labels_check` and `node = true`: a kubelet refuses some valid keys.",
		errors:    "Two keys that become one are an error that names both. So is an empty key and, with `yaml_safe`, an empty value.",
		arguments: []input{collection(&tags, "input", labelMapDoc, dropNulls.decodeTextMap)},
		options:   []input{yamlSafe(&options.YAMLSafe), keepValidLabel(&options.KeepValid)},
		result:    asTextMap.result(&made, "result", "A map of valid labels."),
		run: func() error {
			labeler, err := slug.NewLabeler(options)
			if err == nil {
				made, err = labeler.Labels(tags)
			}
			return err
		},
	}
}

const labelMapDoc = "A map or object of texts, numbers or booleans."
