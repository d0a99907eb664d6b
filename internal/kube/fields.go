package kube

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	netutils "k8s.io/utils/net"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// The rules of names inside an object.
var (
	DNSLabel      = dnsLabel.rule("The name", useObjectName("dns_label"))
	DNS1035Label  = dns1035Label.rule("The name", useObjectName("dns_label"))
	DNSSubdomain  = dnsSubdomain.rule("The name", useObjectName("dns_subdomain"))
	PathSegment   = pathSegment.rule("The name", useObjectName("dns_subdomain"))
	NamespaceName = dnsLabel.rule("The namespace", useObjectName("Namespace"))
	ContainerName = dnsLabel.rule("The container's name", useObjectName("container"))
	VolumeName    = dnsLabel.rule("The volume's name", useObjectName("volume"))
	ServicePort   = dnsLabel.rule("The port's name", useObjectName("dns_label"))
	ContainerPort = portName.rule("The port's name", `Choose a short word, such as "http" or "metrics".`)
	ConfigKey     = configKey.rule("The key", useObjectName("dns_subdomain"))
	HeaderName    = headerName.rule("The header's name", rename)
	DriverName    = inAnyCase(dnsSubdomain.upTo(maxDriverName).rule("The driver's name", useObjectName("CSIDriver")))
	KindName      = inAnyCase(dns1035Label.rule("The kind", rename))
	Hostname      = dnsSubdomain.rule("The host", useObjectName("dns_label"))

	EnvVarName = since(RelaxedEnvVarNames,
		relaxedEnvVar.rule("The variable's name", rename),
		strictEnvVar.rule("The variable's name", "Choose another, or use Kubernetes "+RelaxedEnvVarNames.String()+" or later."))

	WebhookName = DNSSubdomain.Then(shaped(validation.IsFullyQualifiedName,
		"The name must have three or more parts, such as check.example.com."))
	DomainPath = shaped(validation.IsDomainPrefixedPath,
		"The name must be a lower-case domain, a slash and a path, such as example.com/controller.")
)

// shaped wraps a check whose own errors cannot be shown, since they repeat the value.
func shaped(refusals func(*field.Path, string) field.ErrorList, message string) Rule {
	return func(text string, _ Version) report.Report {
		if len(refusals(nil, text)) == 0 {
			return nil
		}
		return report.One(report.Rejected, report.InvalidFormat, "%s", message)
	}
}

// WildcardHost checks a host that may start with "*.".
func WildcardHost(host string, version Version) report.Report {
	if !strings.Contains(host, "*") {
		return Hostname(host, version)
	}
	if len(validation.IsWildcardDNS1123Subdomain(host)) == 0 {
		return nil
	}
	return report.One(report.Rejected, report.InvalidFormat,
		`A wildcard host must be "*." and a lower-case domain, of 253 characters at most, such as *.example.com.`)
}

// IngressHost checks the host of an Ingress rule.
func IngressHost(host string, version Version) report.Report {
	if netutils.ParseIPSloppy(host) != nil {
		return report.One(report.Rejected, report.InvalidFormat,
			"The host is an IP address. Give a DNS name, or leave the host out to match every request.")
	}
	return WildcardHost(host, version)
}

// HelmRelease is the rule of a release's name.
var HelmRelease = dnsSubdomain.upTo(53).rule("The release's name", useObjectName("helm_release")).Then(fitsStockChart)

// fitsStockChart warns of names that Helm takes and a chart from "helm create" cannot install.
func fitsStockChart(release string, _ Version) report.Report {
	var reason string
	switch {
	case strings.Contains(release, "."):
		reason = `has a ".", which the name of a chart's Service cannot hold`
	case strings.ContainsAny(release[:1], digits):
		reason = "starts with a digit, which YAML may read as a number, and a Service refuses before Kubernetes " +
			RelaxedServiceNames.String()
	case isYAMLWord(release):
		reason = "is a word that YAML reads as a boolean or null where a chart does not quote it"
	default:
		return nil
	}
	return report.One(report.Warning, report.RiskyRelease, "The release's name %s. %s", reason, useObjectName("helm_release"))
}

func isYAMLWord(text string) bool {
	switch text {
	case "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return true
	}
	return false
}
