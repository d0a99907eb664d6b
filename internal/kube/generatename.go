package kube

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// changePrefix names no function, since object_name leaves no room for what the server appends.
var changePrefix = advice("Change the prefix.")

// GenerateName checks a prefix from which the server is to make a name of this kind.
func (k Kind) GenerateName(prefix string, version Version) report.Report {
	rule := k.Rule
	switch {
	case k.Name == "Job", k.Name == "CronJob": // Their lower limits apply only to the finished name.
		rule = subdomain(k.Name)
	case isCustomGroup(k.Group): // So do an operator's.
		rule = DNSSubdomain
	case strings.Trim(prefix, ".") == "" && k.Group != "rbac.authorization.k8s.io":
		prefix += "x" // Outside RBAC, only a whole name cannot be just dots.
	}
	return slices.DeleteFunc(rule.AsPrefix(prefix, version), func(p report.Problem) bool { return p.Severity != report.Rejected }).
		WithFix(changePrefix)
}

// AsPrefix applies the rule as the server does to a prefix: a last hyphen, and the character before it, count as a letter.
func (r Rule) AsPrefix(prefix string, version Version) report.Report {
	if len(prefix) > 1 && strings.HasSuffix(prefix, "-") && !r(prefix, version).Valid() {
		prefix = prefix[:len(prefix)-2] + "a"
	}
	return r(prefix, version)
}

// OnGeneratedName applies the rule to a name that the server would make from the prefix.
func (r Rule) OnGeneratedName(prefix string, version Version) report.Report {
	const random = "xxxxx"
	found := r(prefix[:min(len(prefix), 63-len(random))]+random, version)
	for i := range found {
		found[i].Finding = "The server appends five characters. " + found[i].Finding
	}
	return found.WithFix(changePrefix)
}
