// Package links finds the problems between objects: a name that points at nothing, a key or port that its target lacks,
// a selector that selects no pod. It works in three steps.
//
//  1. Collect. Tables say which fields are references (references.go, selectors.go), and which objects make a controller
//     create others (producers.go).
//  2. Resolve. Each reference is looked up once, and is found, missing or unknown until apply. The result is a [graph].
//  3. Run the [rules], which only read the graph. They are in the files named rule_*.go.
//
// The input is rarely all that a cluster holds. A fact (facts.go) proves that something missing does no harm, and applies
// at every [Level]. A guess (guesses.go) only makes that plausible. It does not apply to a typo, or at [Strict].
//
// A problem is reported only if it holds for every value that the unknown values could take.
package links

import (
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Level says how much evidence is needed to report a missing target. Each level includes the ones before it.
type Level string

const (
	// Certain checks keys and ports where both ends are in the input.
	Certain Level = "certain"
	// Likely also reports a missing target that is a typo or a near miss.
	Likely Level = "likely"
	// Complete also reports a missing target that no guess explains.
	Complete Level = "complete"
	// Strict makes no guesses: a reference resolves, or it is reported.
	Strict Level = "strict"
)

// Levels lists the levels in order.
var Levels = []Level{Certain, Likely, Complete, Strict}

func (l Level) includes(other Level) bool {
	return slices.Index(Levels, l) >= slices.Index(Levels, other)
}

// Options say how sure a problem must be, and what exists outside the input.
type Options struct {
	Level Level
	// Namespace is the option of that name. It is known to exist.
	Namespace load.Namespace
	Outside   Outside
	// Existing are the objects in the cluster that the input neither replaces nor deletes.
	Existing []*manifest.Object
}

// Result is what the rules found.
type Result struct {
	Problems report.Report
	// Unchecked lists the missing targets that the level does not report.
	Unchecked report.Report
	// Pending means that Problems may change at apply, and UncheckedPending that Unchecked may.
	Pending, UncheckedPending bool
}

// rules only read the graph, so each of them can run alone, and their order does not matter.
var rules = []func(*graph, *results){
	duplicateObjects, duplicateReleases,
	missingObjects, missingNamespaces, missingRequired, missingGrants,
	missingKeys, missingPorts, missingTargetPorts, missingMonitorPorts,
	emptySelections, selectsTwoReleases,
	hookOrder, ordinaryGoverningService, unscalableTargets, versionsInSelectors,
}

// Check returns the problems between the objects.
func Check(objects []*manifest.Object, options Options) Result {
	g, out := resolve(objects, options), &results{level: options.Level}
	for _, rule := range rules {
		rule(g, out)
	}
	return Result{out.problems, out.unchecked, out.Pending, out.Pending || out.uncheckedPending}
}

// DropSchemas frees the large part of a CustomResourceDefinition, which no rule between objects reads.
func DropSchemas(o *manifest.Object) {
	if spec := o.Root.Get("spec").Map(); spec != nil && o.Kind.Name == "CustomResourceDefinition" {
		root := maps.Clone(o.Root.Map())
		spec = maps.Clone(spec)
		delete(spec, "versions")
		root["spec"], o.Root.Value = spec, root
	}
}
