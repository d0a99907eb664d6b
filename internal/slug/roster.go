package slug

import "github.com/k8sname/terraform-provider-k8sname/internal/report"

// Values maps each input to its label value.
func (l Labeler) Values(inputs []string) (map[string]string, error) {
	return roster(inputs, l.Value)
}

// Names maps each input to its name.
func (n Namer) Names(inputs []string) (map[string]string, error) {
	return roster(inputs, func(input string) (string, error) { return n.Name(input) })
}

// roster refuses a collision rather than resolve it, so that adding one input never renames another.
func roster(inputs []string, single func(string) (string, error)) (map[string]string, error) {
	results := make(map[string]string, len(inputs))
	owners := make(map[string]int, len(inputs))
	for i, input := range inputs {
		result, err := single(input)
		if err != nil {
			return nil, report.RejectIndex("inputs", i, "%s", report.Reason(err))
		}
		if owner, taken := owners[result]; taken && inputs[owner] != input {
			return nil, report.RejectIndex("inputs", i,
				"differs from inputs[%d] and gives the same result: change one of them, or allow a longer name", owner)
		}
		results[input], owners[result] = result, i
	}
	return results, nil
}
