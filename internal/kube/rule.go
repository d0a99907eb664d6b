// Package kube knows which names Kubernetes takes.
//
// The API server has a handful of formats, and each kind or field uses one of them. That is half the story:
// controllers derive further names and labels from an object's name, and when those are too long the object is
// stored and nothing happens. Operators do the same with their custom kinds. A [Rule] covers both halves.
//
// Wherever apimachinery exports a format, the verdict is its own. This package adds the explanation.
package kube

import (
	"fmt"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Rule finds the problems of one name, key or value.
type Rule func(text string, version Version) report.Report

// Then adds a rule that matters only once r finds the text valid.
func (r Rule) Then(next Rule) Rule {
	return func(text string, version Version) report.Report {
		found := r(text, version)
		if !found.Valid() {
			return found
		}
		return append(found, next(text, version)...)
	}
}

// breaks adapts r to a field that the API server stores unchecked, and that a controller fails on later.
func (r Rule) breaks(consequence string) Rule {
	return func(value string, version Version) report.Report {
		found := r(value, version)
		for i := range found {
			found[i].Severity = report.Broken
			found[i].Finding += " The API server accepts this, but " + consequence + "."
		}
		return found
	}
}

// relaxed applies a looser rule from the given version on. Before it, a fault that only the stricter rule finds says so.
func relaxed(first Version, looser, stricter Rule) Rule {
	return since(first, looser, func(text string, version Version) report.Report {
		found := stricter(text, version)
		if len(found) > 0 && len(looser(text, version)) == 0 {
			found[len(found)-1].Finding += fmt.Sprintf(" That holds for Kubernetes %s, and no longer from %s.", version, first)
		}
		return found
	})
}

// since applies one rule from the given version on, and another before it.
func since(first Version, newer, older Rule) Rule {
	return func(text string, version Version) report.Report {
		if version >= first {
			return newer(text, version)
		}
		return older(text, version)
	}
}

// SubdomainWith is the rule of most names, for a caller whose users cannot choose the name.
func SubdomainWith(fix string) Rule { return dnsSubdomain.rule("The name", advice(fix)) }

// LabelValueWith is the rule of label values, for a caller whose users cannot choose the value.
func LabelValueWith(fix string) Rule { return labelValue.rule("The label value", advice(fix)) }
