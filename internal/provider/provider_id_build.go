package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDBuild() operation {
	var (
		cloud   providerid.Cloud
		parts   map[string]string
		options providerid.BuildOptions
		id      string
	)
	return operation{
		name:    "provider_id_build",
		summary: "Builds a providerID in the format that the cloud's controller uses.",
		details: "The function applies the same changes as the controller. For example, it converts an Azure resource group to lowercase. " +
			"`provider_id_parse` does the reverse, and its page lists the clouds, kinds and parts.",
		errors: "The cloud and the kind must be known. If a part is missing, unknown or invalid, the error names that part.",
		arguments: []input{
			parsedString(&cloud, "cloud", "A cloud such as `aws`.", providerid.ParseCloud),
			collection(&parts, "parts", "A map with the parts of the ID, including `instance_id`.", rejectNulls.decodeStringMap),
		},
		options: []input{
			stringInput(&options.Kind, "kind", "Which of the cloud's formats to use. The default is the first format that has exactly the given parts."),
			boolInput(&options.Strict, "strict", "Whether to reject a value that the cloud never assigns, such as a region in place of a zone. "+
				"These are the same rules as for `strict` in `provider_id_parse`."),
		},
		result: asString.result(&id, "result", "The providerID."),
		run: func() (err error) {
			id, err = providerid.Build(cloud, parts, options)
			return err
		},
	}
}
