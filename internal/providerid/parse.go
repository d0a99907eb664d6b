// Package providerid reads, writes and compares the IDs that tie a Machine to its Node.
//
// Kubernetes sets no format for a providerID, and Cluster API matches two by exact equality. So an ID in an unknown
// form is valid, and nothing here tidies one: a tidied ID no longer matches its Node.
package providerid

import (
	"regexp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// ID is what can be told from a providerID. Whatever cannot be told is empty.
type ID struct {
	Problems report.Report
	Scheme   string
	// Conventional says whether it fits the pattern that Cluster API once demanded.
	Conventional bool

	Recognized              bool
	Cloud, Kind, InstanceID string
	Parts                   map[string]string
}

var conventional = regexp.MustCompile(`^[^:]+://.*[^/]$`)

// Parse reads an ID. If a cloud is expected, anything but one of its forms is invalid.
func Parse(text string, expected Cloud) ID {
	id := ID{Problems: faults(text).Sorted(), Conventional: conventional.MatchString(text), Parts: map[string]string{}}
	id.Scheme, _ = cutScheme(text)
	if len(id.Problems) > 0 {
		return id
	}

	f, values := recognize(text, expected)
	if f != nil {
		id.Recognized, id.Cloud, id.Kind, id.InstanceID = true, f.Cloud, f.Kind, values[len(values)-1]
		for i, p := range f.parts[:len(f.parts)-1] {
			id.Parts[p.name] = values[i]
		}
	}

	switch {
	case expected != "" && id.Cloud != string(expected):
		id.Problems = report.One(report.Broken, report.UnexpectedCloud, "The providerID is in no form of the expected cloud. Write it as %s.",
			listForms(expected.forms(), (*Form).Template))
	case f == nil:
		id.Problems = unknownForm(id.Scheme)
	case f.write(values) != text:
		id.Problems = report.One(report.Warning, report.WrittenDifferently,
			"The cloud's controller reads this providerID, but %s, so it may not equal the Node's. "+
				"provider::k8sname::provider_id_build(…) writes it as the controller does.", f.difference(values))
	}
	return id
}

func recognize(text string, expected Cloud) (*Form, []string) {
	for i := range Forms {
		f := &Forms[i]
		isExpected := f.Cloud == string(expected)
		if f.readBare && isExpected && isUUID(text) {
			return f, []string{text}
		}
		if f.needsExpected && !isExpected {
			continue
		}
		if values := f.read(text); values != nil {
			return f, values
		}
	}
	return nil, nil
}

func formsWithScheme(scheme string) []*Form {
	return formsWhere(func(f *Form) bool {
		own, _ := cutScheme(f.parts[0].before)
		return own != "" && strings.EqualFold(own, scheme)
	})
}

// unknownForm only warns, and only of a known scheme, because clouds add forms.
func unknownForm(scheme string) report.Report {
	known := formsWithScheme(scheme)
	if len(known) == 0 {
		return nil
	}
	return report.One(report.Warning, report.UnknownForm,
		"The providerID has a known scheme in an unknown form. Unless the Node's is the same, write it as %s.", listForms(known, (*Form).Template))
}

func (f *Form) difference(values []string) string {
	for i, p := range f.parts {
		if p.spell(values[i]) != values[i] {
			return "its " + p.name + " is " + p.words
		}
	}
	return "writes " + f.Template()
}
