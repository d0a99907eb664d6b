package manifest

import (
	"errors"
	"fmt"
	"maps"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// check decodes the document and checks each object in it.
func (d document) check(options Options) ([]*object, error) {
	var objects []*object
	newObject := func(place string) *object {
		o := &object{version: options.Version, fromHCL: !d.isText(), place: place, source: d.source}
		objects = append(objects, o)
		return o
	}
	var visit func(value any, place string)
	visit = func(value any, place string) {
		root := node{value: value, object: newObject(place)}
		items, isList := root.listItems()
		if !isList {
			root.checkObject(options.Namespace)
		}
		for i, item := range items {
			visit(item, report.Clip(fmt.Sprintf("%s, item %d", place, i+1)))
		}
	}

	values, err := d.decode()
	for _, v := range values {
		if v.value != nil {
			visit(v.value, d.place(v.line))
		}
	}
	if failure, ok := errors.AsType[*syntaxError](err); ok {
		newObject(d.place(failure.line)).problems = report.One(report.Rejected, report.SyntaxError,
			"The document is neither YAML nor JSON: %s. Correct it at or near that line.", failure.reason)
		return objects, nil
	}
	return objects, err
}

// listItems unwraps an array, a List, or a list of one kind, such as a PodList.
func (n node) listItems() (items []any, isList bool) {
	if items, isArray := n.value.([]any); isArray {
		return items, true
	}
	list, _ := n.value.(map[string]any)
	listKind, _ := list["kind"].(string)
	kind, isList := strings.CutSuffix(listKind, "List")
	if _, hasItems := list["items"]; !isList || !hasItems && kind != "" {
		return nil, false
	}

	for _, item := range n.get("items").asList() {
		if fields, ok := item.(map[string]any); ok && kind != "" && fields["kind"] == nil && fields["apiVersion"] == nil {
			fields = maps.Clone(fields)
			fields["kind"], fields["apiVersion"] = kind, list["apiVersion"]
			item = fields
		}
		items = append(items, item)
	}
	return items, true
}
