package manifest

import (
	"math"
	"slices"
	"strconv"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A rule may depend on a field that is unknown. Then every rule that the field may choose is tried.

// answers are those that a question may have at apply.
func answers(t tree.Truth) []bool {
	return map[tree.Truth][]bool{tree.No: {false}, tree.Maybe: {false, true}, tree.Yes: {true}}[t]
}

// counts is a known number, or the least and the most that an unknown one may be.
func counts(n tree.Node) []int {
	if !n.Known() {
		return []int{0, math.MaxInt32}
	}
	count, _ := strconv.ParseInt(n.Text(), 10, 32)
	return []int{int(count)}
}

func each[Choice, Outcome any](choices []Choice, outcome func(Choice) Outcome) (outcomes []Outcome) {
	for _, choice := range choices {
		outcomes = append(outcomes, outcome(choice))
	}
	return outcomes
}

// oneOf is [whichever] for any number of checks, and waits only if they differ.
func oneOf(checks []check) check {
	return func(f field) {
		trial := func(c check) report.Report {
			apart := inspection{version: f.version, converts: f.converts, builtIn: f.builtIn}
			c(field{f.Node, &apart})
			return apart.problems.Sorted()
		}
		chosen := checks[0]
		for _, other := range checks[1:] {
			if !slices.EqualFunc(trial(checks[0]), trial(other), func(a, b report.Problem) bool {
				return a.Compare(b) == 0 && a.Message() == b.Message()
			}) {
				chosen = whichever(chosen, other)
			}
		}
		chosen(f)
	}
}
