package providerid

import (
	"fmt"
	"slices"
	"strings"
)

// Template shows the format to users, as in aws:///<zone>/<instance_id>.
func (f *Format) Template() string {
	var template strings.Builder
	for _, p := range f.parts {
		fmt.Fprintf(&template, "%s<%s>", p.prefix, p.name)
	}
	return template.String()
}

// Notes describes, in Markdown, the rules that the template does not show.
func (f *Format) Notes() string {
	var notes []string
	for _, p := range f.parts {
		if p.description != anySegment {
			notes = append(notes, fmt.Sprintf("`%s` must be %s.", p.name, p.description))
		}
		if p.canonical != nil {
			notes = append(notes, fmt.Sprintf("The controller writes `%s` %s.", p.name, p.canonical.description))
		}
	}
	if f.needsExpectedCloud {
		notes = append(notes, "Recognized only with `expected_cloud`.")
	}
	if f.acceptsBareUUID {
		notes = append(notes, "With `expected_cloud`, a bare UUID is recognized too.")
	}
	if f.needsKind {
		notes = append(notes, "Built only if you set `kind`.")
	}
	return strings.Join(notes, " ")
}

// StrictRule describes what ParseStrict requires of one part, for the documentation.
type StrictRule struct {
	Cloud, Part, Description string
	Kinds                    []string
}

// StrictRules lists each rule once, with the kinds that it applies to.
func StrictRules() []StrictRule {
	var rules []StrictRule
	for _, f := range Formats {
		for _, p := range f.parts {
			if p.strict == nil {
				continue
			}
			i := slices.IndexFunc(rules, func(r StrictRule) bool { return r.Description == p.strict.description })
			if i < 0 {
				i, rules = len(rules), append(rules, StrictRule{Cloud: f.Cloud, Part: p.name, Description: p.strict.description})
			}
			rules[i].Kinds = append(rules[i].Kinds, f.Kind)
		}
	}
	return rules
}

func listTemplates(formats []*Format) string {
	return listFormats(formats, " or ", (*Format).Template)
}

func listFormats(formats []*Format, separator string, describe func(*Format) string) string {
	descriptions := make([]string, len(formats))
	for i, f := range formats {
		descriptions[i] = describe(f)
	}
	return strings.Join(descriptions, separator)
}
