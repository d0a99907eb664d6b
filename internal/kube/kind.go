package kube

import (
	"slices"
	"strings"
	"sync"
)

// Kind is a kind of object, or a field that has a rule of its own, such as "container".
type Kind struct {
	Name  string
	Group string
	Scope Scope
	// Rule checks a name of this kind.
	Rule Rule
	// Since is the first version in which a built-in kind is stable, or 0 if it is stable in every supported version.
	Since Version

	plural, short string
}

// Scope says whether the objects of a kind have a namespace.
type Scope int

// The scopes. The scope of a custom kind cannot be looked up offline.
const (
	Namespaced Scope = iota
	ClusterWide
	Custom
	Field
)

// ID is the kind's name, and its group if it has one, such as "Deployment.apps".
func (k Kind) ID() string {
	return strings.TrimSuffix(k.Name+"."+k.Group, ".")
}

// clusterWideCustomKinds are the custom kinds that are known to have no namespace.
var clusterWideCustomKinds = []string{
	"ClusterIssuer.cert-manager.io", "ClusterSecretStore.external-secrets.io", "ClusterExternalSecret.external-secrets.io",
	"GatewayClass.gateway.networking.k8s.io", "NodePool.karpenter.sh",
}

// otherCustomKinds have no name rule. They are listed so that the wrong letter case is reported, and does not skip their checks.
var otherCustomKinds = []string{
	"AppProject.argoproj.io", "Rollout.argoproj.io", "VerticalPodAutoscaler.autoscaling.k8s.io", "SealedSecret.bitnami.com",
	"Issuer.cert-manager.io", "ExternalSecret.external-secrets.io", "SecretStore.external-secrets.io",
	"Gateway.gateway.networking.k8s.io", "ListenerSet.gateway.networking.k8s.io", "ReferenceGrant.gateway.networking.k8s.io",
	"GRPCRoute.gateway.networking.k8s.io", "HTTPRoute.gateway.networking.k8s.io", "TCPRoute.gateway.networking.k8s.io",
	"TLSRoute.gateway.networking.k8s.io", "UDPRoute.gateway.networking.k8s.io",
	"PodMonitor.monitoring.coreos.com", "ServiceMonitor.monitoring.coreos.com",
}

// knownKinds lists the built-in kinds first, then the custom kinds with a name rule, and then the other custom kinds.
var knownKinds = sync.OnceValue(func() []Kind {
	kinds := slices.Clone(BuiltInKinds)
	for _, custom := range operatorKinds {
		kinds = append(kinds, custom.asKind())
	}
	for _, id := range slices.Concat(clusterWideCustomKinds, otherCustomKinds) {
		name, group, _ := strings.Cut(id, ".")
		kinds = append(kinds, Kind{Name: name, Group: group, Scope: Custom, Rule: DNSSubdomain})
	}
	return kinds
})

// IsClusterWide is false for a custom kind whose scope is not known.
func (k Kind) IsClusterWide() bool {
	return k.Scope == ClusterWide || k.Scope == Custom && slices.Contains(clusterWideCustomKinds, k.ID())
}

func builtIn(id, plural, short string, scope Scope, names naming) Kind {
	name, group, _ := strings.Cut(id, ".")
	return Kind{Name: name, Group: group, Scope: scope, Rule: names(name), plural: plural, short: short}
}

func (k Kind) from(first Version) Kind {
	k.Since = first
	return k
}

// GroupOf returns the API group of an apiVersion. It is empty for the core group.
func GroupOf(apiVersion string) string {
	return apiVersion[:max(strings.Index(apiVersion, "/"), 0)]
}

// KindOf returns the kind of a manifest's object. A known kind is found in any letter case.
func KindOf(group, name string) Kind {
	for _, kind := range knownKinds() {
		if kind.Group == group && strings.EqualFold(kind.Name, name) {
			return kind
		}
	}
	if !isCustomGroup(group) {
		// This may be an alpha kind or a newer one, so require only what the API server requires of every name.
		return Kind{Name: name, Group: group, Scope: Custom, Rule: PathSegment}
	}
	return Kind{Name: name, Group: group, Scope: Custom, Rule: DNSSubdomain}
}

// groupsWithoutKinds are built-in groups in which the API server stores no objects by default.
var groupsWithoutKinds = []string{"authentication.k8s.io", "authorization.k8s.io", "internal.apiserver.k8s.io"}

func isServerGroup(group string) bool {
	return slices.Contains(groupsWithoutKinds, group) ||
		slices.ContainsFunc(BuiltInKinds, func(kind Kind) bool { return kind.Group == group })
}

func isCustomGroup(group string) bool {
	return strings.Contains(group, ".") && !isServerGroup(group)
}
