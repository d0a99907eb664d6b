package kube

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// makeParts leaves the dots alone: a name made from a whole host would be in no domain of the user's.
var makeParts = inHCL(`object_name("dns_label", …) makes one part between dots that works.`)

var (
	// Hostname is what the server asks of a host. It sets no limit on one part.
	Hostname = Rule(hostname)
	// PodHostname is the rule of a pod's hostnameOverride, whose limit is the kernel's.
	PodHostname = dnsSubdomain.upTo(64).rule("The host name", useObjectName("dns_label"))
	// WildcardHost is the rule of a host that DNS must hold, and that may start with "*.".
	WildcardHost = Rule(wildcard).Then(fitsDNS)
	// DomainName is the same for a host that cannot be an address.
	DomainName = notAddress("Give a DNS name.").Then(WildcardHost)
	// IngressHost is the rule for the host of an Ingress rule.
	IngressHost = notAddress("Give a DNS name, or leave the host out to match every request.").Then(WildcardHost)
)

// ExternalName checks the host that a Service is an alias of.
func ExternalName(host string, version Version) report.Report {
	return Hostname.Then(fitsDNS)(strings.TrimSuffix(host, "."), version)
}

func hostname(host string, version Version) report.Report {
	fix := makeParts
	switch {
	case len(host) > dnsSubdomain.limit:
		fix = advice("Choose a shorter one.")
	case strings.ContainsAny(host, ":/*") || strings.Contains("."+host+".", ".."):
		fix = advice("Write the host alone, as in shop.example.com.")
	case dnsSubdomain.refusals(strings.ToLower(host)) == nil:
		fix = advice("Write it in lower case, which is the same host to DNS.")
	}
	return dnsSubdomain.rule("The host", fix)(host, version)
}

func wildcard(host string, version Version) report.Report {
	if !strings.Contains(host, "*") {
		return hostname(host, version)
	}
	if len(validation.IsWildcardDNS1123Subdomain(host)) == 0 {
		return nil
	}
	return report.One(report.Rejected, report.InvalidFormat,
		`A wildcard host must be "*." and a lower-case domain, of 253 characters at most, such as *.example.com.`)
}

func fitsDNS(host string, _ Version) (found report.Report) {
	for i, part := range strings.Split(host, ".") {
		if len(part) > dnsLabel.limit {
			found = append(found, report.One(report.Broken, report.TooLong,
				"Part %d of the host has %d characters, and DNS holds %d between dots.", i+1, len(part), dnsLabel.limit).
				Over(len(part)-dnsLabel.limit)...)
		}
	}
	return found.WithFix(makeParts)
}

func notAddress(fix string) Rule {
	return func(host string, _ Version) report.Report {
		if netutils.ParseIPSloppy(host) == nil {
			return nil
		}
		return report.One(report.Rejected, report.InvalidFormat, "The host is an IP address.").WithFix(advice(fix))
	}
}
