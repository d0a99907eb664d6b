// Package typed turns a resource of the official Kubernetes provider into the object that the provider will send.
//
// Such a resource spells fields in snake case, holds every block in a list, and names repeated blocks in the singular:
// spec[0].container[0].volume_mount[1] is spec.containers[0].volumeMounts[1]. A function is not told a resource's type,
// so the names of the attributes identify the kind.
package typed

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Resource is a converted resource.
type Resource struct {
	Purpose Purpose
	// Object has the API's field names, without the attributes that are not set. It may have fields that the API does not know.
	Object map[string]any

	root *node
}

// Purpose says how a resource's object is to be read.
type Purpose uint8

// The purposes.
const (
	// Whole is an object that the server stores.
	Whole Purpose = iota
	// Patch changes an object that something else created. It holds the name of that object and the changes.
	Patch
	// Release is a helm_release.
	Release
)

// Knows reports whether a shape is that of a known resource. A shape is the attribute names of the first two levels of
// a type, as in "spec" and "spec.selector".
func Knows(shape []string) bool {
	_, known := kindOf(shape)
	return known
}

// IsHelmRelease reports whether a shape is that of a helm_release.
func IsHelmRelease(shape []string) bool { return helmRelease.matches(shape) }

// Convert converts a resource, if it [Knows] its shape.
func Convert(attributes map[string]any, shape []string) (Resource, bool) {
	kind, known := kindOf(shape)
	if !known {
		return Resource{}, false
	}
	root := convertBlock(attributes, "", nil)
	if kind.name != "" {
		root.fields["apiVersion"], root.fields["kind"] = &node{value: kind.apiVersion}, &node{value: kind.name}
	}
	if kind.reshape != nil {
		kind.reshape(root)
	}
	return Resource{kind.purpose, root.plain().(map[string]any), root}, true
}

// SourcePath converts a path in the object to the path in the configuration. It stops at a block that is not set.
func (r Resource) SourcePath(path *report.Path) *report.Path {
	at, steps := r.root, path.Steps()
	for len(steps) > 0 && at.follow(steps[0]) != nil {
		at, steps = at.follow(steps[0]), steps[1:]
	}
	if len(steps) == 0 {
		return at.origin
	}
	// Inside a map or a list of plain values, the two paths are the same.
	switch step := steps[0]; step.Step {
	case report.ToKey:
		return at.origin.Key(step.Name)
	case report.ToHiddenKey:
		return at.origin.HiddenKey(step.Name, int(step.Position))
	case report.ToIndex:
		return at.origin.Index(int(step.Position))
	default:
		return at.origin
	}
}
