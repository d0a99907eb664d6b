package links

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// checkMonitor finds a ServiceMonitor that selects Services and scrapes none. Charts list the ports of parts that are
// switched off, so one good port is enough.
func (x *index) checkMonitor(monitor *object) {
	spec := monitor.Root.Get("spec")
	found := x.monitored(monitor)
	endpoints := spec.All("endpoints[]")
	// An endpoint with no port goes by the pod's, and Prometheus reads a port as a regular expression.
	scrapes := tree.Any(endpoints, func(endpoint tree.Node) tree.Truth {
		port := endpoint.Get("port")
		return tree.Or(port.Is(""), tree.TruthOf(strings.ContainsAny(port.Text(), ".|[(?")))
	})
	selects := tree.No
	for _, service := range found.matches {
		selects = tree.Or(selects, service.selected)
		for _, endpoint := range endpoints {
			port := endpoint.Get("port")
			scrapes = tree.Or(scrapes, tree.And(service.selected, service.all(service.Root, "spec.ports[].name").Holds(port)))
			if service.selected == tree.Maybe {
				port.Value = tree.Unknown{}
			}
			service.usedPorts.Add(port)
		}
	}
	if len(endpoints) > 0 && !found.open && x.Certainly(tree.And(selects, scrapes.Not())) {
		service := found.matches[slices.IndexFunc(found.matches, func(m match) bool { return m.selected == tree.Yes })]
		x.add(monitor, endpoints[0].Get("port").Path, warn(report.MissingPort,
			"No port that the ServiceMonitor names is on a Service that it selects, such as %s. %s", service.Label, service.describePorts()).
			See(service.Place(service.Root.Get("spec.ports").Path)).Advise("Give one of those by its name."))
	}
}

func (x *index) monitored(monitor *object) (all selection) {
	spec := monitor.Root.Get("spec")
	var namespaces []load.Namespace
	for _, name := range spec.All("namespaceSelector.matchNames[]") {
		namespaces = append(namespaces, load.NamespaceOf(name))
	}
	switch inAny := spec.Get("namespaceSelector.any"); {
	case !inAny.Known():
		namespaces = []load.Namespace{load.NamespaceOf(inAny)}
	case inAny.Text() == "true":
		namespaces = []load.Namespace{anyNamespace}
	case len(namespaces) == 0:
		namespaces = []load.Namespace{monitor.namespace}
	}

	labelsOf := func(service *object) tree.Node { return service.Root.Get("metadata.labels") }
	expressions := spec.All("selector.matchExpressions[]")
	all.open = x.opaque
	for _, namespace := range namespaces {
		if all.open = all.open || len(all.matches) > maxCandidates; len(all.matches) > maxCandidates {
			break
		}
		found := x.servicesByLabel.selects(namespace, spec.Get("selector.matchLabels"), labelsOf)
		all.open = all.open || found.open
		for _, m := range found.matches {
			fails := tree.Any(expressions, func(expression tree.Node) tree.Truth { return labelsOf(m.object).Satisfies(expression).Not() })
			if m.selected = tree.And(m.selected, fails.Not()); m.selected != tree.No {
				all.matches = append(all.matches, m)
			}
		}
	}
	return all
}
