package kube

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// This file has the rules of operators' kinds that depend on an object's spec, or are about one of its fields.

// PrometheusName is the rule for a Prometheus with that many shards.
func PrometheusName(shards int) Rule {
	return sharded("Prometheus.monitoring.coreos.com", "prometheus", shards)
}

// PrometheusAgentName is the rule for a PrometheusAgent with that many shards, which as a DaemonSet has none.
func PrometheusAgentName(shards int, isDaemonSet bool) Rule {
	const id = "PrometheusAgent.monitoring.coreos.com"
	if isDaemonSet {
		return operatorKindOf(id).demanding(labels("its pods"))
	}
	return sharded(id, "prom-agent", shards)
}

func sharded(id, prefix string, shards int) Rule {
	if shards <= 1 {
		return operatorKindOf(id).check
	}
	return operatorKindOf(id).demanding(makesStatefulSet(fmt.Sprintf("%s-<name>-shard-%d", prefix, shards-1)))
}

// ApplicationName is the rule for an Argo CD Application, whose name may be that of a Helm release too.
func ApplicationName(namesRelease bool) Rule {
	kind := operatorKindOf("Application.argoproj.io")
	if namesRelease {
		return kind.demanding(makes(helmRelease, "Helm release", "<name>"))
	}
	return kind.demanding(trackingLabel)
}

// ScaledObjectName is the rule for a ScaledObject, which may give its autoscaler a name of its own.
func ScaledObjectName(namesAutoscaler bool) Rule {
	kind := operatorKindOf("ScaledObject.keda.sh")
	if namesAutoscaler {
		return kind.demanding(labels("its autoscaler"))
	}
	return kind.check
}

func (k operatorKind) demanding(demands ...demand) Rule {
	k.demands = demands
	return k.check
}

var (
	trackingLabel = mayMake(LabelValue, "the tracking label")

	// Earlier releases take the longer name, and are still in use.
	defaultAutoscaler = demand{
		rule: makes(LabelValue, "", "keda-hpa-<name>").rule, severity: report.Warning, derived: true,
		otherwise: "refuses the autoscaler's default name `keda-hpa-<name>`",
	}.from("2.20")
)

// The rules of fields of operators' kinds.
var (
	// AutoscalerName is the rule for the name that a ScaledObject gives its HorizontalPodAutoscaler.
	AutoscalerName = Rule(fitsKEDA).Then(dnsSubdomain.rule("The autoscaler's name", useObjectName("dns_label")).breaks("KEDA cannot create the autoscaler"))
	RevisionName   = dns1035Label.rule("The revision's name", advice("Change it, or leave it out and Knative makes one."))
	SecretName     = dnsSubdomain.rule("The Secret's name", useObjectName("Secret"))
)

// CommonName checks that of a cert-manager Certificate.
func CommonName(name string, _ Version) report.Report {
	const limit = 64
	if len(name) <= limit {
		return nil
	}
	return report.One(report.Rejected, report.TooLong, "The common name has %d bytes, and cert-manager takes %d.", len(name), limit).
		Over(len(name) - limit).Advise("Leave it out, and list the host in dnsNames.")
}

// NodeSetName is the rule for the name of an Elasticsearch's set of that many nodes.
func NodeSetName(cluster string, count int) Rule {
	fix := advice(`Choose a short word, such as "default" or "hot".`)
	return dnsSubdomain.upTo(23).rule("The node set's name", fix).Then(func(name string, _ Version) report.Report {
		var found report.Report
		// ECK keeps room for a revision's hash and a pod's ordinal.
		limit := maxBeforeLabel - len("-es-") - len(strconv.Itoa(count))
		if length := len(cluster) + len(name); length > limit {
			found = report.One(report.Rejected, report.DerivedTooLong,
				"The names of the cluster and this node set have %d characters together, and with this count ECK takes %d.", length, limit).
				Over(length - limit).Advise("Shorten either.")
		}
		if strings.Contains(name, ".") {
			found = append(found, report.One(report.Broken, report.DerivedInvalid,
				`The node set's name has a ".", so ECK cannot make its Service and StatefulSet.`).WithFix(fix)...)
		}
		return found
	})
}

func fitsKEDA(autoscaler string, _ Version) report.Report {
	excess := len(autoscaler) - labelValue.limit
	if excess <= 0 {
		return nil
	}
	return report.One(report.Rejected, report.TooLong, "The autoscaler's name has %d characters, and KEDA 2.20 and later rejects more than %d.",
		len(autoscaler), labelValue.limit).Over(excess).WithFix(useObjectName("dns_label"))
}

// NodePoolLabelKey rejects the label keys that Karpenter's CRD reserves, both as labels and as requirements.
func NodePoolLabelKey(key string, _ Version) report.Report {
	domain, _, _ := strings.Cut(key, "/")
	if key == "karpenter.sh/capacity-type" || key != "kubernetes.io/hostname" && !strings.HasSuffix(domain, "karpenter.sh") {
		return nil
	}
	return report.One(report.Rejected, report.ReservedName, "Karpenter reserves this label key, so the API server rejects the NodePool.").
		Advise("Remove the key, or use one in your own domain.")
}
