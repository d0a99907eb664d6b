package manifest

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Reference is a field that names another object. The row that checks the field emits it, for package links.
type Reference struct {
	Use Use
	// Kind is built in, or empty for what no object can be, such as a user.
	Kind string
	// Namespace is absent for the object's own.
	Name, Namespace tree.Node
	// Keys and Port are what it needs of its target, if anything.
	Keys []tree.Node
	Port tree.Node
	// Needed says whether anything misses the target if it is absent.
	Needed tree.Truth
}

// Use is what a reference wants its target for.
type Use uint8

// The uses.
const (
	// AsContent is a Secret, ConfigMap or claim that a pod reads.
	AsContent Use = iota
	// AsCredentials is a Secret for pulling images or ending TLS, which a cluster often brings itself.
	AsCredentials
	AsAccount
	AsSubject
	AsRole
	AsBackend
	AsScaleTarget

	// Uses counts them.
	Uses
)

// The words of this file wrap a row's check. They read in silence: whether an unknown matters is for the links to say.

func (f field) refer(r Reference) {
	if r.Name.Is("") != tree.Yes {
		f.references = append(f.references, r)
	}
}

// reads is for a map that has a name in the given field, and may have keys and be optional.
func reads(kind, name string, c check) check {
	return all(c, func(f field) {
		f.refer(Reference{Use: AsContent, Kind: kind, Name: f.Get(name), Keys: f.All("key", "items[].key"), Needed: f.Get("optional").Is("true").Not()})
	})
}

// usesSecret is for a name whose Secret is put to use, and may well be absent.
func usesSecret(c check) check {
	return all(c, func(f field) { f.refer(Reference{Use: AsContent, Kind: "Secret", Name: f.Node}) })
}

// credentials is for the name of a Secret for pulling images or ending TLS.
func credentials(c check) check {
	return all(c, func(f field) { f.refer(Reference{Use: AsCredentials, Kind: "Secret", Name: f.Node, Needed: tree.Yes}) })
}

// neededIf is for references that matter only on a condition.
func neededIf(condition tree.Truth, c check) check {
	return func(f field) {
		before := len(f.references)
		c(f)
		for i := before; i < len(f.references); i++ {
			f.references[i].Needed = tree.And(f.references[i].Needed, condition)
		}
	}
}

// calls is for a map that names a Service, and has its port at the pattern, or else means the given one.
func calls(port string, otherwise any, c check) check {
	return all(c, func(f field) {
		r := Reference{Use: AsBackend, Kind: "Service", Name: f.Get("name"), Namespace: f.Get("namespace"), Needed: tree.Yes}
		r.Port = tree.Node{Value: otherwise, Path: f.Path}
		for _, given := range slices.Backward(f.All(port)) {
			if given.Is("", "0") != tree.Yes {
				r.Port = given
			}
		}
		f.refer(r)
	})
}

const httpsPort = json.Number("443")

func grants(f field) {
	f.refer(Reference{Use: AsRole, Kind: f.Get("kind").Text(), Name: f.Get("name"), Needed: f.Get("kind").Is("Role", "ClusterRole")})
}

func binds(f field) {
	r := Reference{Use: AsSubject, Name: f.Get("name"), Namespace: f.Get("namespace"), Needed: f.Get("kind").Is("ServiceAccount")}
	if r.Needed != tree.No {
		r.Kind = "ServiceAccount"
	}
	f.refer(r)
}

// scales is for an autoscaler's target, whose kind is found in any letter case.
func scales(defaultKind string) check {
	return func(f field) {
		kind, apiVersion := f.Get("kind"), f.Get("apiVersion")
		r := Reference{Use: AsScaleTarget, Name: f.Get("name"), Needed: apiVersion.Is("", "v1", "apps/v1")}
		if !kind.Known() {
			r.Needed = tree.And(r.Needed, tree.Maybe)
		}
		for _, workload := range []string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "DaemonSet"} {
			if strings.EqualFold(workload, cmp.Or(kind.Text(), defaultKind)) || !kind.Known() {
				r.Kind = workload
				f.refer(r)
			}
		}
	}
}

// customReferences holds, for each custom kind whose references are followed, where they are.
var customReferences = map[string]check{
	"HTTPRoute.gateway.networking.k8s.io": routeBackends,
	"GRPCRoute.gateway.networking.k8s.io": routeBackends,
	"TLSRoute.gateway.networking.k8s.io":  routeBackends,
	"TCPRoute.gateway.networking.k8s.io":  routeBackends,
	"UDPRoute.gateway.networking.k8s.io":  routeBackends,
	"ScaledObject.keda.sh":                func(f field) { scales("Deployment")(f.get("spec.scaleTargetRef")) },
}

func routeBackends(route field) {
	for _, backend := range route.All("spec.rules[].backendRefs[]") {
		if isService := tree.And(backend.Get("group").Is(""), backend.Get("kind").Is("", "Service")); isService != tree.No {
			neededIf(isService, calls("port", nil, all()))(route.at(backend))
		}
	}
}
