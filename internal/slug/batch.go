package slug

import "github.com/k8sname/terraform-provider-k8sname/internal/report"

// Values maps each input to its label value.
func (l Labeler) Values(inputs []string) (map[string]string, error) {
	return batch(inputs, l.Value)
}

// Names maps each input to its name.
func (n Namer) Names(inputs []string) (map[string]string, error) {
	return batch(inputs, func(input string) (string, error) { return n.Name(input) })
}

// batch rejects a collision instead of resolving it, so that adding one input never renames another.
func batch(inputs []string, single func(string) (string, error)) (map[string]string, error) {
	results := make(map[string]string, len(inputs))
	owners := make(map[string]int, len(inputs))
	for i, input := range inputs {
		result, err := single(input)
		if err != nil {
			return nil, report.RejectIndex("inputs", i, "%s", report.Reason(err))
		}
		if owner, taken := owners[result]; taken && inputs[owner] != input {
			return nil, report.RejectIndex("inputs", i,
				"and inputs[%d] are different, but produce the same result. Indexes start at 0, and a set is counted in sorted order. "+
					"Change one of the two inputs, or allow a longer result with max_length", owner)
		}
		results[input], owners[result] = result, i
	}
	return results, nil
}
