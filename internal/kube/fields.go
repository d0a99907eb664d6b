package kube

import (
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
	ServicePort   = dnsLabel.rule("The port's name", shortWord)
	ContainerPort = portName.rule("The port's name", shortWord)
	ConfigKey     = configKey.rule("The key", useObjectName("dns_subdomain"))
	HeaderName    = headerName.rule("The header's name", rename)
	DriverName    = inAnyCase(dnsSubdomain.upTo(maxDriverName).rule("The driver's name", useObjectName("CSIDriver")))
	KindName      = inAnyCase(dns1035Label.rule("The kind", rename))
	WebhookName   = fullyQualified.rule("The webhook's name", rename)
	Identifier    = identifier.rule("The name", rename)
	AuditKey      = keyName.rule("The key", rename)
	NotEmpty      = format{refusals: nonEmpty(anything)}.rule("The key", advice("Name it or remove it."))

	EnvVarName = relaxed(RelaxedEnvVarNames, relaxedEnvVar.rule("The variable's name", rename), strictEnvVar.rule("The variable's name", rename))
)

// shortWord suits a Service's port too: an Ingress can refer to one only by a name that a container's port may have.
var shortWord = advice(`Choose a short word, such as "http" or "metrics".`)

// Exactly takes only the given text.
func Exactly(want string) Rule {
	return func(text string, _ Version) report.Report {
		if text == want {
			return nil
		}
		return report.One(report.Rejected, report.InvalidFormat, "Only %q is supported here.", want).Advise("Write that.")
	}
}
