package kube

import (
	"strings"
	"unicode/utf8"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// format is a syntax that the API server enforces. Only refusals decides: the other fields put its verdict in words.
type format struct {
	refusals func(text string) []string
	limit    int // 0 if there is none

	characters, first, last class
	// shape is what the format asks beyond its characters, ends and length.
	shape string
}

// class is a set of characters. The zero class holds them all.
type class struct {
	words string
	has   func(rune) bool
}

func oneOf(words, characters string) class {
	return class{words, func(r rune) bool { return strings.ContainsRune(characters, r) }}
}

func (c class) lacks(r rune) bool {
	return c.has != nil && !c.has(r)
}

// rule checks the format. The subject starts each finding, as in "The label value".
func (f format) rule(subject string, fix *report.Fix) Rule {
	return func(text string, _ Version) report.Report {
		if len(f.refusals(text)) == 0 {
			return nil
		}
		if text == "" && fix != nil && fix.ForHCL != "" {
			return f.explain(subject, text).WithFix(fillIn) // No function makes a name of nothing.
		}
		return f.explain(subject, text).WithFix(fix)
	}
}

// explain gives every reason why a refused text is refused.
func (f format) explain(subject, text string) report.Report {
	if text == "" {
		return report.One(report.Rejected, report.Empty, "%s is empty.", subject)
	}

	var found report.Report
	if length := utf8.RuneCountInString(text); f.limit > 0 && length > f.limit {
		found = report.One(report.Rejected, report.TooLong, "%s has %d characters, and the limit is %d.", subject, length, f.limit).
			Over(length - f.limit)
	}
	if offender := report.Locate(text, f.characters.lacks); offender != "" {
		found.Add(report.Rejected, report.InvalidCharacter, "%s has %s, and may hold only %s.", subject, offender, f.characters.words)
	}
	if r, _ := utf8.DecodeRuneInString(text); f.first.lacks(r) && !f.characters.lacks(r) {
		found.Add(report.Rejected, report.InvalidStart, "%s starts with %s, and must start with %s.", subject, report.Character(r), f.first.words)
	}
	if r, _ := utf8.DecodeLastRuneInString(text); f.last.lacks(r) && !f.characters.lacks(r) {
		found.Add(report.Rejected, report.InvalidEnd, "%s ends with %s, and must end with %s.", subject, report.Character(r), f.last.words)
	}
	if len(found) == 0 {
		found.Add(report.Rejected, report.InvalidFormat, "%s %s.", subject, f.shape)
	}
	return found
}

// upTo lowers the format's limit.
func (f format) upTo(limit int) format {
	refusals := f.refusals
	f.limit = limit
	f.refusals = func(text string) []string {
		if len(text) > limit {
			return []string{"too long"}
		}
		return refusals(text)
	}
	return f
}
