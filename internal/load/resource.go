package load

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load/typed"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Resource is a Terraform object that has an id, as nearly every resource and data source does.
type Resource struct {
	Attributes map[string]any
	// Shape holds the attribute names of the first two levels of its type, as in "spec" and "spec.selector".
	Shape []string
}

// isPlainMap is true for a wrapper, and for an object or a map of manifests that happens to have an id.
func (r Resource) isPlainMap() bool {
	if typed.Knows(r.Shape) {
		return false
	}
	_, isWrapper := findWrapper(r.Attributes)
	id, _ := r.Attributes["id"].(string)
	if isWrapper || slices.Contains(r.Shape, "apiVersion") || strings.ContainsAny(id, "{\n") {
		return true
	}
	// A map of manifests never holds a single word or a number. A new resource may have only nulls and an unknown id.
	isNew := r.Attributes["id"] == tree.Unknown{}
	for _, value := range r.Attributes {
		if value != "" && isSetting(value) == tree.Yes && (value != nil || isNew) {
			return false
		}
	}
	return !slices.Contains(r.Shape, "metadata.name")
}

func (d *Document) convert(resource Resource) *Object {
	o := d.newObject(d.describe(0))
	converted, known := typed.Convert(resource.Attributes, resource.Shape)
	if !known {
		o.Problems = report.One(report.Rejected, report.NotAnObject,
			"This is a data source or resource of a type that cannot be checked. You can pass the resources of the official "+
				"Kubernetes provider, data.kubernetes_resources, helm_release, helm_template and kubectl_manifest.").
			Advise("Leave it out, or pass the attribute that holds its manifest.")
		return o
	}

	o.Root.Value, o.Purpose, o.SourcePath = converted.Object, converted.Purpose, converted.SourcePath
	switch o.Purpose {
	case typed.Patch:
		o.Position = cmp.Or(label(o.Root.Get("kind").Text(), o.Root.Get("metadata")), o.Position)
	case typed.Release:
		o.Position, o.SourcePath = cmp.Or(label("helm_release", o.Root), o.Position), nil
	case typed.Whole:
		o.Updates = typedUpdates
	}
	return o
}

// label names a patch or a release like an object, as in Deployment/shop/web.
func label(kind string, metadata tree.Node) string {
	return report.Label(kind, metadata.Get("namespace").Text(), metadata.Get("name").Text())
}
