package slug

import (
	"errors"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
)

// Rule is what a made name must satisfy. Rules are tighter than the server's, so that a name also survives
// controllers and YAML. They are kept apart from package kube's, which follow Kubernetes: these never change.
type Rule struct {
	limit          int
	dots           bool
	reserved       []string
	reservedPrefix string
}

var (
	dnsLabel     = Rule{limit: 63}
	dnsSubdomain = Rule{limit: 253, dots: true}

	// HelmRelease is the rule for the name of a release.
	HelmRelease = Rule{limit: 53}
)

// rules holds the kinds that differ from the default of their scope. A kind never moves to another rule.
var rules = map[string]Rule{
	"Namespace":             {limit: 63, reserved: []string{"default", "kube-system", "kube-public", "kube-node-lease"}},
	"Service":               dnsLabel,
	"Pod":                   dnsLabel,
	"Deployment":            dnsLabel,
	"ReplicaSet":            dnsLabel,
	"ReplicationController": dnsLabel,
	"DaemonSet":             dnsLabel,
	"Job":                   dnsLabel,
	"StatefulSet":           {limit: 52},
	"CronJob":               {limit: 52},
	"CSIDriver":             {limit: 63, dots: true},
	"PriorityClass":         {limit: 253, dots: true, reservedPrefix: "system-"},
	"container":             dnsLabel,
	"volume":                dnsLabel,
	"dns_label":             dnsLabel,
	"dns_subdomain":         dnsSubdomain,
	"helm_release":          HelmRelease,
}

// RuleFor returns the rule of a kind in any of its spellings.
func RuleFor(spelling string) (Rule, error) {
	kind, err := kube.ParseKind(spelling)
	rule, listed := rules[kind.Name]
	switch {
	case err != nil:
		return Rule{}, err
	case kind.Scope == kube.Custom: // Operators name other objects after a custom one.
		return dnsLabel, nil
	case listed:
		return rule, nil
	case kind.Scope == kube.Field:
		return Rule{}, errors.New(`can be checked but not made: use label_value or labels for labels, ` +
			`or the kind "dns_label" or "dns_subdomain"`)
	case slices.Contains([]string{"CustomResourceDefinition", "APIService", "IPAddress"}, kind.Name):
		return Rule{}, errors.New("is one whose content dictates its name: write the name out, and test it with name_check")
	}
	return dnsSubdomain, nil
}

func (r Rule) takes(name string) bool {
	refusals := content.IsDNS1123Label
	if r.dots {
		refusals = content.IsDNS1123Subdomain
	}
	return len(name) <= r.limit && mayBeValid(name) && r.takesWellFormed(name) && len(refusals(name)) == 0
}

// takesWellFormed is the part of the rule that goes beyond syntax and length.
func (r Rule) takesWellFormed(name string) bool {
	return isYAMLText(name) && !slices.Contains(r.reserved, name) && (r.reservedPrefix == "" || !strings.HasPrefix(name, r.reservedPrefix))
}

// mayBeValid spares most inputs, such as e-mail addresses, apimachinery's slower verdict.
func mayBeValid(text string) bool {
	return !strings.ContainsAny(text, "@ :/\\|+")
}

var yamlWords = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

// isYAMLText reports whether YAML reads a name or label as text even without quotes.
func isYAMLText(name string) bool {
	name = lowerASCII(name)
	return name != "" && isLowerCase(rune(name[0])) && !slices.Contains(yamlWords, name)
}
