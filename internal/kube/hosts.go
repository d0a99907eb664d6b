package kube

import (
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	netutils "k8s.io/utils/net"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Hostname is the rule of a host.
var Hostname = dnsSubdomain.rule("The host", useObjectName("dns_subdomain"))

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
			"The host is an IP address.").Advise("Give a DNS name, or leave the host out to match every request.")
	}
	return WildcardHost(host, version)
}
