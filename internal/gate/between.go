package gate

import (
	"cmp"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
)

// checkBetween runs the rules that need more than one object.
func checkBetween(objects []*manifest.Object, options Options) (links.Result, error) {
	return links.Check(objects, links.Options{Level: cmp.Or(options.Links, links.Certain), Namespace: options.Namespace, Outside: options.Outside}), nil
}
