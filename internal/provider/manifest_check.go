package provider

import (
	"encoding/json"
	"errors"
	"math/big"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
)

func manifestCheck() operation {
	var (
		tree    any
		options manifest.Options
		result  manifest.Result
	)
	in := bind(&tree, tftypes.DynamicPseudoType, "manifest",
		"YAML or JSON text with any number of documents, an object, a `List`, or a list, set or map of these.",
		func(value tftypes.Value) (any, error) { return treeOf(value), nil })
	in.takesUnknown = true

	return operation{
		name: "manifest_check", dataSource: "manifest_check",
		summary: "Finds the names, labels, selectors and references in a manifest that will not work.",
		details: "It finds what the API server would refuse, and what it would accept and never run. It is no schema validator: " +
			"it does not look at images, quantities or misspelled fields. An unknown value in a field that it does not check " +
			"leaves the result known. It never shows a Secret's data, or the value of an annotation or environment variable.",
		errors:    "A faulty manifest is no error, but a null in a collection of them is. `namespace` must be a valid name. " + versionErrors,
		arguments: []input{in},
		options: []input{
			kubernetesVersion(&options.Version),
			word(&options.Namespace, "namespace", "The namespace of objects that name none, for finding two objects with one identity. "+
				"It is `default` by default.", parseNamespace),
		},
		problems: &result.Problems,
		outputs:  []output{asNumber.output(&result.Objects, "object_count", "How many objects were checked.")},
		run: func() (err error) {
			if result, err = manifest.Check(tree, options); result.Partial {
				return errPartial
			}
			return err
		},
	}
}

func parseNamespace(name string) (string, error) {
	if name != "" && !kube.NamespaceName(name, kube.DefaultVersion).Valid() {
		return "", errors.New("must be a namespace's name: up to 63 lower-case letters, digits and hyphens, with no hyphen at either end")
	}
	return name, nil
}

// treeOf gives a value in the form that package manifest reads.
func treeOf(value tftypes.Value) any {
	_, isSet := value.Type().(tftypes.Set)
	switch {
	case !value.IsKnown(), isSet && !value.IsFullyKnown(): // A set's order and size depend on its elements.
		return manifest.Unknown{}
	case value.IsNull():
		return nil
	case isSequence(value):
		elements := as[[]tftypes.Value](value)
		list := make([]any, len(elements))
		for i, element := range elements {
			list[i] = treeOf(element)
		}
		return list
	case isMapping(value):
		entries := map[string]any{}
		for key, entry := range as[map[string]tftypes.Value](value) {
			entries[key] = treeOf(entry)
		}
		return entries
	case value.Type().Equal(tftypes.Number):
		return json.Number(as[*big.Float](value).Text('f', -1))
	case value.Type().Equal(tftypes.Bool):
		return as[bool](value)
	}
	return as[string](value)
}
