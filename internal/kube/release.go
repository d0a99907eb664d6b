package kube

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const maxReleaseName = 53

var helmRelease = dnsSubdomain.upTo(maxReleaseName).rule("The release's name", useObjectName("helm_release"))

// HelmRelease is the rule of a release's name.
var HelmRelease = helmRelease.Then(fitsStockChart)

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
	return report.One(report.Warning, report.RiskyRelease, "The release's name %s.", reason).WithFix(useObjectName("helm_release"))
}

func isYAMLWord(text string) bool {
	switch text {
	case "y", "n", "yes", "no", "on", "off", "true", "false", "null":
		return true
	}
	return false
}
