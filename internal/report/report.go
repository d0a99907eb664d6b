// Package report holds the two ways in which the provider says no.
//
// A [Report] lists what is wrong with a value that the user asked to have checked. A [BadCall] is an error in the
// question itself. Neither repeats a value: Terraform prints both, even when the value is sensitive.
package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Severity says what becomes of a value that has a problem. The worst sorts first.
type Severity int

const (
	// Rejected means that the API server, Helm or Cluster API refuses the value.
	Rejected Severity = iota
	// Broken means that the value is accepted and then does not work.
	Broken
	// Warning means that the value works, and is risky.
	Warning
)

func (s Severity) String() string {
	return [...]string{"rejected", "broken", "warning"}[s]
}

// Problem is one fault. Object and Path are empty where a single text was checked.
type Problem struct {
	Severity Severity
	Code     Code
	Object   string
	Path     string
	Message  string
}

func (p Problem) String() string {
	if place := strings.TrimSpace(p.Object + " " + p.Path); place != "" {
		return place + ": " + p.Message
	}
	return p.Message
}

// Report is every problem that a check found.
type Report []Problem

// One returns a report of a single problem that has no place yet.
func One(severity Severity, code Code, format string, args ...any) Report {
	return Report{{Severity: severity, Code: code, Message: fmt.Sprintf(format, args...)}}
}

// Add appends a problem that has no place yet.
func (r *Report) Add(severity Severity, code Code, format string, args ...any) {
	*r = append(*r, One(severity, code, format, args...)...)
}

// At gives every problem a place, and returns r.
func (r Report) At(object, path string) Report {
	for i := range r {
		r[i].Object, r[i].Path = object, path
	}
	return r
}

// Sorted sorts r, the worst problems first, and returns it.
func (r Report) Sorted() Report {
	slices.SortFunc(r, func(a, b Problem) int {
		return cmp.Or(
			cmp.Compare(a.Severity, b.Severity),
			strings.Compare(a.Object, b.Object),
			strings.Compare(a.Path, b.Path),
			cmp.Compare(a.Code, b.Code),
			strings.Compare(a.Message, b.Message),
		)
	})
	return r
}

// Has reports whether any problem has the given severity.
func (r Report) Has(severity Severity) bool {
	return slices.ContainsFunc(r, func(p Problem) bool { return p.Severity == severity })
}

// Valid reports whether there is nothing worse than a warning.
func (r Report) Valid() bool {
	return !r.Has(Rejected) && !r.Has(Broken)
}

// maxLines keeps a message readable in a terminal.
const maxLines = 100

// Message lists the problems, one on a line.
func (r Report) Message() string {
	var lines []string
	for _, problem := range r[:min(len(r), maxLines)] {
		lines = append(lines, problem.String())
	}
	if len(r) > maxLines {
		lines = append(lines, fmt.Sprintf("And %d more: the attribute \"problems\" has them all.", len(r)-maxLines))
	}
	return strings.Join(lines, "\n")
}
