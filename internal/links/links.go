// Package links finds the faults that lie between objects: a name that points at nothing, a key or port that its
// target lacks, a selector that selects no pod.
//
// An input is rarely all that a cluster holds, so plain absence proves little. Each [Level] says what counts as proof,
// and exemptions.go lists what working charts do that looks like a fault. Every rule asks one [index].
package links

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Level says how much evidence a finding needs. Each adds to the one before.
type Level string

const (
	// Certain needs both ends of the link in the input.
	Certain Level = "certain"
	// Likely needs something in the input that nearly is the absent target.
	Likely Level = "likely"
	// Complete takes the user's word that nothing else is in the cluster.
	Complete Level = "complete"
	// Strict reports every reference that does not resolve.
	Strict Level = "strict"
)

// Options say how sure a problem must be, and what exists outside the input.
type Options struct {
	Level Level
	// Namespace is the option of that name. It is known to exist.
	Namespace load.Namespace
	Outside   Outside
	// Existing are the objects in the cluster that the input neither replaces nor deletes.
	Existing []*manifest.Object
}

// Outside holds the names that connect the input to the rest of the cluster.
type Outside struct{}

// Result is what the rules found.
type Result struct {
	Problems report.Report
	// Unchecked lists the missing targets that the level does not report.
	Unchecked report.Report
	// Pending means that an unknown value defers some rule until apply.
	Pending bool
}

// Check returns the problems between the objects.
func Check(objects []*manifest.Object, options Options) Result {
	x := newIndex(objects, options)
	x.checkIdentities()

	// What is spare shows only once every reference and selector has been followed.
	references := x.followReferences()
	x.followSelectors()
	for _, monitor := range x.ofKind["ServiceMonitor.monitoring.coreos.com"] {
		x.checkMonitor(monitor)
	}

	for _, l := range references {
		x.checkLink(l)
	}
	for _, service := range x.ofKind["Service"] {
		x.checkService(service)
	}
	for _, workload := range x.workloads {
		x.checkImmutableLabels(workload)
	}
	for _, statefulSet := range x.ofKind["StatefulSet"] {
		x.checkGoverningService(statefulSet)
	}
	return Result{Problems: x.problems, Pending: x.Pending}
}

// ReadsFields is false for a kind whose fields no rule reads, so that the caller can let go of its large schemas.
func ReadsFields(o *manifest.Object) bool { return o.Kind.Name != "CustomResourceDefinition" }

func warn(code report.Code, format string, args ...any) report.Report {
	return report.One(report.Warning, code, format, args...)
}

func (x *index) add(o *object, path *report.Path, found report.Report) {
	x.problems = append(x.problems, found.At(o.Place(path))...)
}
