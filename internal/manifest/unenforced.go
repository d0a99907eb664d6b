package manifest

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// unenforced is for a field that the server stores unchecked. It lowers what c finds, and says what follows instead.
func unenforced(severity report.Severity, consequence string, c check) check {
	return func(f field) {
		before := len(f.problems)
		c(f)
		for i := before; i < len(f.problems); i++ {
			problem := &f.problems[i]
			// A built-in kind with a field of the wrong type does not even decode.
			undecodable := f.builtIn && (problem.Code == report.NotText || problem.Code == report.WrongType)
			if problem.Severity == report.Rejected && !undecodable {
				problem.Severity, problem.Finding = severity, fmt.Sprintf("Kubernetes %s accepts this, but %s. %s", f.version, consequence, problem.Finding)
			}
		}
	}
}

// unenforcedBefore is for a field that the server checks only from some version on.
func unenforcedBefore(version kube.Version, consequence string, c check) check {
	return since(version, c, unenforced(report.Broken, consequence, c))
}

// gatedBefore is for a field that the server ignores before some version, unless a feature gate is on.
func gatedBefore(version kube.Version, c check) check {
	return since(version, c, unenforced(report.Warning, "only while it ignores the field", c))
}

func since(version kube.Version, newer, older check) check {
	return func(f field) {
		if f.version >= version {
			newer(f)
		} else {
			older(f)
		}
	}
}

// neverMatches is for a selector or key that the server stores unchecked.
func neverMatches(c check) check {
	return unenforced(report.Warning, "no label can match it", c)
}

// impossible is for a reference that the server stores unchecked, though it refuses any object of that name.
func impossible(severity report.Severity, rule kube.Rule) kube.Rule {
	return func(name string, version kube.Version) report.Report {
		if found := rule(name, version); found.Has(report.Rejected) {
			return report.One(severity, report.ImpossibleReference,
				"The server accepts this reference, but nothing can have such a name. %s", found[0].Finding).WithFix(found[0].Fix)
		}
		return nil
	}
}

// References that an object may be able to do without.
var (
	looseReference = optional(impossible(report.Warning, kube.DNSSubdomain))
	looseNamespace = optional(impossible(report.Warning, kube.NamespaceName))
)

// neededName is that of an object without which no pod starts, unless the reference is marked optional.
func neededName(name string) check {
	reference := func(severity report.Severity) check {
		return with(fields{name: optional(impossible(severity, kube.DNSSubdomain))})
	}
	return all(
		with(fields{name: required(anyText)}),
		func(f field) {
			// Only a bad name makes "optional" matter, so only then may an unknown one hold the verdict up.
			if text := f.Get(name).Text(); text == "" || kube.DNSSubdomain(text, f.version).Valid() {
				return
			}
			when("optional", is("true"), reference(report.Warning))(f)
			when("optional", is("", "false"), reference(report.Broken))(f)
		},
	)
}
