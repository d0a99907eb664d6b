package load

import "github.com/k8sname/terraform-provider-k8sname/internal/tree"

// Release is a Helm release. All the objects of one rendered chart point to the same Release.
type Release struct {
	Name      tree.Node
	Namespace Namespace
	// CreatesNamespace is Helm's --create-namespace.
	CreatesNamespace tree.Truth
	// HooksHidden means that the input leaves out the chart's hooks and crds/ files, so the release may create more objects.
	HooksHidden bool
}

// KnownName is empty for a nil release, and for a name that is unknown until apply.
func (r *Release) KnownName() string {
	if r == nil {
		return ""
	}
	return r.Name.Text()
}
