package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	labelKey = required(kube.LabelKey)

	labelSelector = with(fields{
		"matchLabels":                 labelMap,
		"matchExpressions[].key":      labelKey,
		"matchExpressions[].values[]": always(kube.LabelValue),
	})

	nodeSelectorKeys = with(fields{
		"matchExpressions[].key": labelKey,
		"matchFields[].key":      required(kube.Exactly("metadata.name")),
		"matchFields[].values[]": always(kube.DNSSubdomain),
	})
	nodeSelectorValues = with(fields{"matchExpressions[].values[]": always(kube.LabelValue)})

	podAffinityTerm = with(fields{
		"labelSelector|namespaceSelector":    labelSelector,
		"namespaces[]":                       always(kube.NamespaceName),
		"topologyKey":                        labelKey,
		"matchLabelKeys|mismatchLabelKeys[]": labelKey,
	})

	affinity = with(fields{
		"nodeAffinity.requiredDuringSchedulingIgnoredDuringExecution":                                   nodeSelector,
		"nodeAffinity.preferredDuringSchedulingIgnoredDuringExecution[].preference":                     all(nodeSelectorKeys, neverMatches(nodeSelectorValues)),
		"podAffinity|podAntiAffinity.requiredDuringSchedulingIgnoredDuringExecution[]":                  podAffinityTerm,
		"podAffinity|podAntiAffinity.preferredDuringSchedulingIgnoredDuringExecution[].podAffinityTerm": podAffinityTerm,
	})

	toleration = all(
		with(fields{"key": optional(kube.LabelKey)}),
		when("operator", is("", "Equal"), with(fields{"key": labelKey, "value": optional(kube.LabelValue)})),
	)
)

func nodeSelector(n node) {
	checkValues := acceptedBefore(kube.ChecksNodeAffinityValues, "no Node can match it", nodeSelectorValues)
	if n.version < kube.ChecksNodeAffinityValues && len(n.get("nodeSelectorTerms").asList()) > 1 {
		checkValues = neverMatches(nodeSelectorValues) // Another term may still match.
	}
	n.visit("nodeSelectorTerms[]", all(nodeSelectorKeys, checkValues))
}

// selectsTemplate checks that a workload's selector picks its own pods.
func selectsTemplate(spec node) {
	selector := spec.get("selector")
	if len(selector.get("matchLabels").asMap())+len(selector.get("matchExpressions").asList()) == 0 {
		selector.reject(report.MissingField, "The workload selects no labels. Repeat the template's labels under matchLabels.")
	}

	labels := templateLabels(spec)
	matchLabels(selector.get("matchLabels"), labels)
	selector.visit("matchExpressions[]", func(expression node) {
		value, present := labels[expression.get("key").string()]
		listed := present && expression.texts("values[]")[value]
		fails := map[string]bool{"In": !listed, "NotIn": listed, "Exists": !present, "DoesNotExist": present}
		if fails[expression.get("operator").scalar()] {
			expression.reject(report.SelectorMismatch, selectorMismatch)
		}
	})
}

const selectorMismatch = "The pod template's labels do not satisfy this part of the selector. Change one to agree with the other."

func matchLabels(selector node, labels map[string]string) {
	for key, wanted := range selector.entries() {
		if wanted.value == nil && wanted.fromHCL {
			continue // kubernetes_manifest leaves a null out.
		}
		if value, present := labels[key]; wanted.string() != value || !present {
			wanted.reject(report.SelectorMismatch, selectorMismatch)
		}
	}
}

func templateLabels(spec node) map[string]string {
	labels := map[string]string{}
	for key, value := range spec.get("template.metadata.labels").entries() {
		labels[key] = value.string()
	}
	return labels
}
