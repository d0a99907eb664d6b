// Package gate runs the checks on a manifest in order: load, check each object, check links, ignore, find line numbers.
package gate

import (
	"cmp"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Result is what the checks found in a manifest.
type Result struct {
	Problems report.Report
	Objects  int
	// Pending means that an unknown value defers some check until apply. The problems are certain, but more may follow.
	Pending bool
	// UncheckedPending means that [Result.Unchecked] may change at apply, even if the problems cannot.
	UncheckedPending bool

	unchecked rawUnchecked
}

// Check accepts the same input as [load.Gather]. It returns an error only for a bad call, such as an input over a limit.
func Check(input any, options Options) (Result, error) {
	documents, err := load.Gather(input)
	if err != nil {
		return Result{}, err
	}
	objects, err := decodeAll(documents, func(o *load.Object) *manifest.Object { return checkOne(o, options) })
	if err != nil {
		return Result{}, err
	}
	loaded := make([]*load.Object, len(objects))
	for i, o := range objects {
		loaded[i], o.Origin.Order = o.Object, i
	}

	between, err := checkBetween(objects, options)
	if err != nil {
		return Result{}, err
	}
	result := Result{Pending: between.Pending || options.AnyVersion || !options.Namespace.Known()}
	found, unchecked := []report.Report{between.Problems}, between.Unchecked
	for _, o := range objects {
		if o.Root.Map() != nil {
			result.Objects++
		}
		if options.Links == links.Strict {
			requireRenderedChart(o)
		}
		result.Pending = result.Pending || o.Pending
		unchecked = append(append(unchecked, o.Unchecked...), unknownValuesOf(o)...)
		found, o.Problems = append(found, o.Problems), nil
	}
	result.UncheckedPending = slices.ContainsFunc(unchecked, isUnknownValue)
	// The rules between objects do not say which value they wait for. Usually it is already in the list.
	if between.Pending && !result.UncheckedPending {
		unchecked = append(unchecked, waitingRule)
	}
	result.UncheckedPending = result.UncheckedPending || between.UncheckedPending
	result.unchecked = rawUnchecked{unchecked, loaded, options.Ignore}

	problems := slices.Concat(found...)
	useSourcePaths(problems, loaded)
	result.Problems = problems.Without(options.Ignore).Sorted()
	locate(result.Problems, loaded)
	markAmbiguous(objects)
	adviseShorterReleases(result.Problems, objects)
	explainCauses(result.Problems, loaded)
	return result, nil
}

func checkOne(loaded *load.Object, options Options) (o *manifest.Object) {
	loaded.DefaultNamespace = cmp.Or(loaded.DefaultNamespace, options.Namespace)
	if options.AnyVersion {
		again := *loaded
		again.Problems, again.Unchecked = slices.Clone(loaded.Problems), nil
		o = manifest.Check(loaded, kube.NewestVersion)
		o.Problems = o.Problems.Shared(manifest.Check(&again, kube.OldestVersion).Problems)
	} else {
		o = manifest.Check(loaded, options.Version)
	}
	links.DropSchemas(o)
	return o
}
