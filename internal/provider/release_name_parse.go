package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/helm"

func releaseNameParse() operation {
	var release, name, uid string
	return operation{
		name:    "release_name_parse",
		summary: "Finds the owner's name and UID in a release name.",
		details: "It reads the UID form of `release_name`. For any other text, the short form included, both fields are null. " +
			"Almost any last word of 24 letters and digits is some UID, so check the UID against a real owner before you act on it.",
		arguments: []input{text(&release, "release", "A release's name.")},
		outputs: []output{
			asTextOrNull.output(&name, "name", "The owner's name, or null."),
			asTextOrNull.output(&uid, "uid", "The owner's UID in lower case, or null."),
		},
		run: func() error {
			name, uid = helm.ParseReleaseName(release)
			return nil
		},
	}
}
