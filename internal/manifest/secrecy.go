package manifest

import (
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var secretKeys = discreetly(keys(kube.ConfigKey), kube.ConfigKey)

var quoteValues = &report.Fix{Advice: "Correct it or, if it is the end of the value before it, put that value in quotes."}

// discreetly checks a map, and keeps the invalid keys that may be secrets out of what is found. One unquoted comma in
// YAML makes the rest of a value a key with no value of its own. In a Secret, no invalid key is shown.
func discreetly(c check, rule kube.Rule) check {
	return func(f field) {
		before := len(f.problems)
		c(f)
		var sorted []string
		for i := before; i < len(f.problems); i++ {
			problem := &f.problems[i]
			if problem.Path == f.Path {
				continue
			}
			key := problem.Path.Name
			if !f.isSecret && f.Map()[key] != nil || rule(key, f.version).Valid() {
				continue
			}
			if sorted == nil {
				sorted = slices.Sorted(maps.Keys(f.Map()))
			}
			rank, _ := slices.BinarySearch(sorted, key)
			problem.Path = f.Path.HiddenKey(key, rank+1)
			if problem.Code != report.NotText && problem.Code != report.WrongType {
				problem.Finding = "This key is invalid. As it may be part of a secret, only its rank among the sorted keys is shown."
				problem.Fix, problem.Excess = quoteValues, 0
			}
		}
	}
}
