package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/helm"

func releaseName() operation {
	var (
		name, uid, release string
		options            helm.ReleaseOptions
	)
	return operation{
		name: "release_name", dataSource: "release_name",
		summary: "Names a Helm release after its owner's name and UID, so that each owner gets its own.",
		details: "The name depends on the owner's name and UID alone, so it needs no stored state. The UID form is the name, " +
			"a hyphen and the whole UID in base 36. The short form is a stem of the name, and a hash of both.",
		errors: "The name must not be empty. The UID must be a UUID, except in the `short` style. " +
			"In the `uid` style, the result must be one that Helm takes, within the limit. " + maxLengthErrors,
		arguments: []input{
			text(&name, "name", "The owner's name."),
			text(&uid, "uid", "The owner's UID, such as a namespace's `metadata.uid`."),
		},
		options: []input{
			choice(&options.Style, "style", "`uid`, `short`, or `auto` (the default), which is the UID form for a name that works "+
				"and is at least 26 under the limit of 53, and otherwise the short form.", helm.Auto, helm.UID, helm.Short),
			maxLength(&options.MaxLength),
		},
		result: asText.result(&release, "result", "The release's name."),
		run: func() (err error) {
			release, err = helm.ReleaseName(name, uid, options)
			return err
		},
	}
}
