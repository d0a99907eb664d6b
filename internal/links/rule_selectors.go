package links

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// emptySelections reports a selector that selects nothing.
func emptySelections(g *graph, out *results) {
	for _, s := range g.selections {
		if empty := tree.And(s.needed, s.isEmpty().Not(), s.matches.exists().Not()); empty != tree.No && !s.tooWide {
			checkEmpty(g, out, s, tree.And(empty, g.mayGetLabels(s).Not()))
		}
	}
}

// mayGetLabels asks whether a controller or another resource adds labels that the selector needs.
func (g *graph) mayGetLabels(s *selection) tree.Truth {
	if s.row.selects == services {
		return tree.Any(s.namespaces, func(n load.Namespace) tree.Truth { return g.hint(labelPatches, n) })
	}
	staged := property[*target]{"staged labels", func(t *target, keys *nameSet) {
		for _, labels := range t.object.Root.All(rolloutLabels) {
			keys.addKeys(labels)
		}
	}}
	return tree.Any(s.keys(), func(key string) tree.Truth { return g.targets.all(rollout, s.from.Namespace).has(staged, text(key)) })
}

func checkEmpty(g *graph, out *results, s *selection, empty tree.Truth) {
	missing := gap{from: s.from, path: s.at.Path, code: report.SelectsNothing, missing: empty, since: Strict}
	where := ""
	if len(s.namespaces) == 1 {
		where = inNamespace(s.namespaces[0])
	}
	missing.what = fmt.Sprintf("The input has no %s%s that matches this selector.", s.row.selects, where)
	if s.from.kind == service {
		missing.since = Complete
	}

	var near *object
	var how string
	if empty == tree.Yes && out.level.includes(Likely) {
		out.Pending = out.Pending || g.labelled[s.row.selects].hasUnknown
		near, how = g.labelTypoOf(s)
		missing.isTypo = near != nil
	}
	if !missing.isTypo {
		if s.row.typosOnly && empty == tree.Yes {
			return
		}
		// The labels of an external object are not known, so the selector may match them.
		isExternal := tree.Any(s.namespaces, func(n load.Namespace) tree.Truth { return g.external.hasAny(s.row.selects.kinds(), n) })
		missing.missing = tree.And(empty, isExternal.Not())
		if missing.missing == tree.Yes && out.level.includes(Likely) {
			guesses := emptySelectionGuesses
			if near, how = g.unselectedNearMiss(out, s); near != nil {
				missing.since, guesses = Likely, selectorGuesses
			}
			missing.guess = explain(g, out, guesses, s)
		}
	}
	if !out.reports(missing) {
		return
	}

	if near != nil {
		out.add(s.from, s.at.Path, missing.problem(how).See(near.place(s.row.selects.labelsOf(near).Path)).Advise("Correct the selector or the labels."))
		return
	}
	candidates := g.labelled[s.row.selects].every(s.namespaces[0]).search(objectNames, (*nameSet).around, s.from.name.Text())
	entry := entryFor(s.row.selects.kind(), s.namespaces[0], s.from.name.Text())
	out.add(s.from, s.at.Path, missing.problem(sentence("The closest names there are %s.", quotedList(closest(s.from.name.Text(), candidates)))).
		Advise(`Correct the selector, or add what it selects to the input. If that exists outside the input, add "%s" to the option external.`, entry))
}

var objectNames = property[*object]{"names", func(o *object, names *nameSet) { names.Add(o.name) }}

func (g *graph) labelTypoOf(s *selection) (near *object, how string) {
	for _, namespace := range s.namespaces {
		switch typo := g.labelled[s.row.selects].typoIn(s.selector, namespace); {
		case typo == nil:
		case typo.wanted.key != typo.right.key:
			return typo.selected, fmt.Sprintf("The key %s looks like a typo of %s.", quoted(typo.wanted.key), quoted(typo.right.key))
		default:
			return typo.selected, fmt.Sprintf("The value of %s looks like a typo of %s.", quoted(typo.wanted.key), quoted(typo.right.value))
		}
	}
	return nil, ""
}
