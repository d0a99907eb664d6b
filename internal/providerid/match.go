package providerid

import (
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// MatchResult pairs Machines with Nodes. Its lists are sorted.
type MatchResult struct {
	Problems                          report.Report
	Matches                           map[string]string
	UnmatchedMachines, UnmatchedNodes []string
}

// Match pairs each Machine with the Node that has the same ID. Both arguments map a name to an ID.
func Match(machines, nodes map[string]string) MatchResult {
	m := MatchResult{Matches: map[string]string{}}
	machineNames, nodeNames := slices.Sorted(maps.Keys(machines)), slices.Sorted(maps.Keys(nodes))
	machineWithID := m.indexByID("Machine", machineSource, machineNames, machines)
	nodeWithID := m.indexByID("Node", nodeSource, nodeNames, nodes)

	for _, machine := range machineNames {
		if node, found := nodeWithID[machines[machine]]; found {
			m.Matches[machine] = node
		} else {
			m.UnmatchedMachines = append(m.UnmatchedMachines, machine)
		}
	}
	for _, node := range nodeNames {
		if _, found := machineWithID[nodes[node]]; !found || nodeWithID[nodes[node]] != node {
			m.UnmatchedNodes = append(m.UnmatchedNodes, node)
		}
	}

	unmatched := indexNodes(m.UnmatchedNodes, nodes)
	for _, machine := range m.UnmatchedMachines {
		m.add("Machine", machine, unmatched.explain(machine, normalize(machines[machine])))
	}
	m.Problems.Sorted()
	return m
}

// indexByID maps each ID to the first object that has it, and reports the other objects as duplicates.
func (m *MatchResult) indexByID(kind, source string, names []string, ids map[string]string) map[string]string {
	nameWithID := make(map[string]string, len(names))
	for _, name := range names {
		if first, found := nameWithID[ids[name]]; found {
			m.add(kind, name, report.One(report.Broken, report.DuplicateProviderID, "%s %q has the same providerID.", kind, report.Clip(first)).
				Advise("If one of the two is no longer in use, delete it. Otherwise one ID is wrong. %s", source))
		} else if ids[name] != "" {
			nameWithID[ids[name]] = name
		}
	}
	return nameWithID
}

func (m *MatchResult) add(kind, name string, problems report.Report) {
	place := report.Place{Object: kind + "/" + report.Clip(name), Path: report.PathOf("spec.providerID")}
	m.Problems = append(m.Problems, problems.At(place)...)
}
