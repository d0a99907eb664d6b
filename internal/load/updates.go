package load

import "github.com/k8sname/terraform-provider-k8sname/internal/tree"

// Updates says how a Terraform resource changes an object that is already in the cluster.
//
// Two settings of helm_release are absent on purpose. force_update sends a PUT instead of a PATCH, which the API server
// validates in the same way. replace only lets Helm reuse the name of a failed or uninstalled release.
type Updates struct {
	// Recreates means that the object is deleted and created again when an immutable field changes.
	Recreates tree.Truth
	// TakesOwnership means that Helm adopts an object that does not belong to the release.
	TakesOwnership tree.Truth
	// ShowsPart means that the input has only some of the release's objects, so Helm does not delete the others.
	ShowsPart tree.Truth
}

var typedUpdates = Updates{Recreates: tree.Yes}

// updatesOf reads the attributes of a resource that holds a manifest.
func updatesOf(attributes tree.Node) Updates {
	return Updates{
		Recreates:      attributes.Get("force_new").Is("true"),
		TakesOwnership: attributes.Get("take_ownership").Is("true"),
		ShowsPart:      attributes.Get("show_only").LongerThan(0),
	}
}
