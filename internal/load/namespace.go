package load

import "github.com/k8sname/terraform-provider-k8sname/internal/tree"

// Namespace is the namespace of an object. The zero value means that none is given. An unknown namespace is equal only
// to copies of itself.
type Namespace struct {
	Name    string
	unknown *tree.Unknown
}

// NamespaceOf reads a field that names a namespace.
func NamespaceOf(field tree.Node) Namespace {
	if !field.Known() {
		return Namespace{unknown: new(tree.Unknown)}
	}
	return Namespace{Name: field.Text()}
}

// Known is false for a namespace that Terraform will know only at apply.
func (n Namespace) Known() bool { return n.unknown == nil }
