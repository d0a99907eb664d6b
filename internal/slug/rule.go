package slug

import (
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/validate/content"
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

	namespace     = Rule{limit: 63, reserved: []string{"default", "kube-system", "kube-public", "kube-node-lease"}}
	service       = Rule{limit: 63}
	workload      = Rule{limit: 63}
	job           = Rule{limit: 63}
	statefulSet   = Rule{limit: 52}
	cronJob       = Rule{limit: 52}
	csiDriver     = Rule{limit: 63, dots: true}
	priorityClass = Rule{limit: 253, dots: true, reservedPrefix: "system-"}
	rbac          = Rule{limit: 253, dots: true}
	// customKind is tight because operators name other objects after a custom one.
	customKind = Rule{limit: 63}
	// dictated is for the kinds whose content dictates their names.
	dictated = Rule{}

	// HelmRelease is the rule for the name of a release.
	HelmRelease = Rule{limit: 53}
)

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
