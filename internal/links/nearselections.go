package links

import (
	"fmt"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// unselectedNearMiss finds the object that the selector probably means: one with the same name as the selecting object.
// For a Service, it may also be a workload that lacks just one key. No other Service may select it then.
func (g *graph) unselectedNearMiss(f *findings, s *selection) (near *object, how string) {
	isFree := func(o *object) tree.Truth {
		if s.from.kind != service {
			return tree.And(tree.TruthOf(!o.exists && (o.pod.Value != nil || o.kind == service)), o.isActive())
		}
		hasService := g.selectedBy[o].any("Service", func(other *selection) tree.Truth {
			return tree.And(tree.TruthOf(other.from.kind == service), other.needed, other.isEmpty().Not())
		})
		return tree.And(tree.TruthOf(!o.exists && o.pod.Value != nil), o.servesTraffic(), hasService.Not())
	}

	var sameName found[*target]
	for _, namespace := range s.namespaces {
		for _, kind := range s.row.selects.kinds() {
			sameName = sameName.plus(g.targets.lookup(kind, s.from.name, namespace))
		}
	}
	if t, answer := sameName.first("free for "+s.from.kind, func(t *target) tree.Truth { return isFree(t.object) }); f.Certainly(answer) {
		return t.object, fmt.Sprintf("%s has the same name, but %s.", t.object.Label, s.differences(t.object))
	}

	// A workload that lacks one label is among the candidates for every other label.
	if lists := g.labelled[pods].candidates(s.selector, s.from.Namespace); s.from.kind == service && len(lists) > 1 {
		for _, list := range lists[:2] {
			for _, b := range list.sure {
				for _, o := range b.items[:min(len(b.items), maxCandidates)] {
					if lacksOne := s.lacksOneKey(o.podLabels()); lacksOne != tree.No && f.Certainly(tree.And(lacksOne, isFree(o))) {
						return o, fmt.Sprintf("%s has no Service and nearly matches, but %s.", o.Label, s.differences(o))
					}
				}
			}
		}
	}
	return nil, ""
}

// lacksOneKey asks whether the labels match the selector, except that one key is absent.
func (s selector) lacksOneKey(labels tree.Node) tree.Truth {
	absent, others := 0, tree.Yes
	for key, wanted := range s.labels.Map() {
		if value := (tree.Node{Value: wanted}); value.Known() && labels.Has(key) == tree.No {
			absent++
		} else {
			others = tree.And(others, labels.Carries(key, value))
		}
	}
	return tree.And(tree.TruthOf(absent == 1), others)
}

// differences completes a sentence about an object that the selector does not select.
func (s *selection) differences(o *object) string {
	labels := s.row.selects.labelsOf(o)
	var parts []string
	for _, key := range s.keys() {
		if has := labels.Entry(key); labels.Has(key) == tree.No {
			parts = append(parts, quoted(key)+" is missing")
		} else if has.Equals(s.labels.Entry(key)) == tree.No {
			parts = append(parts, quoted(key)+" is "+quoted(has.Text()))
		}
	}
	whose := map[selectable]string{pods: "the labels of its pods", services: "its labels"}[s.row.selects]
	if len(parts) == 0 {
		return whose + " do not meet the matchExpressions"
	}
	return "in " + whose + ", " + strings.Join(parts[:min(len(parts), 5)], " and ")
}
