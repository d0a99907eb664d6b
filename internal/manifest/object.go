// Package manifest finds the names, keys, labels, selectors and references in one object that will not work.
//
// It is not a schema validator. It reads only the fields in its tables (see kinds.go), so an unknown value anywhere
// else does not defer the result, and no other field can leak into a message.
package manifest

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Object is a loaded object, with the results of checking it.
type Object struct {
	*load.Object
	// Kind is zero if apiVersion or kind is missing or unknown.
	Kind kube.Kind
	// Label names the object, such as Deployment/shop/web. Without a name, it is the object's position.
	Label string
	// Namespace is where the object goes: [ClusterWide], or the zero value if nothing says where.
	Namespace load.Namespace
	// UnknownFields are the checked fields that are unknown until apply, in order.
	UnknownFields []*report.Path
}

// Place returns the place of one of the object's fields.
func (o *Object) Place(path *report.Path) report.Place {
	return report.Place{Object: o.Label, Origin: o.Origin, Path: path}
}

// Check adds to the problems of the loaded object, and sets the place of each. The version is 0 if the user gave none.
func Check(loaded *load.Object, version kube.Version) *Object {
	o := &Object{Object: loaded}
	root := field{o.Root, &inspection{
		version: cmp.Or(version, kube.DefaultVersion), converts: o.Converts, problems: o.Problems, unknown: new([]*report.Path),
	}}
	switch {
	case partials[o.Purpose] != nil:
		partials[o.Purpose](root)
	case root.Map() != nil:
		o.Kind = checkObject(root, version)
	case root.isKnown() && root.Value != nil:
		root.add(rejected(report.NotAnObject, "This is not an object with apiVersion, kind and metadata.").
			Advise("To check a file, pass its content with file(path)."))
	}

	o.Namespace = o.namespace()
	o.Label = cmp.Or(o.label(), o.Position)
	o.Pending = o.Pending || root.Pending
	o.UnknownFields = root.unknownFields()

	// Several rows of a table may report the same problem in one field.
	o.Problems = slices.CompactFunc(root.problems.Sorted(), func(a, b report.Problem) bool { return a.Compare(b) == 0 })
	explainPlaceholders(o.Root, o.Problems)
	o.place(o.Problems)
	o.place(o.Unchecked)
	return o
}

// place records that the problems are in this object. A related place stays as it is if it names another object.
func (o *Object) place(problems report.Report) {
	for i := range problems {
		problem := &problems[i]
		problem.Object, problem.Origin = o.Label, o.Origin
		if problem.Related != nil && problem.Related.Origin == nil && problem.Related.Object == "" {
			*problem.Related = o.Place(problem.Related.Path)
		}
	}
}

var typeMeta = with(fields{"apiVersion|kind": required(anyText)})

func checkObject(root field, requested kube.Version) kube.Kind {
	typeMeta(root)
	apiVersion, hasVersion := root.get("apiVersion").text()
	kindName, hasKind := root.get("kind").text()
	root.isSecret = strings.EqualFold(kindName, "Secret")
	if !hasVersion || !hasKind || apiVersion == "" || kindName == "" {
		with(fields{"metadata": labelsAndAnnotations})(root)
		return kube.Kind{}
	}
	kind := kube.KindOf(kube.GroupOf(apiVersion), kindName)
	root.get("kind").add(kind.CheckType(apiVersion, kindName, requested))
	root.builtIn = kind.Scope != kube.Custom

	checkMetadata(root, kind)
	if !root.builtIn && kinds[kind.ID()] == nil {
		customResource(root)
	}
	for _, tables := range []map[string]check{kinds, customKinds} {
		if table, listed := tables[kind.ID()]; listed {
			table(root)
		}
	}
	return kind
}

func (o *Object) label() string {
	metadata := o.Root.Get("metadata")
	name, namespace := cmp.Or(metadata.Get("name").Text(), metadata.Get("generateName").Text()), metadata.Get("namespace").Text()
	if o.Kind.Scope == kube.ClusterWide {
		namespace = ""
	}
	return report.Label(o.Kind.Name, namespace, name)
}
