package load

import (
	"fmt"
	"maps"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// unpack appends the objects in a value: the value itself, or the items of an array, a List or a typed list such as PodList.
func (d *Document) unpack(objects []*Object, p *piece, n tree.Node, position string) []*Object {
	o := d.newObject(position)
	items, itemKind := n, ""
	if kind, isList := strings.CutSuffix(n.Get("kind").Text(), "List"); isList && (kind == "" || n.Has("items") != tree.No) {
		items, itemKind = n.Get("items"), kind
	} else if n.List() == nil {
		if d.isKustomization(n) {
			o.Unchecked = skippedKustomization()
			return append(objects, o)
		}
		o.Root.Value, o.piece, o.path, o.InCRDFolder = d.withOverrideNamespace(n), p, n.Path, d.inCRDFolder(n)
		if n.Value == nil {
			o.Root.Value = "" // A null item is a problem, and a root with no value is never checked.
		}
		d.findCause(o)
		return append(objects, o)
	}

	if !items.Known() {
		return d.unpack(objects, p, items, position)
	}
	if items.List() == nil && items.Value != nil {
		o.piece, o.path = p, n.Path
		o.Problems = report.One(report.Rejected, report.WrongType, "This must be a list.").
			At(report.Place{Path: report.PathOf("items")}).Advise("Check its indentation and brackets.")
		return append(objects, o)
	}
	for i, item := range items.List() {
		if fields, ok := item.(map[string]any); ok && itemKind != "" && fields["kind"] == nil && fields["apiVersion"] == nil {
			item = with(with(fields, "kind", itemKind), "apiVersion", n.Map()["apiVersion"])
		}
		objects = d.unpack(objects, p, tree.Node{Value: item, Path: items.Path.Index(i)}, report.Clip(fmt.Sprintf("%s, item %d", position, i+1)))
	}
	return objects
}

// inCRDFolder must guess for a CRD with no source. Helm names a file of crds/ only above its first document, and
// helm_template then reorders the documents.
func (d *Document) inCRDFolder(n tree.Node) bool {
	if d.chartFile == "" {
		return d.afterSource && n.Get("kind").Value == "CustomResourceDefinition"
	}
	return crdFile.MatchString(d.chartFile)
}

func (d *Document) withOverrideNamespace(n tree.Node) any {
	if metadata := n.Get("metadata").Map(); metadata != nil && d.overrideNamespace != nil {
		return with(n.Map(), "metadata", with(metadata, "namespace", d.overrideNamespace))
	}
	return n.Value
}

func with(fields map[string]any, name string, value any) map[string]any {
	fields = maps.Clone(fields)
	fields[name] = value
	return fields
}
