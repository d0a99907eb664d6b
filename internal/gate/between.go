package gate

import (
	"cmp"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/upgrade"
)

// checkBetween runs the rules that need more than one object.
func checkBetween(objects []*manifest.Object, options Options) (links.Result, error) {
	existing, err := loadExisting(options)
	if err != nil {
		return links.Result{}, err
	}
	upgraded := upgrade.Check(objects, existing, options.Namespace)

	result := links.Check(objects, links.Options{
		Level: cmp.Or(options.Links, links.Certain), Namespace: options.Namespace, Outside: options.Outside, Existing: upgraded.Remaining,
	})
	result.Problems = append(result.Problems, upgraded.Problems...)
	result.Pending = result.Pending || upgraded.Pending
	return result, nil
}
