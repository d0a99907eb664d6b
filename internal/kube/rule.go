// Package kube knows which names Kubernetes takes.
//
// The API server has a handful of formats, and each kind or field uses one of them. That is half the story:
// controllers derive further names and labels from an object's name, and when those are too long the object is
// stored and nothing happens. A [Rule] covers both halves.
//
// Wherever apimachinery exports a format, the verdict is its own. This package adds the explanation.
package kube

import (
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
func SubdomainWith(remedy string) Rule { return dnsSubdomain.rule("The name", advice(remedy)) }

// LabelValueWith is the rule of label values, for a caller whose users cannot choose the value.
func LabelValueWith(remedy string) Rule { return labelValue.rule("The label value", advice(remedy)) }
