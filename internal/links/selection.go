package links

import (
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// selection is what a selector may select.
type selection struct {
	// labels are the selector's entries that an object's own labels can show.
	labels  tree.Node
	matches []match
	// open means that it may select more than the matches, for all that the input tells.
	open bool
}

type match struct {
	*object
	selected tree.Truth
}

var anyLabels, unknownLabels = key{of: " any"}, key{unknown: true}

func (s shelf) putByLabels(o *object, labels tree.Node) {
	if s.put(o, anyLabels); !labels.Known() {
		s.put(o, unknownLabels)
	}
	for label, value := range labels.Map() {
		s.put(o, keyOf(label, tree.Node{Value: value}))
	}
}

// byRarity lists, for each known entry of a selector, the objects that may have it. The shortest list comes first.
func (s shelf) byRarity(namespace load.Namespace, labels tree.Node) (lists [][]*object) {
	for _, label := range slices.Sorted(maps.Keys(labels.Map())) {
		if value := labels.Entry(label); value.Known() {
			lists = append(lists, s.in(namespace, keyOf(label, value), key{of: label, unknown: true}, unknownLabels))
		}
	}
	if len(lists) == 0 {
		return [][]*object{s.in(namespace, anyLabels)}
	}
	slices.SortStableFunc(lists, func(a, b []*object) int { return len(a) - len(b) })
	return lists
}

// selects finds the objects of a namespace that have the labels, as labelsOf reads them.
func (s shelf) selects(namespace load.Namespace, labels tree.Node, labelsOf func(*object) tree.Node) selection {
	candidates := s.byRarity(namespace, labels)[0]
	found := selection{labels: labels, open: len(candidates) > maxCandidates}
	for _, o := range candidates {
		selected, has := tree.And(together(namespace, o.namespace), labels.Present()), labelsOf(o)
		if labels.Value == nil {
			selected = together(namespace, o.namespace)
		}
		for label, wanted := range labels.Map() {
			selected = tree.And(selected, has.Carries(label, tree.Node{Value: wanted}))
		}
		if selected != tree.No {
			found.matches = append(found.matches, match{o, selected})
		}
	}
	return found
}

// followSelectors finds each Service's pods.
func (x *index) followSelectors() {
	for _, service := range x.ofKind["Service"] {
		selector := service.Root.Get("spec.selector")
		if selector.Known() {
			shown := maps.Clone(selector.Map())
			maps.DeleteFunc(shown, func(label string, _ any) bool { return slices.Contains(controllerLabels, label) })
			selector.Value = shown
		}
		if len(selector.Map()) == 0 || service.Root.Get("spec.type").Is("ExternalName") != tree.No {
			service.selection.open = true
			continue
		}
		service.selection = x.podsByLabel.selects(service.namespace, selector, (*object).podLabels)
		service.selection.open = service.selection.open || x.opaque
		for _, m := range service.selection.matches {
			m.isSelected = true
		}
	}
}
