package links

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// An exemption is something that working charts do, and that looks like a fault.
type exemption func(*index, *link) tree.Truth

func (x *index) excuses(l *link, exemptions []exemption) tree.Truth {
	return tree.Any(exemptions, func(applies exemption) tree.Truth { return applies(x, l) })
}

func ofTarget(applies func(target *object) tree.Truth) exemption {
	return func(_ *index, l *link) tree.Truth { return tree.Any(l.targets, applies) }
}

var keyExemptions = []exemption{
	// One with no keys is a placeholder, for a job or a person to fill.
	ofTarget(func(o *object) tree.Truth {
		return tree.TruthOf(!slices.ContainsFunc(o.Root.All("data|stringData|binaryData"), func(n tree.Node) bool { return !n.Known() || len(n.Map()) > 0 }))
	}),
	// Kubernetes fills a token's.
	ofTarget(func(o *object) tree.Truth { return o.Root.Get("type").Is("kubernetes.io/service-account-token") }),
	// A controller fills one that is marked for it.
	ofTarget(func(o *object) tree.Truth { return o.isMarked(fillerMarks) }),
	// Another resource of the module, or an ExternalSecret, adds to it.
	func(x *index, l *link) tree.Truth {
		return tree.TruthOf(len(x.named.in(l.namespace, keyOf(dataPatches, l.Name), key{of: dataPatches, unknown: true})) > 0)
	},
	// A program that is told its name may add to it.
	func(x *index, l *link) tree.Truth { return tree.And(x.roleMay(update(l.Kind)), x.isMentioned(l.Name)) },
}

var portExemptions = []exemption{
	// Such a Service is only a DNS name, and any port goes.
	ofTarget(func(o *object) tree.Truth { return o.Root.Get("spec.type").Is("ExternalName") }),
	// ingress-nginx takes a Service's targetPort for its port.
	func(_ *index, l *link) tree.Truth {
		isTargetPort := tree.Any(l.targets, func(o *object) tree.Truth { return o.all(o.Root, "spec.ports[].targetPort").Holds(l.Port) })
		ingress := l.from.Root
		return tree.And(isTargetPort, tree.Or(
			ingress.Get("spec.ingressClassName").Is("nginx"), ingress.Get("metadata.annotations").Entry("kubernetes.io/ingress.class").Is("nginx")))
	},
	isAction,
}

var absenceExemptions = []exemption{
	isBuiltIn,
	isAction,
	// A binding may list spare subjects beside a good one.
	func(_ *index, l *link) tree.Truth {
		return tree.TruthOf(l.Use == manifest.AsSubject && l.from.hasSubject)
	},
	// A program may make a Secret or ConfigMap at run time, if it may create any or is told the name. Nearly every
	// module has an unknown setting, so that is not taken to be the name.
	func(x *index, l *link) tree.Truth {
		if l.Kind != "Secret" && l.Kind != "ConfigMap" {
			return tree.No
		}
		return tree.Or(x.roleMay(create(l.Kind)), tree.TruthOf(x.Certainly(x.isMentioned(l.Name))))
	},
	// A StatefulSet makes a claim of each template for each pod, which a backup job may read.
	func(x *index, l *link) tree.Truth {
		start := strings.TrimRight(l.Name.Text(), "0123456789")
		return tree.TruthOf(l.Kind == "PersistentVolumeClaim" && len(x.named.in(l.namespace, claimsFrom(start), unknownClaims)) > 0)
	},
	// cert-manager makes the Secret of an Ingress that asks for it.
	func(_ *index, l *link) tree.Truth {
		return tree.And(tree.TruthOf(l.Use == manifest.AsCredentials), l.from.isMarked(certificateMarks))
	},
}

// isAction is for the AWS load balancer controller, to which such a backend names an annotation and no Service.
func isAction(_ *index, l *link) tree.Truth {
	return tree.TruthOf(l.Port.Text() == "use-annotation")
}

// systemNamespace has the cluster's own accounts and pods, which no module holds.
const systemNamespace = "kube-system"

// builtIn are the objects that Kubernetes, Istio or OpenShift bring. A last "*" stands for any text.
var builtIn = map[string][]string{
	"ServiceAccount": {"default"},
	"ConfigMap":      {"kube-root-ca.crt", "istio-ca-root-cert", "openshift-service-ca.crt"},
	"Role":           {"extension-apiserver-authentication-reader", "system:*"},
	"ClusterRole":    {"cluster-admin", "admin", "edit", "view", "system:*"},
}

func isBuiltIn(_ *index, l *link) tree.Truth {
	return tree.TruthOf(isListed(builtIn[l.Kind], l.Name.Text()) || l.Kind == "ServiceAccount" && l.namespace.Name == systemNamespace)
}

// fillerMarks are the labels and annotations that ask a generator, injector or replicator for keys.
var fillerMarks = []string{
	"secret-generator.v1.mittwald.de/*", "replicator.v1.mittwald.de/replicate-from", "reflector.v1.k8s.emberstack.com/reflects",
	"service.beta.openshift.io/inject-cabundle", "service.alpha.openshift.io/inject-cabundle", "config.openshift.io/inject-trusted-cabundle",
	"cert-manager.io/*", "sealedsecrets.bitnami.com/*",
}

var certificateMarks = []string{"cert-manager.io/*", "kubernetes.io/tls-acme"}

// controllerLabels are added to pods by their controllers, so no template shows them.
var controllerLabels = []string{
	"statefulset.kubernetes.io/pod-name", "apps.kubernetes.io/pod-index", "controller-revision-hash", "pod-template-hash",
	"pod-template-generation", "job-name", "controller-uid", "batch.kubernetes.io/job-name", "batch.kubernetes.io/controller-uid",
	"batch.kubernetes.io/job-completion-index", "rollouts-pod-template-hash",
}

// sidecarPorts come with the containers that Istio, Linkerd and Dapr inject.
var sidecarPorts = []string{"http-envoy-prom", "linkerd-admin", "linkerd-proxy", "dapr-http", "dapr-grpc", "dapr-internal", "dapr-metrics", "dapr-debug"}

// runsToAnEnd is for the pods of Jobs and tests, which often share a Service's labels and serve nothing.
func (o *object) runsToAnEnd() bool { return o.Kind.Group == "batch" || o.isTest() }

// inertKinds are custom ones from which no operator makes pods, Services or accounts.
var inertKinds = []string{
	"ServiceMonitor.monitoring.coreos.com", "PodMonitor.monitoring.coreos.com", "PrometheusRule.monitoring.coreos.com",
	"HTTPRoute.gateway.networking.k8s.io", "GRPCRoute.gateway.networking.k8s.io", "TLSRoute.gateway.networking.k8s.io",
	"TCPRoute.gateway.networking.k8s.io", "UDPRoute.gateway.networking.k8s.io", "ScaledObject.keda.sh",
	"Certificate.cert-manager.io", "Issuer.cert-manager.io", "ClusterIssuer.cert-manager.io", "VerticalPodAutoscaler.autoscaling.k8s.io",
	"ExternalSecret.external-secrets.io", "SealedSecret.bitnami.com",
}

func isInert(o *object) bool { return slices.Contains(inertKinds, o.kind) }

func isListed(patterns []string, text string) bool {
	return slices.ContainsFunc(patterns, func(pattern string) bool {
		start, isOpen := strings.CutSuffix(pattern, "*")
		return text == pattern || isOpen && strings.HasPrefix(text, start)
	})
}
