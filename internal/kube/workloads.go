package kube

import (
	"strconv"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Controllers append a hyphen and a hash of up to 10 characters. A name one longer than these limits works
// whenever the hash happens to be short, and stops working with the next change to the pod template.
const (
	hashSuffix       = 11
	maxBeforeLabel   = 63 - hashSuffix
	maxBeforeSubname = 253 - hashSuffix
)

// fits finds a name too long for the names that are derived from it.
func fits(kind string, limit int, severity report.Severity, consequence string) Rule {
	return func(name string, _ Version) report.Report {
		if len(name) <= limit {
			return nil
		}
		return report.One(severity, report.DerivedTooLong, "The %s's name has %d characters, and over %d %s.",
			kind, len(name), limit, consequence).Over(len(name) - limit).WithFix(useObjectName(kind))
	}
}

// dotless repeats the server's warning about names that end up in a pod's host name.
func dotless(kind string) Rule {
	return func(name string, _ Version) report.Report {
		if !strings.Contains(name, ".") {
			return nil
		}
		return report.One(report.Warning, report.DotInName,
			`The %s's name has a ".", which ends up in a pod's host name and confuses DNS.`, kind).WithFix(useObjectName(kind))
	}
}

func workload(kind string) Rule {
	return subdomain(kind).Then(dotless(kind))
}

func statefulSet(kind string) Rule {
	return label(kind).Then(fits(kind, maxBeforeLabel, report.Broken,
		"it is accepted but gets no pods, as their revision label is too long"))
}

func daemonSet(kind string) Rule {
	return subdomain(kind).Then(fits(kind, maxBeforeSubname, report.Broken,
		"it is accepted but gets no pods, as its revision's name is too long"))
}

func deployment(kind string) Rule {
	tooLong := func(name string, version Version) report.Report {
		return fits(kind, maxBeforeSubname, report.Broken, "it is accepted but gets no ReplicaSet on Kubernetes "+version.String())(name, version)
	}
	return subdomain(kind).Then(since(CutsReplicaSetNames, survivesCut, tooLong)).Then(dotless(kind))
}

// survivesCut finds a dot just where the ReplicaSet's name is cut, which depends on the length of the hash.
func survivesCut(name string, _ Version) report.Report {
	for _, position := range []int{maxBeforeSubname, maxBeforeSubname + 1} {
		if len(name) > position && name[position-1] == '.' {
			return report.One(report.Broken, report.DerivedInvalid,
				`The Deployment's name has a "." at position %d, where its ReplicaSet's name is cut, `+
					"so it is accepted but gets no ReplicaSet.", position).WithFix(useObjectName("Deployment"))
		}
	}
	return nil
}

// Job is what the rule for the name of a Job or CronJob depends on.
type Job struct {
	// ManualSelector keeps the name out of the pods' labels.
	ManualSelector bool
	// Indexes is the number of completions of an indexed Job, and otherwise 0.
	Indexes int
}

// JobName is the rule for the name of such a Job.
func (j Job) JobName(kind string) Rule {
	name := dnsSubdomain.upTo(labelValue.limit)
	if j.ManualSelector {
		name = dnsSubdomain
	}
	return j.naming(kind, name, 0, report.Rejected)
}

// CronJobName is the rule for the name of a CronJob that makes such Jobs.
func (j Job) CronJobName(kind string) Rule {
	const scheduleSuffix = len("-29000000") // Minutes since 1970.
	return j.naming(kind, dnsSubdomain.upTo(52), scheduleSuffix, report.Broken)
}

// naming checks, for an indexed Job, that its name, a hyphen and the last index make a DNS label.
func (j Job) naming(kind string, f format, suffix int, severity report.Severity) Rule {
	if j.Indexes <= 0 {
		return f.naming(kind).Then(dotless(kind))
	}
	limit := dnsLabel.limit - suffix - len("-"+strconv.Itoa(j.Indexes-1))
	fix := useObjectNameUpTo(kind, limit)
	return f.rule("The "+kind+"'s name", fix).Then(func(name string, _ Version) report.Report {
		switch {
		case strings.Contains(name, "."):
			return report.One(severity, report.DerivedInvalid,
				`The %s's name has a ".", so the server refuses its indexed pods' host names.`, kind).WithFix(fix)
		case len(name) > limit:
			return report.One(severity, report.DerivedTooLong,
				"The %s's name has %d characters, and over %d the server refuses its indexed pods' host names.",
				kind, len(name), limit).Over(len(name) - limit).WithFix(fix)
		}
		return nil
	})
}
