package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/helm"

func releaseName() operation {
	var (
		name, uid, release string
		options            helm.ReleaseOptions
	)
	return operation{
		name: "release_name", dataSource: "release_name",
		summary: "Generates a unique Helm release name from the name and UID of the object that owns the release.",
		details: "The result depends only on the arguments, so it needs no stored state. The `uid` style is the name, a hyphen and " +
			"the full UID in base 36, which `release_name_parse` can read back. The `short` style is the simplified name and a " +
			"hash of both arguments. The guide \"Helm release names\" shows how to fit a chart's limits.",
		dataSourceDetails: "The guide \"Helm release names\" shows how to choose `style` and `max_length`.",
		errors: "The name and UID must not be empty. The UID must be a UUID, except in the `short` style. In the `uid` style, the " +
			"result must be a valid release name within the length limit.",
		arguments: []input{
			stringInput(&name, "name", "The owner's name."),
			stringInput(&uid, "uid", "The owner's UID, such as a namespace's `metadata.uid`."),
		},
		options: []input{
			choice(&options.Style, "style", "`auto` (the default), `uid` or `short`. `auto` appends the full UID if the name is "+
				"valid and has at most 27 characters. Otherwise it appends a short hash. With `max_length`, the name must be at "+
				"least 26 characters shorter than that.", helm.Auto, helm.UID, helm.Short),
			maxLength(&options.MaxLength),
		},
		result: asString.result(&release, "result", "The release name."),
		run: func() (err error) {
			release, err = helm.ReleaseName(name, uid, options)
			return err
		},
	}
}
