// Package manifest finds the names, keys, labels, selectors and references in Kubernetes objects that will not work.
//
// It is no schema validator. It reads only the fields in its tables (see kinds.go), so an unknown value anywhere
// else does not hold the verdict up, and nothing else can leak into a message.
//
// A manifest is a tree of map[string]any, []any, string, json.Number, bool, nil and [Unknown].
package manifest

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Unknown stands for a value that Terraform will know only at apply.
type Unknown struct{}

// Options say where the objects are going. The zero value is the default version and the namespace "default".
type Options struct {
	Version   kube.Version
	Namespace string
}

// Result is the verdict on a manifest.
type Result struct {
	Problems report.Report
	Objects  int
	// Partial means that a checked field is unknown. The problems hold whatever it turns out to be, but more may follow.
	Partial bool
}

// Check takes YAML or JSON text, an object, or a collection of these. Its errors are bad calls, such as a passed limit.
func Check(manifest any, options Options) (Result, error) {
	options.Version = cmp.Or(options.Version, kube.DefaultVersion)
	options.Namespace = cmp.Or(options.Namespace, "default")

	documents, err := gather(manifest)
	if err != nil {
		return Result{}, err
	}

	objects, err := checkAll(documents, options)
	if err != nil {
		return Result{}, err
	}

	var result Result
	owners := map[identity]*object{}
	for _, o := range objects {
		if first, taken := owners[o.identity]; taken {
			o.duplicates(first)
		} else if o.identity != (identity{}) {
			owners[o.identity] = o
		}
		result.add(o)
	}
	// Several rows of a table may pass through one field of the wrong type.
	result.Problems = slices.CompactFunc(result.Problems.Sorted(), func(a, b report.Problem) bool { return a.Compare(b) == 0 })
	return result, nil
}

// checkAll uses every core, as Terraform only waits meanwhile. The order of documents decides the result all the same.
func checkAll(documents []document, options Options) ([]*object, error) {
	objects, errs := make([][]*object, len(documents)), make([]error, len(documents))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(documents)) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < len(documents); i = int(next.Add(1) - 1) {
				if objects[i], errs[i] = documents[i].check(options); errs[i] != nil {
					next.Store(int64(len(documents)))
				}
			}
		})
	}
	workers.Wait()
	return slices.Concat(objects...), cmp.Or(errs...)
}

func (r *Result) add(o *object) {
	if o.counts {
		r.Objects++
	}
	r.Partial = r.Partial || o.unknowns > 0
	for _, problem := range o.problems {
		problem.Object = cmp.Or(o.label, o.place)
		if o.source != "" {
			problem.Finding += " Source: " + o.source
		}
		r.Problems = append(r.Problems, problem)
	}
}
