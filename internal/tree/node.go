// Package tree reads Kubernetes objects in which some values may be unknown until apply.
//
// A value is a map[string]any, []any, string, json.Number, bool, nil or [Unknown]. Everything inside an unknown value
// is unknown, and everything inside an absent value is absent, so a read never fails. The answer to a question is a
// [Truth]: yes, no or maybe. An unknown value therefore defers only the checks that depend on it.
package tree

import (
	"encoding/json"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Unknown stands for a value that Terraform will know only at apply.
type Unknown struct {
	// Rest marks the end of a set that is partly unknown. It stands for any number of items, or none.
	Rest bool
}

// Node is a place in an object, and the value there.
type Node struct {
	Value any
	Path  *report.Path
}

// Known reports whether the value is known, though parts of it may not be.
func (n Node) Known() bool {
	_, unknown := n.Value.(Unknown)
	return !unknown
}

// Map returns the value as a map, or nil if it is not one.
func (n Node) Map() map[string]any {
	entries, _ := n.Value.(map[string]any)
	return entries
}

// List returns the value as a list, or nil if it is not one.
func (n Node) List() []any {
	items, _ := n.Value.([]any)
	return items
}

// Text returns a string, number or boolean as a string. It returns "" for any other value.
func (n Node) Text() string {
	switch value := n.Value.(type) {
	case string:
		return value
	case json.Number:
		return string(value)
	case bool:
		return strconv.FormatBool(value)
	}
	return ""
}

func (n Node) inside(name string) any {
	if !n.Known() {
		return Unknown{}
	}
	return n.Map()[name]
}

// Get follows a path of fields, such as "spec.template".
func (n Node) Get(path string) Node {
	for name := range strings.SplitSeq(path, ".") {
		n = Node{n.inside(name), n.Path.Field(name)}
	}
	return n
}

// Entry reads one entry of a map whose keys users choose, such as labels.
func (n Node) Entry(key string) Node { return Node{n.inside(key), n.Path.Key(key)} }

// Entries yields the known entries of a map, in random order.
func (n Node) Entries() iter.Seq2[string, Node] {
	return func(yield func(string, Node) bool) {
		for key, value := range n.Map() {
			if !yield(key, Node{value, n.Path.Key(key)}) {
				return
			}
		}
	}
}

// Follow returns the node at the end of a path that starts here.
func (n Node) Follow(path *report.Path) Node {
	for _, step := range path.Steps() {
		if items := n.List(); step.Step == report.ToIndex && int(step.Position) < len(items) {
			n = Node{items[step.Position], step}
		} else {
			n = Node{n.inside(step.Name), step}
		}
	}
	return n
}

func (n Node) ifKnown(holds bool) Truth {
	if !n.Known() {
		return Maybe
	}
	return TruthOf(holds)
}

// Present asks whether there is a value.
func (n Node) Present() Truth { return n.ifKnown(n.Value != nil) }

// Is asks whether the value is one of the given strings. An absent value counts as the empty string.
func (n Node) Is(values ...string) Truth { return n.ifKnown(slices.Contains(values, n.Text())) }

// Equals asks whether two values are the same string.
func (n Node) Equals(other Node) Truth {
	if !other.Known() {
		return Maybe
	}
	return n.Is(other.Text())
}

// LongerThan asks whether a list has more than count items.
func (n Node) LongerThan(count int) Truth {
	items := n.List()
	if last := len(items) - 1; last >= 0 {
		if unknown, _ := items[last].(Unknown); unknown.Rest {
			return Or(Maybe, TruthOf(last > count))
		}
	}
	return n.ifKnown(len(items) > count)
}
