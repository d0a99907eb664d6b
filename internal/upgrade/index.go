package upgrade

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// index finds objects by their identity.
type index struct {
	objects    []*manifest.Object
	byIdentity map[manifest.Identity]*manifest.Object
	// all has the keys of every object, and incomplete has those of the objects whose identity is partly unknown.
	all, incomplete keySet
}

func newIndex(objects []*manifest.Object) *index {
	x := &index{byIdentity: make(map[manifest.Identity]*manifest.Object, len(objects)), all: keySet{}, incomplete: keySet{}}
	for _, o := range objects {
		if o.Purpose == load.WholeObject && o.Root.Value != nil {
			x.add(o)
		}
	}
	return x
}

func (x *index) add(o *manifest.Object) {
	k := keyOf(o)
	if k.kind == "" || k.name == "" {
		return
	}
	x.objects = append(x.objects, o)
	if x.all.add(k); k.isIncomplete {
		x.incomplete.add(k)
	}
	if k.kind == unknown || k.name == unknown {
		return
	}
	// The cluster's own copy says more than the manifest that it came from.
	if earlier := x.byIdentity[o.Identity()]; earlier == nil || isStored(o) > isStored(earlier) {
		x.byIdentity[o.Identity()] = o
	}
}

func (x *index) hasBetterCopy(o *manifest.Object) bool {
	best := x.byIdentity[o.Identity()]
	return best != nil && best != o
}

// counterpart returns the existing object that an object of the input updates, or nil.
func (x *index) counterpart(o *manifest.Object) *manifest.Object {
	id := o.Identity()
	if old := x.byIdentity[id]; old != nil {
		return old
	}
	// A stored object with no namespace is of a cluster-wide custom kind. Two manifests that both leave the namespace out
	// go to the same one.
	id.Namespace = defaultNamespace
	old := x.byIdentity[id]
	if old != nil && old.Namespace == (load.Namespace{}) && (isStored(old) == tree.Yes || o.Root.Get("metadata.namespace").Is("") == tree.Yes) {
		return old
	}
	return nil
}

var defaultNamespace = load.Namespace{Name: "default"}

func (x *index) has(id manifest.Identity) tree.Truth {
	return tree.Or(tree.TruthOf(x.byIdentity[id] != nil), x.mayHave(key{id.Kind, id.Name, !id.Namespace.Known()}))
}

// mayHave is Maybe if the index could have the object once the unknown values are known, and otherwise No.
func (x *index) mayHave(k key) tree.Truth {
	candidates := x.incomplete
	if k.isIncomplete {
		candidates = x.all
	}
	return tree.And(tree.Maybe, tree.TruthOf(candidates.matches(k)))
}

// key is what is known of an object's kind and name.
type key struct {
	kind, name string
	// isIncomplete means that the kind, the name or the namespace is unknown.
	isIncomplete bool
}

// No valid kind or name contains a slash.
const unknown, anything = "/unknown", "/anything"

func keyOf(o *manifest.Object) key {
	k := key{kind: o.Kind.ID(), name: o.Name().Text()}
	if !o.Root.Get("apiVersion").Known() || !o.Root.Get("kind").Known() {
		k.kind = unknown
	}
	if !o.Name().Known() {
		k.name = unknown
	}
	k.isIncomplete = k.kind == unknown || k.name == unknown || !o.Namespace.Known()
	return k
}

// keySet also stores each key with wildcards, so that a key with an unknown part is matched without a scan.
type keySet map[[2]string]bool

func (s keySet) add(k key) {
	for _, kind := range []string{k.kind, anything} {
		for _, name := range []string{k.name, anything} {
			s[[2]string{kind, name}] = true
		}
	}
}

func (s keySet) matches(k key) bool {
	for _, kind := range candidates(k.kind) {
		for _, name := range candidates(k.name) {
			if s[[2]string{kind, name}] {
				return true
			}
		}
	}
	return false
}

func candidates(part string) []string {
	if part == unknown {
		return []string{anything}
	}
	return []string{part, unknown}
}
