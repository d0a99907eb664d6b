package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDBuild() operation {
	var (
		cloud    providerid.Cloud
		parts    map[string]string
		kind, id string
	)
	return operation{
		name:    "provider_id_build",
		summary: "Writes a providerID as the cloud's controller writes it.",
		details: "That includes its quirks, such as Azure's lower-case resource group. " +
			"`provider_id_parse` with `expected_cloud` gives the parts back.",
		errors: "The cloud and the kind must be known. A missing, unknown or malformed part is an error that lists the form's parts.",
		arguments: []input{
			word(&cloud, "cloud", "A cloud such as `aws`.", providerid.ParseCloud),
			collection(&parts, "parts", "A map of the form's parts, `instance_id` among them.", refuseNulls.decodeTextMap),
		},
		options: []input{text(&kind, "kind", "Which of the cloud's forms to write. By default, the first that has exactly these parts.")},
		result:  asText.result(&id, "result", "The providerID."),
		run: func() (err error) {
			id, err = providerid.Build(cloud, kind, parts)
			return err
		},
	}
}
