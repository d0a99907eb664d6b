package providerid

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// ParseStrict is like Parse, but accepts only an ID that a known cloud would write. It catches typos, and it also rejects
// the working IDs of a cloud that is not in [Formats].
func ParseStrict(s string, expected Cloud) ID {
	id, f, values := parse(s, expected)
	if !id.Problems.Valid() {
		return id
	}

	for i := range id.Problems {
		id.Problems[i].Severity = report.Broken
	}
	if f != nil {
		id.Problems = append(id.Problems, malformedParts(f, values)...).Sorted()
	} else if len(id.Problems) == 0 {
		id.Problems = unknownScheme(s, id.Scheme)
	}
	return id
}

func malformedParts(f *Format, values []string) (problems report.Report) {
	for i, p := range f.parts {
		if !p.acceptsStrictly(values[i]) {
			problems = append(problems, report.One(report.Broken, report.MalformedPart, "The providerID's %s must be %s.", p.name, p.strict.description).
				Advise("%s", p.strict.fix)...)
		}
	}
	return problems
}
