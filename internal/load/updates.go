package load

import "github.com/k8sname/terraform-provider-k8sname/internal/tree"

// Updates says how a Terraform resource changes an object that is already in the cluster.
type Updates struct {
	// Recreates means that the object is deleted and created again when an immutable field changes.
	Recreates tree.Truth
}

var typedUpdates = Updates{Recreates: tree.Yes}

// updatesOf reads the attributes of a resource that holds a manifest.
func updatesOf(attributes tree.Node) Updates {
	return Updates{Recreates: attributes.Get("force_new").Is("true")}
}
