// Package providerid reads, writes and compares the IDs that tie a Machine to its Node.
//
// Kubernetes sets no format for a providerID, and Cluster API matches two by exact equality. So an ID in an unknown
// form is valid, and nothing here tidies one: a tidied ID no longer matches its Node.
package providerid

import (
	"regexp"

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
		id.Problems = unexpectedCloud(text, expected)
	case f == nil:
		id.Problems = unknownForm(text, formsWithScheme(id.Scheme))
	case f.write(values) != text:
		id.Problems = writtenDifferently(f, values)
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
