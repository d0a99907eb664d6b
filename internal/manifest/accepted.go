package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// accepted is for a field that the server stores unchecked. It lowers what c finds, and says what follows instead.
func accepted(severity report.Severity, consequence string, c check) check {
	return func(n node) {
		before := len(n.problems)
		c(n)
		for i := before; i < len(n.problems); i++ {
			problem := &n.problems[i]
			// A built-in kind with a field of the wrong type does not even decode.
			undecodable := n.builtIn && (problem.Code == report.NotText || problem.Code == report.WrongType)
			if problem.Severity == report.Rejected && !undecodable {
				problem.Severity, problem.Finding = severity, "The server accepts this, but "+consequence+". "+problem.Finding
			}
		}
	}
}

// acceptedBefore is for a field that the server checks only from some version on.
func acceptedBefore(version kube.Version, consequence string, c check) check {
	return since(version, c, accepted(report.Broken, consequence, c))
}

// gatedBefore is for a field that the server ignores before some version, unless a feature gate is on.
func gatedBefore(version kube.Version, c check) check {
	return since(version, c, accepted(report.Warning, "only while it ignores the field", c))
}

func since(version kube.Version, newer, older check) check {
	return func(n node) {
		if n.version >= version {
			newer(n)
		} else {
			older(n)
		}
	}
}

// neverMatches is for a selector or key that the server stores unchecked.
func neverMatches(c check) check {
	return accepted(report.Warning, "no label can match it", c)
}

// impossible is for a reference that the server stores unchecked, though it refuses any object of that name.
func impossible(severity report.Severity, rule kube.Rule) kube.Rule {
	return func(name string, version kube.Version) report.Report {
		if found := rule(name, version); found.Has(report.Rejected) {
			return report.One(severity, report.ImpossibleReference,
				"The server accepts this reference, but nothing can have such a name. %s", found[0].Finding).Mend(found[0].Remedy)
		}
		return nil
	}
}

// References that an object may be able to do without.
var (
	looseReference = optional(impossible(report.Warning, kube.DNSSubdomain))
	looseNamespace = optional(impossible(report.Warning, kube.NamespaceName))
)

// neededReference names, in the given field, an object without which no pod starts, unless it is marked optional.
func neededReference(field string) check {
	reference := func(severity report.Severity) check {
		return with(fields{field: optional(impossible(severity, kube.DNSSubdomain))})
	}
	return all(
		with(fields{field: required(anyText)}),
		func(n node) {
			// Only a bad name makes "optional" matter, so only then may an unknown one hold the verdict up.
			if name := n.get(field).string(); name == "" || kube.DNSSubdomain(name, n.version).Valid() {
				return
			}
			when("optional", is("true"), reference(report.Warning))(n)
			when("optional", is("", "false"), reference(report.Broken))(n)
		},
	)
}
