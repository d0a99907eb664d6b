package manifest

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	labelMap = all(keys(kube.LabelKey), values(always(kube.LabelValue)))

	labelsAndAnnotations = with(fields{
		"labels":      labelMap,
		"annotations": all(keys(kube.AnnotationKey), annotationsSize),
	})

	objectMeta = all(labelsAndAnnotations, with(fields{
		"finalizers[]":           always(kube.QualifiedName),
		"ownerReferences[].name": required(anyText),
	}))

	prefixedFinalizers = with(fields{"finalizers[]": always(kube.Finalizer)})
)

// plainFinalizers are the built-in kinds whose finalizers need no domain, as is the core Event.
var plainFinalizers = map[string]bool{
	"APIService": true, "CustomResourceDefinition": true, "Lease": true, "PodDisruptionBudget": true, "RuntimeClass": true,
	"MutatingWebhookConfiguration": true, "ValidatingWebhookConfiguration": true,
	"ValidatingAdmissionPolicy": true, "ValidatingAdmissionPolicyBinding": true,
}

func checkMetadata(root node, kind kube.Kind) {
	metadata := root.get("metadata")
	objectMeta(metadata)
	if root.builtIn && !plainFinalizers[kind.Name] && kind.ID() != "Event" {
		prefixedFinalizers(metadata)
	}
	if kind.Scope != kube.ClusterWide { // The server drops the namespace of the others.
		optional(kube.NamespaceName)(metadata.get("namespace"))
	}
	whenKnown(func(node) { checkName(metadata, kind, nameRule(root, kind)) })(root)
}

func nameRule(root node, kind kube.Kind) kube.Rule {
	switch kind.ID() {
	case "Job.batch":
		return jobOf(root.get("spec")).JobName(kind.Name)
	case "CronJob.batch":
		return jobOf(root.get("spec.jobTemplate.spec")).CronJobName(kind.Name)
	}
	return kind.Rule
}

func checkName(metadata node, kind kube.Kind, rule kube.Rule) {
	name, prefix := metadata.get("name"), metadata.get("generateName")
	optional(kind.GenerateName)(prefix)
	switch {
	case name.value != nil && name.value != "":
		always(rule)(name)
	case prefix.value == nil || prefix.value == "":
		if kind.ID() == "LimitRange" {
			accepted(report.Broken, "names it at random, so nothing can apply it again", missingName)(name)
		} else {
			missingName(name)
		}
	case kind.ID() == "IPAddress.networking.k8s.io": // The server appends nothing to its prefix.
	case kind.GenerateName(prefix.string(), metadata.version).Valid():
		always(rule.OnGeneratedName)(prefix)
	}
}

func missingName(name node) {
	name.reject(report.MissingField, "The object has no name. Give it a name or a generateName.")
}

// maxAnnotationBytes is apimachinery's TotalAnnotationSizeLimitB, whose package would bring the API types into the binary.
const maxAnnotationBytes = 256 << 10

func annotationsSize(n node) {
	size := 0
	for key, value := range n.entries() {
		size += len(key) + len(value.string())
	}
	if size > maxAnnotationBytes {
		n.reject(report.AnnotationsTooLarge, "The annotations hold %d bytes, and the limit is %d. Move large content into a ConfigMap.",
			size, maxAnnotationBytes)
	}
}

// customResource looks into the one template whose meaning is plain without the kind's schema: a pod's.
func customResource(root node) {
	value := root.value
	for name := range strings.SplitSeq("spec.template.spec.containers", ".") {
		if _, unknown := value.(Unknown); unknown {
			root.unknowns++
		}
		parent, _ := value.(map[string]any)
		value = parent[name]
	}
	if _, isUnknown := value.(Unknown); isUnknown {
		root.unknowns++
	} else if value != nil {
		accepted(report.Warning, "would refuse a pod made from this template", labelsAndAnnotations)(root.get("spec.template.metadata"))
	}
}
