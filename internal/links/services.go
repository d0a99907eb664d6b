package links

import (
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

func (o *object) isHeadless() tree.Truth { return o.Root.Get("spec.clusterIP").Is("None") }

func (o *object) containerPorts() tree.Set {
	return o.all(o.pod, "spec.containers|initContainers[].ports[].name")
}

func (x *index) checkService(service *object) {
	if service.isTest() {
		return
	}
	servers := slices.DeleteFunc(slices.Clone(service.selection.matches), func(m match) bool { return m.runsToAnEnd() })
	x.checkReleases(service, servers)
	x.findHeadless(service, servers)
	switch {
	case service.selection.open:
	case len(servers) > 0:
		x.checkTargetPorts(service, servers)
	case len(service.selection.matches) == 0 && x.level != Certain:
		x.checkEmptySelection(service)
	}
}

func (x *index) checkReleases(service *object, servers []match) {
	for _, label := range []string{"app.kubernetes.io/instance", "release"} {
		var one *object
		for _, m := range servers {
			release := m.podLabels().Entry(label).Text()
			if release == "" || m.selected != tree.Yes {
				continue
			}
			if one == nil {
				one = m.object
			} else if release != one.podLabels().Entry(label).Text() && together(one.namespace, m.namespace) == tree.Yes {
				x.add(service, service.selection.labels.Path, warn(report.SelectsTwoReleases,
					"This selects the pods of %s and of %s, which differ in the label %s, so each gets the other's traffic.", one.Label, m.Label, label).
					See(m.Place(m.podLabels().Entry(label).Path)).Advise("Add that label to the selector."))
				return
			}
		}
	}
}

// checkTargetPorts finds a named port that no pod has. Charts leave those in for parts that are switched off, so it
// counts only if something uses it, or if the Service has no other port and no other purpose.
func (x *index) checkTargetPorts(service *object, servers []match) {
	ports := service.Root.All("spec.ports[]")
	dead, allDead := make([]tree.Truth, len(ports)), tree.TruthOf(!service.governs)
	at := slices.IndexFunc(servers, func(m match) bool { return m.selected == tree.Yes })
	for i, port := range ports {
		dead[i] = isDead(port.Get("targetPort"), servers)
		allDead = tree.And(allDead, dead[i])
	}
	for i, port := range ports {
		isUsed := tree.Or(service.usedPorts.Holds(port.Get("port")), tree.And(port.Get("name").Is("").Not(), service.usedPorts.Holds(port.Get("name"))))
		if at >= 0 && x.Certainly(tree.And(dead[i], tree.Or(isUsed, allDead))) {
			server, target := servers[at].object, port.Get("targetPort")
			x.add(service, target.Path, warn(report.MissingPort, "No pod that the Service selects has a port named %q, so this port has no endpoints.",
				report.Clip(target.Text())).See(server.Place(nil)).Advise("%s Name one of those, or give a number.", server.describePorts()))
		}
	}
}

func isDead(target tree.Node, servers []match) tree.Truth {
	if isHarmless := tree.Or(isNumber(target), target.Is(sidecarPorts...)); isHarmless != tree.No {
		return isHarmless.Not()
	}
	return tree.Any(servers, func(m match) tree.Truth {
		// An operator adds to the template of a custom resource.
		return tree.And(m.selected, tree.Or(m.containerPorts().Holds(target), tree.TruthOf(m.isCustom())))
	}).Not()
}

func (x *index) checkEmptySelection(service *object) {
	if service.namespace.Name == systemNamespace || !x.Certainly(x.roleMay(labelPods).Not()) {
		return
	}
	labels := service.selection.labels
	isFree := func(o *object) bool { return !o.isSelected && !o.runsToAnEnd() && o.pod.Value != nil }
	near := first(x.named.in(service.namespace, keysOf(append([]string{"Pod"}, workloadKinds...), service.name)...), service.namespace, isFree)
	// A workload that lacks one label is on the list of every other.
	lists := x.podsByLabel.byRarity(service.namespace, labels)
	if near == nil && len(lists) > 1 {
		near = first(slices.Concat(lists[0], lists[1]), service.namespace, func(o *object) bool {
			unmet := unmetLabels(labels, o)
			return isFree(o) && len(unmet) == 1 && o.podLabels().Has(unmet[0]) == tree.No
		})
	}

	const finding = "The Service selects no pod in the input."
	switch {
	case near != nil:
		unmet := unmetLabels(labels, near)
		for i, label := range unmet {
			if has := near.podLabels().Entry(label).Text(); has != "" {
				unmet[i] += " (theirs is " + has + ")"
			}
		}
		x.add(service, labels.Path, warn(report.SelectsNothing, finding+" No Service selects %s, whose pods miss only on %s.", near.Label, list(unmet)).
			See(near.Place(near.podLabels().Path)).Advise("Change one to agree with the other."))
	case x.level == Complete && !x.operatorMayMake(service.namespace):
		x.add(service, labels.Path, warn(report.SelectsNothing, finding).Advise("Correct the selector, or add the workload to the input."))
	}
}

func unmetLabels(selector tree.Node, workload *object) []string {
	labels := workload.podLabels()
	return slices.DeleteFunc(slices.Collect(maps.Keys(selector.Map())), func(label string) bool {
		return labels.Carries(label, selector.Entry(label)) == tree.Yes
	})
}
