package load

import "github.com/k8sname/terraform-provider-k8sname/internal/tree"

// Namespace is where an object goes. The zero value says nothing. One that is not yet known equals only its copies.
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
