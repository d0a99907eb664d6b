package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/slug"

func versionLabel() operation {
	var version, label string
	return operation{
		name:    "version_label",
		summary: "Turns a version or an image's tag into a label value that still reads like it.",
		details: "It drops a digest after `@`, and writes `+` as `_`, as Helm's charts do. What is then no valid value is derived, " +
			"as by `label_value`. The result describes and does not identify: two versions may share one. Quote a version " +
			"such as `\"1.30\"`, which HCL would read as `1.3`, and pass one from a file through `trimspace`.",
		arguments: []input{text(&version, "version", "A version, such as `1.4.2+build.7` or `1.27@sha256:…`.")},
		result:    asText.result(&label, "result", "The label value."),
		run: func() error {
			label = slug.VersionLabel(version)
			return nil
		},
	}
}
