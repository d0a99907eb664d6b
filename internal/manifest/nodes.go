package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/providerid"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	nodeSpec = with(fields{
		"providerID":     accepted(report.Broken, "no Machine can match it", optional(providerID)),
		"taints[].key":   labelKey,
		"taints[].value": optional(kube.LabelValue),
	}, uniqueTaints)

	runtimeClass = with(fields{
		"handler":                  required(kube.DNSLabel),
		"overhead.podFixed":        keys(kube.ContainerResource),
		"scheduling.nodeSelector":  labelMap,
		"scheduling.tolerations[]": toleration,
	})
)

func providerID(id string, _ kube.Version) report.Report {
	return providerid.Parse(id, "").Problems
}

func uniqueTaints(spec node) {
	seen := map[[2]string]bool{}
	spec.visit("taints[]", func(taint node) {
		id := [2]string{taint.get("key").string(), taint.get("effect").scalar()}
		if seen[id] {
			taint.reject(report.DuplicateName, "An earlier taint has this key and effect. Remove one of them.")
		}
		seen[id] = true
	})
}
