package links

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// object is an object of the input or of "existing", with the fields that many rules read.
type object struct {
	*manifest.Object
	kind string
	name tree.Node
	// pod is a workload's pod template, or a Pod itself. It is absent for other kinds.
	pod      tree.Node
	workload workloadKind
	// exists is true for an object of "existing".
	exists bool
	// marked caches hasLabelOrAnnotation.
	marked map[string]tree.Truth
}

// anyNamespace is the namespace of an object that names none. It matches every other namespace.
var anyNamespace = load.Namespace{}

// unknown is a value that is not known until apply.
var unknown = tree.Node{Value: tree.Unknown{}}

func text(value string) tree.Node { return tree.Node{Value: value} }

func newObject(checked *manifest.Object, exists bool) *object {
	o := &object{Object: checked, kind: checked.Kind.ID(), name: checked.Name(), exists: exists}
	switch at := slices.IndexFunc(workloadKinds, func(k workloadKind) bool { return k.id == o.kind }); {
	case at >= 0:
		if o.workload, o.pod = workloadKinds[at], o.Root; o.workload.template != "" {
			o.pod = o.Root.Get(o.workload.template)
		}
	case o.isCustom() && o.Root.Get("spec.template.spec.containers").Value != nil:
		o.pod = o.Root.Get("spec.template")
	}
	return o
}

// compareObjects gives the objects an order that does not depend on the order of the input.
func compareObjects(a, b *object) int {
	return cmp.Or(strings.Compare(a.kind, b.kind), strings.Compare(a.Namespace.Name, b.Namespace.Name), strings.Compare(a.name.Text(), b.name.Text()))
}

// place has no origin for an existing object, because that is not in the manifest.
func (o *object) place(path *report.Path) report.Place {
	if o.exists {
		return report.Place{Object: o.Label, Path: path}
	}
	return o.Place(path)
}

func (o *object) isCustom() bool { return o.Kind.Scope == kube.Custom }

func (o *object) annotation(key string) tree.Node {
	return o.Root.Get("metadata.annotations").Entry(key)
}

func (o *object) podLabels() tree.Node { return o.pod.Get("metadata.labels") }

func (o *object) isHeadless() tree.Truth { return o.Root.Get("spec.clusterIP").Is("None") }

// reach is the namespace in which the object's own references and products are. A cluster-wide object may reach any.
func (o *object) reach() load.Namespace { return reachOf(o.Namespace) }

func reachOf(namespace load.Namespace) load.Namespace {
	if namespace == manifest.ClusterWide {
		return anyNamespace
	}
	return namespace
}

// namespaceFor returns where an object of the kind is, if a reference or a producer puts it in the namespace.
func namespaceFor(kind string, namespace load.Namespace) load.Namespace {
	if isClusterWide(kind) {
		return manifest.ClusterWide
	}
	return namespace
}

// maybe turns a Yes into a Maybe.
func maybe(answer tree.Truth) tree.Truth { return tree.And(answer, tree.Maybe) }

// onlyIf makes a name unknown if the condition is. What may not be there at all must not count as a certain match.
func onlyIf(condition tree.Truth, name tree.Node) tree.Node {
	if condition == tree.Maybe {
		name.Value = tree.Unknown{}
	}
	return name
}
