package kube

import (
	"sort"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// A demand is one thing that an operator needs of a name that the server takes. Such a name is a DNS subdomain, so
// it can fail only by its length, by a dot or by a digit at its start.
type demand struct {
	rule     Rule
	severity report.Severity
	// derived is whether the rule is about another name, which the operator makes from this one.
	derived bool
	// otherwise completes a sentence that starts with the operator: "refuses it".
	otherwise string
}

// admits is the demand of a webhook.
func admits(f format, limit int) demand {
	return demand{rule: f.upTo(limit).rule("", nil), severity: report.Rejected, otherwise: "refuses it"}
}

// runs is the demand of a controller, which sees the object once it is stored.
func runs(f format, limit int) demand {
	return demand{rule: f.upTo(limit).rule("", nil), severity: report.Broken, otherwise: "does not run it"}
}

// from names the operator's first release with the demand.
func (d demand) from(release string) demand {
	d.otherwise += ", from its release " + release
	return d
}

// makes leaves the verdict to the rule of what the operator names after the pattern.
func makes(rule Rule, noun, pattern string) demand {
	before, after, _ := strings.Cut(pattern, "<name>")
	return demand{
		rule:     func(name string, version Version) report.Report { return rule(before+name+after, version) },
		severity: report.Broken, derived: true, otherwise: "gets no working " + noun + " `" + pattern + "`",
	}
}

func makesService(pattern string) demand { return makes(ServiceName, "Service", pattern) }
func makesVolume(pattern string) demand  { return makes(VolumeName, "volume", pattern) }
func makesStatefulSet(pattern string) demand {
	return makes(statefulSet("StatefulSet"), "StatefulSet", pattern)
}

// labels is the demand of an operator that puts the name in a label.
func labels(what string) demand {
	return demand{rule: LabelValue, severity: report.Broken, derived: true, otherwise: "cannot label " + what + " with it"}
}

// mayMake is a demand that depends on a setting.
func mayMake(rule Rule, what string) demand {
	return demand{rule: rule, severity: report.Warning, derived: true, otherwise: "cannot use it for " + what + ", if there is one"}
}

func (d demand) takes(name string, version Version) bool {
	return d.rule(name, version).Valid()
}

// longest asks the rule for its limit, so that no derived limit is written down.
func (d demand) longest() int {
	return sort.Search(dnsSubdomain.limit, func(i int) bool { return !d.takes(strings.Repeat("a", i+1), DefaultVersion) })
}

func (d demand) takesDots() bool                      { return d.takes("a.a", DefaultVersion) }
func (d demand) takesDigitFirst(version Version) bool { return d.takes("1a", version) }

// explain gives every reason why the demand refuses a name.
func (d demand) explain(kind, operator, name string, version Version) (found report.Report) {
	code := func(own, derived report.Code) report.Code {
		if d.derived {
			return derived
		}
		return own
	}
	outcome := operator + " " + d.otherwise
	if limit := d.longest(); len(name) > limit {
		found = report.One(d.severity, code(report.TooLong, report.DerivedTooLong),
			"The %s's name has %d characters, and over %d %s.", kind, len(name), limit, outcome).Over(len(name) - limit)
	}
	if strings.Contains(name, ".") && !d.takesDots() {
		found.Add(d.severity, code(report.InvalidCharacter, report.DerivedInvalid), `The %s's name has a ".", so %s.`, kind, outcome)
	}
	if strings.ContainsAny(name[:1], digits) && !d.takesDigitFirst(version) {
		if d.takesDigitFirst(NewestVersion) {
			outcome += " on Kubernetes " + version.String()
		}
		found.Add(d.severity, code(report.InvalidStart, report.DerivedInvalid), "The %s's name starts with a digit, so %s.", kind, outcome)
	}
	return found
}
