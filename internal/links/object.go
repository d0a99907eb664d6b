package links

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// object is a checked object, and what the others make of it.
type object struct {
	*manifest.Object
	// kind has its group only if it is a custom one.
	kind      string
	name      tree.Node
	namespace load.Namespace
	// pod is a workload's template, or a Pod itself.
	pod tree.Node
	// events are those that Helm runs a hook for.
	isHook tree.Truth
	events []string

	usedAs [manifest.Uses]bool
	// For a Service: the ports that something uses, and the workloads that it may select.
	usedPorts tree.Set
	selection selection
	// isSelected is for a workload, governs for a Service, lendsToken for an account and hasSubject for a binding.
	isSelected, governs, lendsToken, hasSubject bool

	// headless is a StatefulSet's own Service, if it does not name that.
	headless *object

	// These keep what was read once: texts by pattern, marks by the first, and the keys or ports for messages.
	texts    map[string]tree.Set
	marks    map[string]tree.Truth
	contents string
}

// clusterWide is the namespace of the kinds that have none. One that is not given may be any.
var clusterWide, anyNamespace = load.Namespace{Name: "/"}, load.Namespace{}

var podTemplates = map[string]string{
	"Deployment": "spec.template", "StatefulSet": "spec.template", "DaemonSet": "spec.template", "ReplicaSet": "spec.template",
	"ReplicationController": "spec.template", "Job": "spec.template", "CronJob": "spec.jobTemplate.spec.template",
}

const hookKey = "helm.sh/hook"

func newObject(checked *manifest.Object, fallback load.Namespace) *object {
	metadata := checked.Root.Get("metadata")
	o := &object{Object: checked, kind: checked.Kind.Name, name: metadata.Get("name")}
	o.namespace = cmp.Or(load.NamespaceOf(metadata.Get("namespace")), checked.DefaultNamespace, fallback)
	if o.isHook = metadata.Get("annotations").Has(hookKey); o.isHook == tree.Yes {
		o.events = o.annotationList(hookKey)
	}
	switch {
	case checked.Kind.Scope == kube.ClusterWide:
		o.namespace = clusterWide
	case o.isCustom():
		if o.kind = checked.Kind.ID(); checked.Root.Get("spec.template.spec.containers").Value != nil {
			o.pod = checked.Root.Get("spec.template")
		}
	case o.kind == "Pod":
		o.pod = checked.Root
	case podTemplates[o.kind] != "":
		o.pod = checked.Root.Get(podTemplates[o.kind])
	}
	return o
}

func (o *object) isCustom() bool { return o.Kind.Scope == kube.Custom }

func (o *object) podLabels() tree.Node { return o.pod.Get("metadata.labels") }

// annotationList reads one of Helm's annotations, which are lists with commas.
func (o *object) annotationList(key string) []string {
	return strings.FieldsFunc(strings.ToLower(o.Root.Get("metadata.annotations").Entry(key).Text()),
		func(r rune) bool { return r == ',' || r == ' ' })
}

func (o *object) isTest() bool {
	return slices.ContainsFunc(o.events, func(event string) bool { return strings.HasPrefix(event, "test") })
}

// all collects the texts of a pattern once, however many references ask.
func (o *object) all(from tree.Node, pattern string) tree.Set {
	return remember(&o.texts, pattern, func() tree.Set { return from.Texts(pattern) })
}

func remember[K comparable, V any](answers *map[K]V, question K, find func() V) V {
	answer, found := (*answers)[question]
	if !found {
		if answer = find(); *answers == nil {
			*answers = map[K]V{}
		}
		(*answers)[question] = answer
	}
	return answer
}

// together asks whether two namespaces are one. Where none is given, it may be any.
func together(a, b load.Namespace) tree.Truth {
	if a != b && (!a.Known() || !b.Known()) {
		return tree.Maybe
	}
	return tree.TruthOf(a == b || a == anyNamespace || b == anyNamespace)
}
