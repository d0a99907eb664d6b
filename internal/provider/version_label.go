package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func versionLabel() operation {
	var version, label string
	return operation{
		name:    "version_label",
		summary: "Converts a version or an image tag to a readable label value.",
		details: "The function removes a digest after `@`, and replaces `+` with `_`, as Helm charts do. If the value is still " +
			"invalid, it is hashed as in `label_value`. Two versions can produce the same value, so do not use the result as an " +
			"identifier.\n\n" +
			"Put a version such as `\"1.30\"` in quotes, because HCL reads `1.30` as `1.3`. Call `trimspace` on a version that you " +
			"read from a file.",
		arguments: []input{stringInput(&version, "version", "A version, such as `1.4.2+build.7` or `1.27@sha256:…`.")},
		result:    asString.result(&label, "result", "The label value."),
		run: func() error {
			label = slug.VersionLabel(version)
			return nil
		},
	}
}
