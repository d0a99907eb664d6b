package links

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/glob"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// This file finds the near misses of a missing service account.

// unboundAccount finds a service account whose token a pod mounts, and which no binding names.
func unboundAccount(g *graph, r *reference) (*target, tree.Truth) {
	const setting = "automountServiceAccountToken"
	return g.targets.all(serviceAccount, r.namespace).first("unbound", func(t *target) tree.Truth {
		byDefault := t.object.Root.Get(setting).Is("false").Not()
		tokenMounted := g.uses().lookup(serviceAccount, t.name, t.namespace).any(fmt.Sprint("token ", byDefault), func(user *reference) tree.Truth {
			own := user.from.podSpec().Get(setting)
			return tree.And(tree.TruthOf(user.use() == asAccount), tree.Or(own.Is("true"), tree.And(own.Is(""), byDefault)))
		})
		return tree.And(g.isUnused(t, asSubject), tokenMounted)
	})
}

// component reads the labels that say which part of which application an object is. It is nil if one is unknown.
func component(o *object) []string {
	var values []string
	for _, keys := range [][]string{{"app"}, {"app.kubernetes.io/name"}, {"app.kubernetes.io/component", "component"}} {
		value := ""
		for _, key := range keys {
			own, ofPods := o.Root.Get("metadata.labels").Entry(key), o.podLabels().Entry(key)
			if !own.Known() || !ofPods.Known() {
				return nil
			}
			value = cmp.Or(value, own.Text(), ofPods.Text())
		}
		values = append(values, value)
	}
	return values
}

func componentName(values []string) tree.Node {
	if values == nil {
		return unknown
	}
	return text(glob.Join(values...))
}

func (g *graph) indexAccounts() *index[*target] {
	accounts := newIndex[*target](g.hasUnknownObject)
	for _, o := range g.objects {
		if o.kind == serviceAccount {
			accounts.add("", componentName(component(o)), o.Namespace, o.asTarget())
		}
	}
	return accounts
}

// accountOfWorkload finds the only service account whose labels do not contradict the workload's. If it has none of
// those labels, its name must be similar to the workload's or to the missing one.
func accountOfWorkload(g *graph, r *reference) (*target, tree.Truth) {
	own := component(r.from)
	if own == nil || !r.from.name.Known() {
		return nil, tree.Maybe
	}
	var agreeing found[*target]
	for _, app := range slices.Compact([]string{own[0], ""}) {
		for _, name := range slices.Compact([]string{own[1], ""}) {
			for _, part := range slices.Compact([]string{own[2], ""}) {
				agreeing = agreeing.plus(g.accounts().lookup("", componentName([]string{app, name, part}), r.namespace))
			}
		}
	}
	switch {
	case count(agreeing.sure) > 1 || agreeing.exists() == tree.No:
		return nil, tree.No
	case len(agreeing.unsure) > 0 || agreeing.open:
		return nil, tree.Maybe
	}
	t, accountName := agreeing.one(), new(nameSet)
	accountName.Add(t.name)
	isRelated := cmp.Or(component(t.object)...) != "" || len(accountName.similar(r.name.Text())) > 0 || len(accountName.similar(r.from.name.Text())) > 0
	return t, tree.And(tree.TruthOf(isRelated), g.isUnused(t, asAccount))
}
