// Package gate takes a manifest one way through the checks: load, check each object, link, ignore, locate.
package gate

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Result is the verdict on a manifest.
type Result struct {
	Problems report.Report
	Objects  int
	// Pending means that something that matters is unknown. The problems hold whatever it turns out to be, but more may follow.
	Pending bool
}

// Check takes what [load.Gather] does. Its errors are bad calls, such as a passed limit.
func Check(input any, options Options) (Result, error) {
	documents, err := load.Gather(input)
	if err != nil {
		return Result{}, err
	}
	objects, err := checkAll(documents, options)
	if err != nil {
		return Result{}, err
	}

	between, err := checkBetween(objects, options)
	if err != nil {
		return Result{}, err
	}
	result := Result{Pending: between.Pending || options.AnyVersion || !options.Namespace.Known()}
	found := []report.Report{between.Problems}
	for i, o := range objects {
		if o.Root.Map() != nil {
			result.Objects++
		}
		found, result.Pending = append(found, o.Problems), result.Pending || o.Pending
		o.Origin.Order, o.Problems = i, nil
	}

	problems := slices.Concat(found...)
	useSourcePaths(problems, objects)
	result.Problems = problems.Without(options.Ignore).Sorted()
	locate(result.Problems, objects)
	blameReleases(result.Problems, objects)
	return result, nil
}

// checkAll uses every core, as Terraform only waits meanwhile. The order of documents decides the result all the same.
func checkAll(documents []*load.Document, options Options) ([]*manifest.Object, error) {
	objects, errs := make([][]*manifest.Object, len(documents)), make([]error, len(documents))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(documents)) {
		workers.Go(func() {
			for i := int(next.Add(1) - 1); i < len(documents); i = int(next.Add(1) - 1) {
				var loaded []*load.Object
				if loaded, errs[i] = documents[i].Objects(); errs[i] != nil {
					next.Store(int64(len(documents)))
				}
				for _, o := range loaded {
					objects[i] = append(objects[i], checkOne(o, options))
				}
			}
		})
	}
	workers.Wait()
	return slices.Concat(objects...), cmp.Or(errs...)
}

func checkOne(loaded *load.Object, options Options) (o *manifest.Object) {
	loaded.DefaultNamespace = cmp.Or(loaded.DefaultNamespace, options.Namespace)
	if options.AnyVersion {
		again := *loaded
		again.Problems = slices.Clone(loaded.Problems)
		o = manifest.Check(loaded, kube.NewestVersion)
		o.Problems = o.Problems.Shared(manifest.Check(&again, kube.OldestVersion).Problems)
	} else {
		o = manifest.Check(loaded, cmp.Or(options.Version, kube.DefaultVersion))
	}
	if !links.ReadsFields(o) {
		o.Root.Value = map[string]any{"metadata": o.Root.Get("metadata").Value}
	}
	return o
}
