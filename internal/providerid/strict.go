package providerid

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// ParseStrictly is Parse for an ID that a person wrote. It takes only what a known cloud would write, and so refuses
// the working IDs of a cloud that is not in the table.
func ParseStrictly(text string, expected Cloud) ID {
	id := Parse(text, expected)
	if !id.Problems.Valid() {
		return id
	}

	for i := range id.Problems {
		id.Problems[i].Severity = report.Broken
	}
	if f, values := recognize(text, expected); f != nil {
		id.Problems = append(id.Problems, malformedParts(f, values)...).Sorted()
	} else if len(id.Problems) == 0 {
		id.Problems = unknownScheme(text, id.Scheme)
	}
	return id
}

func malformedParts(f *Form, values []string) (found report.Report) {
	for i, p := range f.parts {
		if p.tight != nil && !p.tight.pattern().MatchString(values[i]) {
			found = append(found, report.One(report.Broken, report.MalformedPart, "The providerID's %s must be %s.", p.name, p.tight.words).
				Advise("%s", p.tight.fix)...)
		}
	}
	return found
}

func unknownScheme(text, scheme string) report.Report {
	finding := "The providerID's scheme is that of no known cloud."
	if scheme == "" {
		finding = `The providerID does not start with a scheme and "://", and is in no known form without one.`
	}
	meant := formsMeantBy(leadingWord(text))
	found := misfits(report.Broken, report.UnknownScheme, finding, text, meant)
	if len(meant) == 0 {
		return found.Advise("The page of provider_id_parse lists the forms. For a cloud that is not there, leave strict off.")
	}
	return found.Advise("Write it as %s.", listForms(meant, (*Form).Template))
}
