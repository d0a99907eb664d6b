package providerid

import (
	"fmt"
	"strings"
)

// Template shows the form to users, as in aws:///<zone>/<instance_id>.
func (f *Form) Template() string {
	var template strings.Builder
	for _, p := range f.parts {
		fmt.Fprintf(&template, "%s<%s>", p.before, p.name)
	}
	return template.String()
}

// Notes says what the template does not, in Markdown.
func (f *Form) Notes() string {
	var notes []string
	for _, p := range f.parts {
		if p.words != anySegment {
			notes = append(notes, fmt.Sprintf("`%s` must be %s.", p.name, p.words))
		}
		if p.quirk != nil {
			notes = append(notes, fmt.Sprintf("The controller writes `%s` %s.", p.name, p.quirk.writes))
		}
		if p.tight != nil {
			notes = append(notes, fmt.Sprintf("With `strict`, `%s` must be %s.", p.name, p.tight.words))
		}
	}
	if f.needsExpected {
		notes = append(notes, "Recognised only with `expected_cloud`.")
	}
	if f.readBare {
		notes = append(notes, "With `expected_cloud`, a bare UUID is recognised too.")
	}
	return strings.Join(notes, " ")
}

func listForms(forms []*Form, show func(*Form) string) string {
	shown := make([]string, len(forms))
	for i, f := range forms {
		shown[i] = show(f)
	}
	return strings.Join(shown, " or ")
}
