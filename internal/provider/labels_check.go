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
		summary: "Says whether a map of labels will work, and which entries will not.",
		details: "It checks every key and value as the API server does. A problem's `path` names its entry, as in " +
			"`labels[team]`. An entry whose value is null is skipped.\n\n" +
			"A node pool hands its labels to the kubelet, which does not start with a key under `kubernetes.io` or `k8s.io`, " +
			"such as `node-role.kubernetes.io/worker`. The exceptions are keys under `node.kubernetes.io` and " +
			"`kubelet.kubernetes.io`, and its own for the host name, system, architecture, instance type, region and zone. " +
			"`node = true` adds that rule. A cloud may reserve more keys, which are not checked.",
		errors:    "A bad label is no error. A value that is a collection is one.",
		arguments: []input{collection(&labels, "labels", labelMapDoc, dropNulls.decodeTextMap)},
		options: []input{
			boolean(&node, "node", "Also refuse the keys that a kubelet refuses. It is for a node pool, and not for a Node "+
				"object, which takes any. False by default."),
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
