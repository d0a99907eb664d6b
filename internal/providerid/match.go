package providerid

import (
	"cmp"
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Matching pairs a fleet's Machines with its Nodes. Its lists are sorted.
type Matching struct {
	Problems                          report.Report
	Matches                           map[string]string
	UnmatchedMachines, UnmatchedNodes []string
}

// Match takes two maps of name to ID.
func Match(machines, nodes map[string]string) Matching {
	m := Matching{Matches: map[string]string{}}
	machineNames, nodeNames := slices.Sorted(maps.Keys(machines)), slices.Sorted(maps.Keys(nodes))
	machineWithID := m.holders("Machine", machineNames, machines)
	nodeWithID := m.holders("Node", nodeNames, nodes)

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

	spare := indexNodes(m.UnmatchedNodes, nodes)
	for _, machine := range m.UnmatchedMachines {
		m.add("Machine", machine, spare.explain(machine, read(machines[machine])))
	}
	m.Problems.Sorted()
	return m
}

// holders maps each ID to the first that holds it, and reports the others.
func (m *Matching) holders(kind string, names []string, ids map[string]string) map[string]string {
	holders := make(map[string]string, len(names))
	for _, name := range names {
		if first, held := holders[ids[name]]; held {
			m.add(kind, name, report.One(report.Broken, report.DuplicateProviderID, "%s %q has the same providerID.", kind, report.Clip(first)).
				Advise("Delete the stale one, or correct the ID."))
		} else if ids[name] != "" {
			holders[ids[name]] = name
		}
	}
	return holders
}

func (m *Matching) add(kind, name string, found report.Report) {
	place := report.Place{Object: kind + "/" + report.Clip(name), Path: report.PathOf("spec.providerID")}
	m.Problems = append(m.Problems, found.At(place)...)
}

// nodeIndex finds a near miss without trying every Node. A key keeps only its first Node, so a shared one costs nothing.
type nodeIndex struct {
	byName map[string]*spareNode
	// byCloud has one Node for each writer of the cloud.
	byCloud map[string][]*spareNode
	// For each near miss, the Nodes by each of its two keys.
	byOne, byOther []map[string]*spareNode
}

type spareNode struct {
	name string
	id   *reading
}

func indexNodes(names []string, ids map[string]string) nodeIndex {
	index := nodeIndex{byName: make(map[string]*spareNode, len(names)), byCloud: map[string][]*spareNode{}}
	for _, name := range names {
		node := &spareNode{name, read(ids[name])}
		index.byName[name] = node
		sameWriter := func(other *spareNode) bool { return other.id.writer == node.id.writer }
		if cloud := node.id.cloud; cloud != "" && !slices.ContainsFunc(index.byCloud[cloud], sameWriter) {
			index.byCloud[cloud] = append(index.byCloud[cloud], node)
		}
	}
	for _, miss := range nearMisses {
		byOne, byOther := map[string]*spareNode{}, map[string]*spareNode{}
		for _, name := range slices.Backward(names) {
			node := index.byName[name]
			one, other := miss.keys(node.id)
			byOne[one], byOther[other] = node, node
		}
		delete(byOne, "")
		delete(byOther, "")
		index.byOne, index.byOther = append(index.byOne, byOne), append(index.byOther, byOther)
	}
	return index
}

func (index nodeIndex) explain(machine string, id *reading) report.Report {
	if id.visible == "" {
		return withoutNode("The Machine has no providerID (empty).").Advise("Check that its infrastructure is ready.")
	}
	if node := index.nearest(machine, id); node != nil {
		return node.unlike(id, "The near miss is")
	}
	for _, node := range index.byCloud[id.cloud] {
		if node.id.writer != id.writer {
			return node.unlike(id, "It may belong to a spare one, such as")
		}
	}
	return withoutNode("No Node has this providerID, or one like it.").Advise("Check that the machine has joined the cluster.")
}

func (n *spareNode) unlike(id *reading, introduction string) report.Report {
	why := explain(id, n.id)
	return withoutNode("No Node has this providerID. %s Node %q (%s). %s", introduction, report.Clip(n.name), why.Cause, why.Finding).
		Advise("%s", why.Fix)
}

func withoutNode(format string, args ...any) report.Report {
	return report.One(report.Broken, report.MachineWithoutNode, format, args...)
}

// nearest prefers a Node on the same machine, then the Machine's namesake, and then one that only shares its id.
func (index nodeIndex) nearest(machine string, id *reading) *spareNode {
	namesake := index.byName[machine]
	for i, miss := range nearMisses {
		one, other := miss.keys(id)
		if node := cmp.Or(index.byOther[i][one], index.byOne[i][other]); node != nil {
			if miss.SameMachine != nil && *miss.SameMachine {
				return node
			}
			return cmp.Or(namesake, node)
		}
	}
	return namesake
}
