package manifest

import (
	"cmp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// ClusterWide stands for the namespace of a cluster-wide object.
var ClusterWide = load.Namespace{Name: "/"}

// Identity is the key under which the API server stores an object.
type Identity struct {
	// Kind is a [kube.Kind.ID], such as "Deployment.apps".
	Kind      string
	Namespace load.Namespace
	Name      string
}

// Identity puts an object with no namespace in "default". Its Name is empty if the name is absent or unknown.
func (o *Object) Identity() Identity {
	return Identity{o.Kind.ID(), cmp.Or(o.Namespace, load.Namespace{Name: "default"}), o.Name().Text()}
}

// Name is the field metadata.name.
func (o *Object) Name() tree.Node { return o.Root.Get("metadata.name") }

func (o *Object) namespace() load.Namespace {
	if o.Kind.IsClusterWide() {
		return ClusterWide
	}
	return cmp.Or(load.NamespaceOf(o.Root.Get("metadata.namespace")), o.DefaultNamespace)
}

// SameNamespace compares two namespaces. A namespace that is not given matches any other.
func SameNamespace(a, b load.Namespace) tree.Truth {
	if a != b && (!a.Known() || !b.Known()) {
		return tree.Maybe
	}
	return tree.TruthOf(a == b || a == load.Namespace{} || b == load.Namespace{})
}

// IsHook asks whether the object is a Helm hook.
func (o *Object) IsHook() tree.Truth { return o.Root.Get("metadata.annotations").Has("helm.sh/hook") }

// AnnotationList reads one of Helm's annotations, which are comma-separated lists.
func (o *Object) AnnotationList(key string) []string {
	return strings.FieldsFunc(strings.ToLower(o.Root.Get("metadata.annotations").Entry(key).Text()),
		func(r rune) bool { return r == ',' || r == ' ' })
}
