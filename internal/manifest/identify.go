package manifest

import (
	"cmp"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
)

// Identify finds an object's kind, namespace and label. Unlike [Check], it checks nothing and collects no references.
func Identify(loaded *load.Object) *Object {
	o := &Object{Object: loaded}
	if apiVersion, kind := o.Root.Get("apiVersion").Text(), o.Root.Get("kind").Text(); apiVersion != "" && kind != "" {
		o.Kind = kube.KindOf(kube.GroupOf(apiVersion), kind)
	}
	o.Namespace = o.namespace()
	o.Label = cmp.Or(o.label(), o.Position)
	return o
}
