package provider

import (
	"errors"

	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/k8sname/terraform-provider-k8sname/internal/slug"
)

func objectName() operation {
	var (
		rule    slug.Rule
		parts   []string
		options slug.Options
		name    string
		changed bool
	)
	return operation{
		name: "object_name", dataSource: "object_name",
		summary: "Turns any text into a name that works for a kind of object.",
		details: "A text that suits the kind's rule is returned between the prefix and the suffix. Any other, and any list of two " +
			"or more parts, becomes a readable stem and a hash. `cluster-admin` is a good name too, so give input that you do not " +
			"trust a prefix.\n\n" +
			"The rules are tighter than the server's, so that a name also suits Kubernetes' own controllers, and YAML without " +
			"quotes. For names that exist already, set `keep_valid`. An indexed Job needs a lower `max_length`, and so may a " +
			"custom kind: it gets up to 63 characters, and some operators take fewer. The guide \"Operators\" says how to fit them.",
		errors: "The input must hold some text, and must not be a set. " + namingErrors,
		arguments: []input{
			kindToName(&rule),
			collection(&parts, "input", "A text, or a list of texts such as a user and a project.", decodeParts),
		},
		options: nameOptions(&options),
		result:  asText.result(&name, "result", "The name."),
		outputs: []output{asBool.output(&changed, "changed", "Whether the input was derived. A prefix or suffix alone is no change.")},
		run: func() error {
			namer, err := slug.NewNamer(rule, options)
			if err == nil {
				name, err = namer.Name(parts...)
				changed = !namer.Keeps(parts...)
			}
			return err
		},
	}
}

const namingErrors = "The kind must be known, and not CustomResourceDefinition, APIService or IPAddress, whose content dictates " +
	"their names. The prefix and suffix must suit the kind, and leave 12 of its first 63 characters free. " + maxLengthErrors

func kindToName(rule *slug.Rule) input {
	return word(rule, "kind", kindSpellings+" Also `container`, `volume`, `dns_label`, `dns_subdomain` or `helm_release`.", slug.RuleFor)
}

const kindSpellings = "A built-in kind as kubectl spells it (`StatefulSet`, `sts`, `statefulsets.apps`), " +
	"or a custom kind with its group (`Certificate.cert-manager.io`)."

func nameOptions(options *slug.Options) []input {
	return []input{
		text(&options.Prefix, "prefix", "Goes first and is never cut. It ends with a hyphen or a dot."),
		text(&options.Suffix, "suffix", "Goes last and is never cut. It starts with a hyphen or a dot."),
		maxLength(&options.MaxLength),
		keepValid(&options.KeepValid, "Keep every name that works for the kind, such as `2048-game` for a Namespace, "+
			"`system:metrics-reader` for a ClusterRole, or one that looks derived."),
	}
}

func decodeParts(name string, value tftypes.Value) ([]string, error) {
	if _, isSet := value.Type().(tftypes.Set); isSet || isMapping(value) {
		return nil, errors.New("must be a text or a list of texts: a set or map has no order of its own")
	}
	if isSequence(value) {
		return decodeTexts(name, value)
	}
	text, err := decodeText(value)
	return []string{text}, err
}
