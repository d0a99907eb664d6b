package report

import (
	"cmp"
	"fmt"
	"strings"
)

// Message says what is wrong and what to do about it.
func (p Problem) Message() string {
	return joined(" ", p.Finding, p.seeAlso(), p.Fix.suiting(p.origin().Source))
}

func (p Problem) seeAlso() string {
	switch {
	case p.Related == nil:
		return ""
	case p.Related.Origin == p.Origin && p.Related.Object == p.Object:
		return "See " + p.Related.Path.String() + "."
	}
	return "See " + p.Related.describe() + "."
}

func (r *Fix) suiting(source Source) string {
	switch {
	case r == nil:
		return ""
	case source == InHCL:
		return cmp.Or(r.ForHCL, r.Advice)
	case source == InChart:
		return cmp.Or(r.ForChart, r.Advice)
	}
	return r.Advice
}

// describe is as in `Service/web at metadata.name, in web.yaml:4, under ["prod"]`.
func (p Place) describe() string {
	origin := p.origin()
	var text, input string
	switch {
	case origin.File != "" && p.Line > 0:
		text = fmt.Sprintf("in %s:%d", origin.File, p.Line)
	case origin.File != "":
		text = "in " + origin.File
	case p.Line > 0:
		text = fmt.Sprint("on line ", p.Line)
	}
	if origin.Input != "" && !strings.Contains(p.Object, origin.Input) { // An object with no name goes by its input.
		input = "under " + origin.Input
	}
	return joined(", ", joined(" at ", p.Object, p.Path.String()), text, input)
}

// String is the problem's entry in a list. That of an object has all that an "ignore" entry needs.
func (p Problem) String() string {
	if p.Object == "" {
		return joined(": ", p.Path.String(), p.Message())
	}
	return fmt.Sprintf("- %s (%s, %s):\n%s", p.describe(), p.Severity, p.Code, p.Message())
}

// maxEntries keeps a message readable in a terminal.
const maxEntries = 100

// Message lists the problems. Terraform wraps long lines, so a blank one parts the entries of objects.
func (r Report) Message() string {
	var entries []string
	separator := "\n"
	for _, problem := range r[:min(len(r), maxEntries)] {
		entries = append(entries, problem.String())
		if problem.Object != "" {
			separator = "\n\n"
		}
	}
	if len(r) > maxEntries {
		entries = append(entries, fmt.Sprintf("And %d more.", len(r)-maxEntries))
	}
	return strings.Join(entries, separator)
}

func joined(separator string, parts ...string) (text string) {
	for _, part := range parts {
		if text != "" && part != "" {
			text += separator
		}
		text += part
	}
	return text
}
