package providerid

import (
	"fmt"
	"regexp"
	"strings"
)

var slashes = regexp.MustCompile(`/+`)

// outlineOf matches a form in any letter case, with any number of slashes for each run, and with anything for a part.
// It tells which form a text that is in none was meant to have.
func outlineOf(parts []part) func() *regexp.Regexp {
	var outline strings.Builder
	for _, p := range parts {
		outline.WriteString("((?i:" + slashes.ReplaceAllString(regexp.QuoteMeta(p.before), "/+") + "))([^/]+?)")
	}
	return anchored(outline.String())
}

// trace returns the text before each part and the part's value, or nils if the text lacks the form's outline.
func (f *Form) trace(text string) (befores, values []string) {
	match := f.outline().FindStringSubmatch(text)
	for i := 1; i < len(match); i += 2 {
		befores, values = append(befores, match[i]), append(values, match[i+1])
	}
	return befores, values
}

// refused returns the first part that does not take its value, or nil.
func (f *Form) refused(values []string) *part {
	for i, value := range values {
		if !f.parts[i].takes(value) {
			return &f.parts[i]
		}
	}
	return nil
}

// misfit says in a sentence how a text misses a form. It is empty if the text lacks even the outline.
func (f *Form) misfit(text string) string {
	befores, values := f.trace(text)
	for i, before := range befores {
		switch want := f.parts[i].before; {
		case !strings.EqualFold(before, want):
			return fmt.Sprintf("It has the wrong number of slashes where %q belongs.", want)
		case before != want:
			return fmt.Sprintf("It has the wrong letter case where %q belongs.", want)
		}
	}
	if p := f.refused(values); p != nil {
		return fmt.Sprintf("Its %s must be %s.", p.name, p.words)
	}
	return ""
}
