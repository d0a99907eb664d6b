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
		summary: "Says whether a name, key or label value will work, and why not.",
		details: "The verdict is the API server's, no stricter and no looser. It also covers names that are accepted and then do " +
			"not work, such as a StatefulSet's of 53 characters. A Job is taken to be a plain one: `manifest_check` sees its spec. " +
			"For the custom kinds below it adds what their operators need.",
		appendix: func() string {
			return "Operators' kinds\n\nEach row was read from the operator's source, and no operator was run. " +
				"The guide \"Operators\" has the limits that depend on an object's spec.\n\n" + kube.OperatorTable()
		},
		errors: "A bad name is no error. The kind must be known. " + versionErrors,
		arguments: []input{
			word(&kind, "kind", kindSpellings+" Also `label_value`, `label_key`, `annotation_key`, `container`, `container_port`, "+
				"`service_port`, `volume`, `env_var`, `config_key`, `dns_label`, `dns_subdomain`, `helm_release` or `hostname`, "+
				"which takes a leading `*.`.", kube.ParseKind),
			text(&name, "name", "The text to check."),
		},
		options:  []input{kubernetesVersion(&version)},
		problems: &problems,
		run: func() error {
			problems = kind.Rule(name, version).Sorted()
			return nil
		},
	}
}

var versionErrors = fmt.Sprintf("`kubernetes_version` must be %s or later, and in quotes, since HCL reads the number `1.30` as `1.3`.",
	kube.OldestVersion)

func kubernetesVersion(version *kube.Version) input {
	return word(version, "kubernetes_version", fmt.Sprintf("The cluster's version, such as `%q` (the default), `\"v1.34.3\"` or "+
		"`\"1.34.3-gke.100\"`. Rules are known from %s to %s, and a later version gets the newest.",
		kube.DefaultVersion, kube.OldestVersion, kube.NewestVersion), kube.ParseVersion)
}
