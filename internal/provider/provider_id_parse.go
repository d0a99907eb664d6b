package provider

import (
	"fmt"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/providerid"
)

func providerIDParse() operation {
	var (
		providerID string
		expected   providerid.Cloud
		strict     bool
		id         providerid.ID
	)
	return operation{
		name: "provider_id_parse", dataSource: "provider_id",
		summary: "Checks a providerID and splits it into parts.",
		details: "To validate a variable, set `strict`. Kubernetes defines no format, so without `strict` even `hello` is valid. " +
			"An ID is always invalid if it is empty or too long, contains whitespace or an unrendered template, or ends with a slash. " +
			"The ID is never cleaned up, because it would no longer match its Node.",
		dataSourceDetails: "Kubernetes defines no format, so set `strict` to catch typos.",
		errors:            "An invalid ID is listed in `problems`, and does not raise an error. `expected_cloud` must be a known cloud.",
		appendix:          formatTables,
		arguments:         []input{stringInput(&providerID, "provider_id", "The `spec.providerID` of a Node or Machine.")},
		options: []input{
			parsedString(&expected, "expected_cloud", "A cloud such as `aws`. The ID must then have one of that cloud's formats.", providerid.ParseCloud),
			boolInput(&strict, "strict", "Whether to catch typos. An ID is then invalid if it is not recognized, has a warning, or "+
				"breaks a strict rule. Do not set it for a cloud that the provider does not know."),
		},
		problems: &id.Problems,
		outputs: []output{
			asBool.output(&id.Recognized, "recognized", "Whether the ID has a known format."),
			asBool.output(&id.Conventional, "conventional", "Whether the ID looks like `scheme://…`, which Cluster API once required."),
			asStringOrNull.output(&id.Scheme, "scheme", "The string before `://`, or null."),
			asStringOrNull.output(&id.Cloud, "cloud", "The cloud or distribution. Null unless recognized."),
			asStringOrNull.output(&id.Kind, "kind", "The name of the format. Null unless recognized."),
			asStringOrNull.output(&id.InstanceID, "instance_id", "The ID of the instance. Null unless recognized."),
			asStringMap.output(&id.Parts, "parts", "The other parts, such as `zone`. Empty unless recognized."),
		},
		run: func() error {
			parse := providerid.Parse
			if strict {
				parse = providerid.ParseStrict
			}
			id = parse(providerID, expected)
			return nil
		},
	}
}

func formatTables() string {
	var table strings.Builder
	table.WriteString("Formats\n\nA part cannot contain a slash, unless the notes say otherwise.\n\n" +
		"| Cloud | Kind | Format | `instance_id`, and notes |\n|---|---|---|---|")
	for _, format := range providerid.Formats {
		fmt.Fprintf(&table, "\n| `%s` | `%s` | `%s` | %s. %s |", format.Cloud, format.Kind, format.Template(), format.Instance, format.Notes())
	}
	table.WriteString("\n\n## Strict rules\n\n| Cloud | Kinds | Rule |\n|---|---|---|")
	for _, rule := range providerid.StrictRules() {
		fmt.Fprintf(&table, "\n| `%s` | `%s` | `%s` must be %s. |", rule.Cloud, strings.Join(rule.Kinds, "`, `"), rule.Part, rule.Description)
	}
	return table.String()
}
