package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	customResourceDefinition = with(fields{
		"spec.names.kind":                              required(kube.KindName),
		"spec.names.listKind":                          optional(kube.KindName),
		"spec.names.singular":                          optional(kube.DNS1035Label),
		"spec.names.shortNames|categories[]":           always(kube.DNS1035Label),
		"spec.versions[].name":                         required(kube.DNS1035Label),
		"spec.conversion.webhook.clientConfig.service": serviceReference,
	}, unique("spec.versions[].name"), namedAfter("spec.names.plural", "spec.group"))

	apiService = with(fields{"spec.service": serviceReference}, namedAfter("spec.version", "spec.group"))
)

func namedAfter(first, second string) check {
	return func(n node) {
		if name := n.get("metadata.name"); name.string() != n.get(first).string()+"."+n.get(second).string() {
			name.reject(report.NameMismatch, "The name must be %s, a dot and %s. Change one to agree with the others.", first, second)
		}
	}
}
