package provider

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func labelsCheck() operation {
	var (
		labels   map[string]string
		node     bool
		problems report.Report
	)
	return operation{
		name:    "labels_check",
		summary: "Checks a map of labels, and reports each invalid key or value.",
		details: "The function applies the API server's rules, and skips entries with a null value. The `path` of a problem names " +
			"the entry, as in `labels[team]`. To generate valid labels, use `labels`.\n\n" +
			"A node pool passes its labels to the kubelet. The kubelet fails to start if a key is under `kubernetes.io` or " +
			"`k8s.io`, such as `node-role.kubernetes.io/worker`. It does allow keys under `node.kubernetes.io` and " +
			"`kubelet.kubernetes.io`, and the standard keys for host name, OS, architecture, instance type, region and zone. Your " +
			"cloud may reserve more keys, which are not checked.",
		errors: "An invalid label is listed in `problems`, and does not raise an error. A value that is a collection raises an " +
			"error.",
		arguments: []input{collection(&labels, "labels", labelMapDoc, dropNulls.decodeStringMap)},
		options: []input{
			boolInput(&node, "node", "Also reject the keys that the kubelet rejects. Use it for a node pool. A Node object accepts "+
				"any valid key. False by default."),
		},
		problems: &problems,
		run: func() error {
			keys := kube.LabelKey
			if node {
				keys = kube.KubeletLabelKey
			}
			problems = kube.CheckLabels(labels, keys)
			return nil
		},
	}
}
