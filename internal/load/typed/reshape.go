package typed

import (
	"encoding/json"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// reshapes are for the blocks, by name, that differ from the API's by more than spelling.
var reshapes = map[string]func(*place){
	"metadata":  generatedName,
	"spec":      loadBalancerClass,
	"backend":   serviceBackend,
	"projected": spreadSources,
}

// generatedName takes an unknown name beside a prefix for one that was left out, so that the prefix is checked in full.
func generatedName(metadata *place) {
	if name := metadata.field("name"); name.isUnknown() && isText(metadata.field("generateName").value) {
		name.value = nil
	}
}

// loadBalancerClass is sent for one type of Service alone.
func loadBalancerClass(spec *place) {
	switch class, serviceType := spec.field("loadBalancerClass"), spec.field("type"); {
	case class.value == nil:
	case serviceType.isUnknown():
		class.value = tree.Unknown{}
	case serviceType.value != "LoadBalancer":
		class.value = nil
	}
}

// serviceBackend converts the backend of kubernetes_ingress, which predates networking.k8s.io/v1.
func serviceBackend(backend *place) {
	if backend.fields["serviceName"] == nil {
		return
	}
	port, purpose := backend.take("servicePort"), "name"
	if _, isNumber := port.value.(json.Number); isNumber {
		purpose = "number"
	}
	backend.fields["service"] = &place{origin: backend.origin, fields: map[string]*place{
		"name": backend.take("serviceName"),
		"port": {origin: port.origin, fields: map[string]*place{purpose: port}},
	}}
}

func defaultBackend(ingress *place) {
	if spec := ingress.field("spec"); spec.fields["backend"] != nil {
		spec.fields["defaultBackend"] = spec.take("backend")
	}
}

// spreadSources gives each projection a source of its own, as the API wants. One sources block may hold many.
func spreadSources(projected *place) {
	sources := projected.field("sources")
	var spread []*place
	for _, source := range sources.items {
		if source.fields == nil {
			spread = append(spread, source)
		}
		for _, name := range []string{"secret", "configMap", "downwardAPI", "serviceAccountToken"} {
			field := source.field(name)
			projections := field.items
			if field.fields != nil || field.value != nil {
				projections = []*place{field}
			}
			for _, projection := range projections {
				spread = append(spread, &place{origin: source.origin, fields: map[string]*place{name: projection}})
			}
		}
	}
	sources.items = spread
}

// secretData renames the two maps as the provider does. Write-only keys cannot be seen, so a Secret that may have some
// shows none at all, and no key is missed in it.
func secretData(secret *place) {
	text, binary := secret.take("data"), secret.take("binaryData")
	if secret.field("dataWoRevision").value == nil && secret.field("binaryDataWoRevision").value == nil {
		secret.fields["stringData"], secret.fields["data"] = text, binary
	}
}
