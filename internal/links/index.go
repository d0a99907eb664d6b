package links

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// An index finds items by a group (such as a kind or a label's key), a name and a namespace, without a scan.
type index[T any] struct {
	buckets map[slot]*bucket[T]
	// open means that a whole object is unknown, so any lookup may find more at apply.
	open bool
	// hasUnknown means that some item's name or namespace is unknown.
	hasUnknown bool
}

type slot struct {
	group, name string
	names       nameRange
	namespace   load.Namespace
}

// nameRange says which items of a group a slot holds.
type nameRange uint8

const (
	oneName nameRange = iota
	knownNames
	unknownNames
)

// Besides its own namespace, each item is in allNamespaces, and in unknownNamespaces if its namespace is unknown.
var allNamespaces, unknownNamespaces = load.Namespace{Name: "*"}, load.Namespace{Name: "?"}

func newIndex[T any](open bool) *index[T] {
	return &index[T]{buckets: map[slot]*bucket[T]{}, open: open}
}

func (x *index[T]) add(group string, name tree.Node, namespace load.Namespace, item T) {
	namespaces := []load.Namespace{namespace, allNamespaces, unknownNamespaces}
	if namespace.Known() {
		namespaces = namespaces[:2]
	}
	x.hasUnknown = x.hasUnknown || !name.Known() || !namespace.Known()
	for _, n := range namespaces {
		if name.Known() {
			x.append(slot{group, name.Text(), oneName, n}, item)
			x.append(slot{group, "", knownNames, n}, item)
		} else {
			x.append(slot{group, "", unknownNames, n}, item)
		}
	}
}

func (x *index[T]) append(s slot, item T) {
	b := x.buckets[s]
	if b == nil {
		b = new(bucket[T])
		x.buckets[s] = b
	}
	b.items = append(b.items, item)
}

// lookup finds the items that have the name.
func (x *index[T]) lookup(group string, name tree.Node, namespace load.Namespace) found[T] {
	if !name.Known() {
		return x.all(group, namespace).uncertain()
	}
	return x.withUnknownNames(slot{group, name.Text(), oneName, namespace})
}

// all finds the items of a group.
func (x *index[T]) all(group string, namespace load.Namespace) found[T] {
	return x.withUnknownNames(slot{group, "", knownNames, namespace})
}

func (x *index[T]) withUnknownNames(s slot) found[T] {
	result := x.inNamespace(s)
	if x.hasUnknown {
		result = result.plus(x.inNamespace(slot{s.group, "", unknownNames, s.namespace}).uncertain())
	}
	return result
}

func (x *index[T]) inNamespace(s slot) found[T] {
	buckets := func(namespaces ...load.Namespace) (buckets []*bucket[T]) {
		for _, n := range namespaces {
			if b := x.buckets[slot{s.group, s.name, s.names, n}]; b != nil {
				buckets = append(buckets, b)
			}
		}
		return buckets
	}
	result := found[T]{open: x.open}
	switch {
	case s.namespace == anyNamespace:
		result.sure = buckets(allNamespaces)
	case !s.namespace.Known():
		result.sure = buckets(s.namespace, anyNamespace)
		if others := buckets(allNamespaces); count(others) > count(result.sure) {
			result.unsure = others
		}
	default:
		result.sure, result.unsure = buckets(s.namespace, anyNamespace), buckets(unknownNamespaces)
	}
	return result
}
