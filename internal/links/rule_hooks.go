package links

import (
	"cmp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// hookOrder reports a pre-install hook that needs an object which Helm creates only later. Helm waits for a Job or a Pod
// to finish, so the first install hangs.
func hookOrder(g *graph, out *results) {
	if !out.level.includes(Likely) {
		return
	}
	for _, r := range g.references {
		if r.from.kind != job && r.from.kind != pod || r.use() != asContent && r.use() != asAccount {
			continue
		}
		waits := tree.And(r.needed, r.from.runsOn("pre-install"), r.targets.exists(), r.outside.Not())
		if waits == tree.No || r.targets.size() > maxCandidates {
			continue
		}
		inTime := r.targets.ask(func(b *bucket[*target]) tree.Truth {
			return tree.Any(b.items, func(t *target) tree.Truth { return existsBefore(t.object, r.from) })
		})
		if out.Certainly(tree.And(waits, inTime.Not())) {
			late := r.targets.one()
			out.add(r.from, r.name.Path, late.see(warn(report.HookOrder,
				"This pre-install hook needs the %s %s, but Helm creates that only after the hook has finished, so the first install hangs.",
				kindName(r.kind), quoted(r.name.Text()))).
				Advise("Make %s a pre-install hook too, with a lower %s than this one.", late.object.Label, hookWeightKey))
		}
	}
}

// existsBefore is No only for an object of the hook's own release that is not an earlier hook.
func existsBefore(o, hook *object) tree.Truth {
	isSameInstall := o.Release == hook.Release && (o.Release != nil || o.Input == hook.Input)
	if o == hook || o.exists || !isSameInstall {
		return tree.Yes
	}
	return tree.And(o.runsOn("pre-install"), runsBefore(o, hook))
}

// runsBefore follows Helm, which sorts hooks by weight, then by name, and then by kind with Jobs and Pods last.
func runsBefore(a, b *object) tree.Truth {
	order, known := compareWeights(a, b)
	if !known || order == 0 && (!a.name.Known() || !b.name.Known()) {
		return tree.Maybe
	}
	return tree.TruthOf(cmp.Or(order, strings.Compare(a.name.Text(), b.name.Text())) <= 0)
}
