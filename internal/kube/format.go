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

// rule checks the format. The subject starts each message ("The label value"), and the remedy ends it.
func (f format) rule(subject, remedy string) Rule {
	return func(text string, _ Version) report.Report {
		if len(f.refusals(text)) == 0 {
			return nil
		}
		found := f.explain(text)
		for i := range found {
			found[i].Message = subject + " " + found[i].Message + ". " + remedy
		}
		return found
	}
}

// explain gives every reason why a refused text is refused.
func (f format) explain(text string) report.Report {
	var found report.Report
	add := func(code report.Code, message string, args ...any) {
		found = append(found, report.One(report.Rejected, code, message, args...)...)
	}
	if text == "" {
		add(report.Empty, "is empty")
		return found
	}

	if length := utf8.RuneCountInString(text); f.limit > 0 && length > f.limit {
		add(report.TooLong, "has %d characters, and the limit is %d", length, f.limit)
	}
	if at := strings.IndexFunc(text, f.characters.lacks); at >= 0 {
		r, _ := utf8.DecodeRuneInString(text[at:])
		add(report.InvalidCharacter, "has %s at position %d, and may hold only %s",
			report.Character(r), utf8.RuneCountInString(text[:at])+1, f.characters.words)
	}
	if r, _ := utf8.DecodeRuneInString(text); f.first.lacks(r) && !f.characters.lacks(r) {
		add(report.InvalidStart, "starts with %s, and must start with %s", report.Character(r), f.first.words)
	}
	if r, _ := utf8.DecodeLastRuneInString(text); f.last.lacks(r) && !f.characters.lacks(r) {
		add(report.InvalidEnd, "ends with %s, and must end with %s", report.Character(r), f.last.words)
	}
	if len(found) == 0 {
		add(report.InvalidFormat, "%s", f.shape)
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
