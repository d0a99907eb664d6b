package gate

import (
	"cmp"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
)

// decodeAll decodes the documents and passes each object through inspect. It uses every core, because Terraform only
// waits meanwhile. The result is in the order of the documents.
func decodeAll(documents []*load.Document, inspect func(*load.Object) *manifest.Object) ([]*manifest.Object, error) {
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
					objects[i] = append(objects[i], inspect(o))
				}
			}
		})
	}
	workers.Wait()
	return slices.Concat(objects...), cmp.Or(errs...)
}
