package provider

import "github.com/k8sname/terraform-provider-k8sname/internal/providerid"

func providerIDMatch() operation {
	var (
		machines, nodes map[string]string
		result          providerid.MatchResult
	)
	return operation{
		name: "provider_id_match", dataSource: "provider_id_match",
		summary: "Pairs Cluster API Machines with Nodes by providerID, and explains why a Machine has no Node.",
		details: "Each Machine without a Node is a problem. Where possible, the message names the closest Node, says which ID is wrong, " +
			"and says where that ID is set. A duplicate ID is also a problem. A Node without a Machine is only listed, so the result " +
			"is valid if `machines` is empty. A null ID counts as empty.",
		errors: "Both arguments must be maps of strings.",
		arguments: []input{
			collection(&machines, "machines", "A map from each Machine's name to its providerID.", nullsAreEmpty.decodeStringMap),
			collection(&nodes, "nodes", "A map from each Node's name to its providerID.", nullsAreEmpty.decodeStringMap),
		},
		problems: &result.Problems,
		outputs: []output{
			asStringMap.output(&result.Matches, "matches", "A map from Machine to Node. If two Nodes have the same ID, the first by name is used."),
			asStringList.output(&result.UnmatchedMachines, "unmatched_machines", "The Machines without a Node, sorted."),
			asStringList.output(&result.UnmatchedNodes, "unmatched_nodes", "The Nodes without a Machine, sorted."),
		},
		run: func() error {
			result = providerid.Match(machines, nodes)
			return nil
		},
	}
}
