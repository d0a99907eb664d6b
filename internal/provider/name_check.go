package provider

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func nameCheck() operation {
	var (
		kind     kube.Kind
		name     string
		version  = kube.DefaultVersion
		problems report.Report
	)
	return operation{
		name:    "name_check",
		summary: "Checks a name, key or label value, and explains why it is invalid.",
		details: "The function applies exactly the API server's rules. It also reports names that the server accepts but that do " +
			"not work, such as a StatefulSet name of 53 characters. It assumes that a Job is not indexed. For rules that depend on " +
			"an object's spec, use `manifest_check`. To generate a valid name, use `object_name` or `label_value`.",
		appendix: func() string {
			return "Limits of operators\n\n" +
				"The function also applies these limits. They come from each operator's source code, and no operator was run. The " +
				"guide \"Operators\" has more rules.\n\n" + kube.OperatorTable()
		},
		errors: "An invalid name is listed in `problems`, and does not raise an error. The kind must be known. " + versionErrors,
		arguments: []input{
			parsedString(&kind, "kind", kindSpellings+" Also `label_value`, `label_key`, `annotation_key`, `container`, `container_port`, "+
				"`service_port`, `volume`, `env_var`, `config_key`, `dns_label`, `dns_subdomain`, `helm_release` or `hostname`. A "+
				"`hostname` may start with `*.`.", kube.ParseKind),
			stringInput(&name, "name", "The string to check."),
		},
		options:  []input{kubernetesVersion(&version)},
		problems: &problems,
		run: func() error {
			problems = kind.Rule(name, version).Sorted()
			return nil
		},
	}
}

var versionErrors = fmt.Sprintf("`kubernetes_version` must be %s or later. Put it in quotes, because HCL reads `1.30` as `1.3`.",
	kube.OldestVersion)

func kubernetesVersion(version *kube.Version) input {
	return parsedString(version, "kubernetes_version", fmt.Sprintf("The cluster's version, such as `%q` (the default) or "+
		"`\"v1.34.3-gke.100\"`. The provider has rules for %s to %s, and uses the newest rules for later versions.",
		kube.DefaultVersion, kube.OldestVersion, kube.NewestVersion), kube.ParseVersion)
}
