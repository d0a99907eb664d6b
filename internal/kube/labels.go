package kube

import (
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// The rules of labels, and of what is written like a label key.
var (
	LabelValue    = labelValue.rule("The label value", use("label_value(…)"))
	LabelKey      = qualifiedName("label key", useLabels)
	AnnotationKey = inAnyCase(qualifiedName("annotation key", useLabels))
	QualifiedName = qualifiedName("name", rename)
	Provisioner   = inAnyCase(QualifiedName)
)

var useLabels = use("labels(…)")

// qualifiedName checks an optional DNS subdomain and slash, followed by a name.
func qualifiedName(noun string, fix *report.Fix) Rule {
	var (
		alone       = keyName.rule("The "+noun, fix)
		beforeSlash = dnsSubdomain.rule("The "+noun+"'s part before the slash", fix)
		afterSlash  = keyName.rule("The "+noun+"'s part after the slash", fix)
	)
	return func(text string, version Version) report.Report {
		if len(content.IsLabelKey(text)) == 0 {
			return nil
		}
		prefix, rest, hasPrefix := strings.Cut(text, "/")
		if !hasPrefix {
			return alone(text, version)
		}
		return append(beforeSlash(prefix, version), afterSlash(rest, version)...)
	}
}

// inAnyCase lower-cases the text first, as the server does for a few fields.
func inAnyCase(rule Rule) Rule {
	return func(text string, version Version) report.Report {
		return rule(strings.ToLower(text), version)
	}
}
