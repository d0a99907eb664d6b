package links

import (
	"fmt"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A labelIndex finds the pods or the Services that a selector selects.
type labelIndex struct {
	selects selectable
	// byLabel has a group for each key. The group everyObject has all objects, and unknownLabels those whose whole map is unknown.
	byLabel *index[*object]
	// waiting holds the objects of each key until a selector asks for it. Most keys are in no selector.
	waiting map[string][]*object
	// hasUnknown means that some label or namespace is unknown.
	hasUnknown bool
	// Many objects may have the same selector, so each one is evaluated once.
	cache map[selectorKey]found[*object]
}

const everyObject, unknownLabels = " every object", " unknown labels"

type selectorKey struct {
	selector  string
	namespace load.Namespace
}

func (x *labelIndex) add(o *object) {
	labels := x.selects.labelsOf(o)
	if x.byLabel.add(everyObject, text(""), o.Namespace, o); !labels.Known() {
		x.byLabel.add(unknownLabels, unknown, o.Namespace, o)
	}
	x.hasUnknown = x.hasUnknown || x.byLabel.hasUnknown
	for key, value := range labels.Map() {
		x.waiting[key], x.hasUnknown = append(x.waiting[key], o), x.hasUnknown || !(tree.Node{Value: value}).Known()
	}
}

// withKey returns the index, complete for the key.
func (x *labelIndex) withKey(key string) *index[*object] {
	for _, o := range x.waiting[key] {
		x.byLabel.add(key, x.selects.labelsOf(o).Entry(key), o.Namespace, o)
	}
	delete(x.waiting, key)
	return x.byLabel
}

func (x *labelIndex) every(namespace load.Namespace) found[*object] {
	return x.byLabel.all(everyObject, namespace)
}

// candidates lists, for each known label of the selector, the objects that may have it. The shortest list comes first.
func (x *labelIndex) candidates(s selector, namespace load.Namespace) (lists []found[*object]) {
	for _, key := range s.keys() {
		if value := s.labels.Entry(key); value.Known() {
			list := x.withKey(key).lookup(key, value, namespace)
			if x.hasUnknown {
				list = list.plus(x.byLabel.all(unknownLabels, namespace))
			}
			lists = append(lists, list)
		}
	}
	if len(lists) == 0 {
		return []found[*object]{x.every(namespace)}
	}
	slices.SortStableFunc(lists, func(a, b found[*object]) int { return a.size() - b.size() })
	return lists
}

// match returns the objects that the selector selects. If there are too many to try, it returns all the candidates.
func (x *labelIndex) match(s selector, namespace load.Namespace) (matches found[*object], tooWide bool) {
	candidates := x.candidates(s, namespace)[0]
	if candidates.size() == 0 || candidates.size() > maxCandidates {
		return candidates, candidates.size() > 0
	}
	values := []any{s.labels.Value}
	for _, e := range s.expressions {
		values = append(values, e.Value)
	}
	return cached(&x.cache, selectorKey{fmt.Sprintf("%#v", values), namespace}, func() found[*object] {
		var byAnswer [tree.Yes + 1][]*object
		for o := range itemsOf(candidates.sure) {
			answer := s.selects(x.selects.labelsOf(o))
			byAnswer[answer] = append(byAnswer[answer], o)
		}
		for o := range itemsOf(candidates.unsure) {
			answer := maybe(s.selects(x.selects.labelsOf(o)))
			byAnswer[answer] = append(byAnswer[answer], o)
		}
		return found[*object]{bucketOf(byAnswer[tree.Yes]), bucketOf(byAnswer[tree.Maybe]), candidates.open}
	}), false
}

func bucketOf[T any](items []T) []*bucket[T] {
	if len(items) == 0 {
		return nil
	}
	return []*bucket[T]{{items: items}}
}
