package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDMatch() operation {
	var (
		machines, nodes map[string]string
		matching        providerid.Matching
	)
	return operation{
		name: "provider_id_match", dataSource: "provider_id_match",
		summary: "Pairs a fleet's Machines with its Nodes, and explains each Machine that has none.",
		details: "Each Machine left over is a problem that names the spare Node that it nearly matches, and the cause. An ID held " +
			"twice is a problem too. A Node with no Machine is only listed. A null ID counts as empty.",
		errors: "Both arguments must be maps of texts.",
		arguments: []input{
			collection(&machines, "machines", "A map from each Machine's name to its providerID.", nullsAreEmpty.decodeTextMap),
			collection(&nodes, "nodes", "A map from each Node's name to its providerID.", nullsAreEmpty.decodeTextMap),
		},
		problems: &matching.Problems,
		outputs: []output{
			asTextMap.output(&matching.Matches, "matches", "A map from Machine to Node. Of two Nodes with one ID, it has the first by name."),
			asTextList.output(&matching.UnmatchedMachines, "unmatched_machines", "The Machines with no Node, sorted."),
			asTextList.output(&matching.UnmatchedNodes, "unmatched_nodes", "The Nodes with no Machine, sorted."),
		},
		run: func() error {
			matching = providerid.Match(machines, nodes)
			return nil
		},
	}
}
