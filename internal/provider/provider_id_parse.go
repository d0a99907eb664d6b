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
		summary: "Checks a providerID, and takes it apart.",
		details: "To validate a variable, set `strict`. Without it an ID in an unknown form is valid, even `hello`, since Kubernetes sets " +
			"no format. One that is empty, too long, or has white space, an unrendered template or a trailing slash is never valid. " +
			"The ID is not tidied, as it would then miss its Node.",
		errors:    "A bad ID is no error. `expected_cloud` must be a known cloud.",
		appendix:  tableOfForms,
		arguments: []input{text(&providerID, "provider_id", "The `spec.providerID` of a Node or Machine.")},
		options: []input{
			word(&expected, "expected_cloud", "A cloud such as `aws`. Anything but one of its forms is then invalid.", providerid.ParseCloud),
			boolean(&strict, "strict", "Whether to catch typos. An ID is then invalid if it is not recognised, has a warning, or has a "+
				"part that its cloud never gives out. Leave it off for a cloud that this provider does not know."),
		},
		problems: &id.Problems,
		outputs: []output{
			asBool.output(&id.Recognized, "recognized", "Whether the ID is in a known form."),
			asBool.output(&id.Conventional, "conventional", "Whether it has the `scheme://…` shape that Cluster API once demanded."),
			asTextOrNull.output(&id.Scheme, "scheme", "The text before `://`, or null."),
			asTextOrNull.output(&id.Cloud, "cloud", "The cloud or distribution. Null unless recognised."),
			asTextOrNull.output(&id.Kind, "kind", "Which of the cloud's forms it is. Null unless recognised."),
			asTextOrNull.output(&id.InstanceID, "instance_id", "The machine's own id. Null unless recognised."),
			asTextMap.output(&id.Parts, "parts", "The form's other parts, such as `zone`. Empty unless recognised."),
		},
		run: func() error {
			parse := providerid.Parse
			if strict {
				parse = providerid.ParseStrictly
			}
			id = parse(providerID, expected)
			return nil
		},
	}
}

func tableOfForms() string {
	var table strings.Builder
	table.WriteString("Forms\n\nA part is text with no slash, unless the notes say more.\n\n| Cloud | Kind | Form | `instance_id` | Notes |\n|---|---|---|---|---|")
	for _, form := range providerid.Forms {
		fmt.Fprintf(&table, "\n| `%s` | `%s` | `%s` | %s | %s |", form.Cloud, form.Kind, form.Template(), form.Instance, form.Notes())
	}
	return table.String()
}
