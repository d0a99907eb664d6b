package kube

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// KubeletLabelKey is the rule of a key in a kubelet's --node-labels, which is how a node pool passes its labels.
// A Node object itself takes any label.
var KubeletLabelKey = LabelKey.Then(openToKubelets)

var (
	reservedDomains = []string{"kubernetes.io", "k8s.io"}

	// A kubelet may set these, though they are in a reserved domain.
	kubeletDomains = []string{"kubelet.kubernetes.io", "node.kubernetes.io"}
	kubeletKeys    = []string{
		"kubernetes.io/arch", "kubernetes.io/hostname", "kubernetes.io/os",
		"topology.kubernetes.io/region", "topology.kubernetes.io/zone",
		"beta.kubernetes.io/arch", "beta.kubernetes.io/instance-type", "beta.kubernetes.io/os",
		"failure-domain.beta.kubernetes.io/region", "failure-domain.beta.kubernetes.io/zone",
	}
)

func openToKubelets(key string, _ Version) report.Report {
	if !isKeyUnder(reservedDomains, key) || isKeyUnder(kubeletDomains, key) || slices.Contains(kubeletKeys, key) {
		return nil
	}
	return report.One(report.Broken, report.ReservedName,
		"A kubelet does not start with this key under kubernetes.io or k8s.io, so the node never joins.").
		Advise("Leave it out, use a domain of your own or node.kubernetes.io, or set it on the Node once that has joined.")
}

func isKeyUnder(domains []string, key string) bool {
	prefix, _, hasPrefix := strings.Cut(key, "/")
	return hasPrefix && slices.ContainsFunc(domains, func(domain string) bool { return strings.HasSuffix("."+prefix, "."+domain) })
}
