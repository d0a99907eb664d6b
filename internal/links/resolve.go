package links

import (
	"slices"
	"sync"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// resolve builds the graph.
func resolve(checked []*manifest.Object, options Options) *graph {
	g := &graph{required: options.Outside.Required}
	existing := g.addObjects(checked, options.Existing)

	open := g.hasUnknownObject || slices.ContainsFunc(options.Existing, isUnknownObject)
	g.targets, g.hints = newIndex[*target](open), newIndex[*object](g.hasUnknownObject)
	for _, s := range []selectable{pods, services} {
		g.labelled[s] = &labelIndex{selects: s, byLabel: newIndex[*object](open), waiting: map[string][]*object{}}
	}
	g.external = newOutsideNames(options.Outside.External, options.Outside.ExternalUnknown)
	if options.Namespace != anyNamespace {
		g.external.add(namespaceKind, nameOf(options.Namespace), manifest.ClusterWide)
	}
	g.uses, g.mentions, g.accounts = sync.OnceValue(g.indexUses), sync.OnceValue(g.collectMentions), sync.OnceValue(g.indexAccounts)

	for _, o := range g.input {
		g.addHints(o)
	}
	g.addReleaseNamespaces()
	for _, o := range slices.Concat(g.objects, existing) {
		g.addTargets(o)
	}
	for _, o := range g.objects {
		g.references, g.selections = append(g.references, o.references()...), append(g.selections, o.selections()...)
		if options.Level == Strict {
			g.references = append(g.references, o.hosts()...)
		}
	}
	g.resolveReferences()
	g.resolveSelections()
	return g
}

func isUnknownObject(o *manifest.Object) bool {
	return o.Purpose == load.WholeObject && (!o.Root.Get("kind").Known() || !o.Root.Get("apiVersion").Known())
}

func (g *graph) addObjects(checked, inCluster []*manifest.Object) (existing []*object) {
	for _, c := range checked {
		o := newObject(c, false)
		if g.input = append(g.input, o); o.kind != "" {
			g.objects = append(g.objects, o)
		}
		g.hasUnknownObject = g.hasUnknownObject || isUnknownObject(c)
	}
	for _, c := range inCluster {
		if c.Kind.Name != "" {
			existing = append(existing, newObject(c, true))
		}
	}
	slices.SortStableFunc(g.objects, compareObjects)
	slices.SortStableFunc(existing, compareObjects)
	return existing
}

func (g *graph) addTargets(o *object) {
	all := o.products()
	if o.name.Is("") != tree.Yes {
		all = append(all, o.asTarget())
	}
	for _, t := range all {
		g.targets.add(t.kind, t.name, t.namespace, t)
	}
	if o.pod.Value != nil && o.isOldReplicaSet() != tree.Yes {
		g.labelled[pods].add(o)
	}
	if o.kind == service {
		g.labelled[services].add(o)
	}
}

// addReleaseNamespaces adds the namespaces that Helm creates with create_namespace.
func (g *graph) addReleaseNamespaces() {
	seen := map[*load.Release]bool{}
	for _, o := range g.input {
		if r := o.Release; r != nil && !seen[r] && r.CreatesNamespace != tree.No && r.Namespace != anyNamespace {
			t := &target{kind: namespaceKind, name: onlyIf(r.CreatesNamespace, nameOf(r.Namespace)), namespace: manifest.ClusterWide, object: o, producer: &producerRow{}}
			g.targets.add(t.kind, t.name, t.namespace, t)
			seen[r] = true
		}
	}
}

func nameOf(namespace load.Namespace) tree.Node {
	return onlyIf(tree.Or(tree.Maybe, tree.TruthOf(namespace.Known())), text(namespace.Name))
}

// find looks a name up among the targets, and among the names that exist outside the input.
func (g *graph) find(r *reference) {
	r.targets = g.targets.lookup(r.kind, r.name, r.namespace)
	if prefix, isNumbered := withoutOrdinal(r.kind, r.name); isNumbered {
		r.targets = r.targets.plus(g.targets.lookup(r.kind, prefix, r.namespace))
	}
	// A wildcard does not hide what the input says about the keys and ports of its own objects.
	if len(r.targets.sure) > 0 {
		r.outside = tree.Or(builtIn().has(r.kind, r.name, r.namespace), g.external.exact.lookup(r.kind, r.name, r.namespace).exists())
	} else {
		r.outside = tree.Or(builtIn().has(r.kind, r.name, r.namespace), g.external.has(r.kind, r.name, r.namespace))
	}
}

func (g *graph) resolveReferences() {
	g.hasGoodSubject = map[*object]tree.Truth{}
	for _, r := range g.references {
		g.find(r)
		g.hasUnknownReference = g.hasUnknownReference || r.applies == tree.Maybe || !r.name.Known() || !r.namespace.Known()
		if r.use() != asSubject {
			continue
		}
		// Users and groups are not objects, so they count as existing.
		known := cached(&g.hasGoodSubject, r.from, func() tree.Truth { return r.from.Root.Strings("subjects[].kind").Has("User", "Group") })
		g.hasGoodSubject[r.from] = tree.Or(known, r.resolved(), isSystem(r.namespace))
	}
}

func (g *graph) indexUses() *index[*reference] {
	uses := newIndex[*reference](g.hasUnknownObject)
	for _, r := range g.references {
		if r.use() != asHost {
			uses.add(r.kind, onlyIf(r.applies, r.name), r.namespace, r)
		}
	}
	return uses
}

func (g *graph) resolveSelections() {
	// The selections that share a result are kept in one bucket, so that each result is walked once.
	shared := map[*bucket[*object]]*bucket[*selection]{}
	g.selectedBy = map[*object]found[*selection]{}
	for _, s := range g.selections {
		s.tooWide = len(s.namespaces) > maxNamespaces
		for _, namespace := range s.namespaces[:min(len(s.namespaces), maxNamespaces)] {
			matches, tooWide := g.labelled[s.row.selects].match(s.selector, namespace)
			s.matches, s.tooWide = s.matches.plus(matches), s.tooWide || tooWide
		}
		for i, result := range slices.Concat(s.matches.sure, s.matches.unsure) {
			if shared[result] == nil {
				shared[result] = new(bucket[*selection])
				g.noteSelected(result.items, shared[result], i < len(s.matches.sure))
			}
			shared[result].items = append(shared[result].items, s)
		}
	}
}

// maxNamespaces bounds the namespaces of one monitor.
const maxNamespaces = 200

func (g *graph) noteSelected(objects []*object, selections *bucket[*selection], isSure bool) {
	for _, o := range objects {
		by := g.selectedBy[o]
		if by.open = g.hasUnknownObject; isSure {
			by.sure = append(by.sure, selections)
		} else {
			by.unsure = append(by.unsure, selections)
		}
		g.selectedBy[o] = by
	}
}
