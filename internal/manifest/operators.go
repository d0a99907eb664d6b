package manifest

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// customKinds holds the checked fields of custom kinds, besides their metadata.
var customKinds = map[string]check{
	"Certificate.cert-manager.io":                spec(with(fields{"secretName": ifSet(kube.SecretName), "commonName": optional(kube.CommonName)})),
	"Elasticsearch.elasticsearch.k8s.elastic.co": all(nodeSets, unique("spec.nodeSets[].name")),
	"HelmRelease.helm.toolkit.fluxcd.io":         spec(with(fields{"releaseName": ifSet(kube.FluxReleaseName)})),
	"NodePool.karpenter.sh":                      spec(with(fields{"template.metadata.labels": nodePoolLabels})),
	"Pooler.postgresql.cnpg.io":                  namedUnlikeCluster,
	"Service.serving.knative.dev":                with(fields{"spec.template.metadata.name": optional(kube.RevisionName)}, revisionPrefix),

	"Gateway.gateway.networking.k8s.io":     listenerHosts,
	"ListenerSet.gateway.networking.k8s.io": listenerHosts,
	"GRPCRoute.gateway.networking.k8s.io":   routeHosts,
	"HTTPRoute.gateway.networking.k8s.io":   routeHosts,
	"TLSRoute.gateway.networking.k8s.io":    routeHosts,
}

var (
	listenerHosts = with(fields{"spec.listeners[].hostname": ifSet(kube.WildcardHost)})
	routeHosts    = with(fields{"spec.hostnames[]": ifSet(kube.WildcardHost)})

	// The kind's schema has a pattern for the values, and none for the keys.
	nodePoolLabels = all(unenforced(report.Broken, "Karpenter makes no node from the pool", keys(kube.LabelKey)), values(always(kube.LabelValue)))
)

func nodeSets(cluster field) {
	cluster.visit("spec.nodeSets[]", func(set field) {
		oneOf(each(counts(set.Get("count")), func(count int) check {
			return with(fields{"name": ifSet(kube.NodeSetName(cluster.Get("metadata.name").Text(), count))})
		}))(set)
	})
}

func namedUnlikeCluster(pooler field) {
	name, cluster := pooler.get("metadata.name"), pooler.Get("spec.cluster.name")
	if pooler.Certainly(tree.And(name.Is("").Not(), name.Equals(cluster))) {
		name.add(rejected(report.DuplicateName, "CloudNativePG refuses a Pooler with the name of its Cluster.").
			See(report.Place{Path: cluster.Path}).Advise(`Add a suffix, such as "-pooler".`))
	}
}

func revisionPrefix(service field) {
	name, revision := service.Get("metadata.name"), service.get("spec.template.metadata.name")
	if service.Certainly(tree.And(name.Is("").Not(), revision.Is("").Not())) && !strings.HasPrefix(revision.Text(), name.Text()+"-") {
		revision.add(rejected(report.NameMismatch, "A revision's name must start with the Service's name and a hyphen.").
			Advise("Change it, or leave it out and Knative makes one."))
	}
}

// operatorNames gives the rules that a kind's name may be under, going by what is known of its spec.
var operatorNames = map[string]func(spec tree.Node) []kube.Rule{
	"Application.argoproj.io": func(spec tree.Node) []kube.Rule {
		return each(answers(tree.Any(applicationSources(spec), namesRelease)), kube.ApplicationName)
	},
	"Prometheus.monitoring.coreos.com": func(spec tree.Node) []kube.Rule {
		return each(counts(spec.Get("shards")), kube.PrometheusName)
	},
	"PrometheusAgent.monitoring.coreos.com": func(spec tree.Node) []kube.Rule {
		return slices.Concat(each(answers(spec.Get("mode").Is("DaemonSet")), func(isDaemonSet bool) []kube.Rule {
			return each(counts(spec.Get("shards")), func(shards int) kube.Rule { return kube.PrometheusAgentName(shards, isDaemonSet) })
		})...)
	},
	"ScaledObject.keda.sh": func(spec tree.Node) []kube.Rule {
		return each(answers(spec.Get("advanced.horizontalPodAutoscalerConfig.name").Is("").Not()), kube.ScaledObjectName)
	},
}

// applicationSources follows Argo CD, which ignores "source" beside "sources".
func applicationSources(spec tree.Node) []tree.Node {
	if sources := spec.All("sources[]"); len(sources) > 0 {
		return sources
	}
	return spec.All("source")
}

func namesRelease(source tree.Node) tree.Truth {
	isHelm := tree.Or(source.Get("chart").Is("").Not(), source.Get("helm").Present())
	return tree.And(isHelm, source.Get("helm.releaseName").Is(""))
}
