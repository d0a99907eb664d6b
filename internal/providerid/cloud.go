package providerid

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Cloud is the name of a cloud or distribution in the table of forms.
type Cloud string

// nicknames are what people call a cloud, where that is neither its name nor its scheme. They only steer suggestions.
var nicknames = map[string]Cloud{
	"aks": "azure", "azurerm": "azure", "aliyun": "alibaba", "amazon": "aws", "ec2": "aws", "eks": "aws",
	"gcp": "gce", "gke": "gce", "google": "gce", "oracle": "oci", "vmware": "vsphere",
}

// ParseCloud refuses a name that is not in the table.
func ParseCloud(name string) (Cloud, error) {
	var clouds []string
	for _, f := range Forms {
		clouds = append(clouds, f.Cloud)
	}
	if slices.Contains(clouds, name) {
		return Cloud(name), nil
	}

	var suggestion string
	if meant := formsMeantBy(leadingWord(name)); len(meant) > 0 {
		suggestion = fmt.Sprintf(" (did you mean %q?)", meant[0].Cloud)
	}
	return "", fmt.Errorf("must be one of %s%s", strings.Join(slices.Compact(clouds), ", "), suggestion)
}

func (c Cloud) forms() []*Form {
	return formsWhere(func(f *Form) bool { return f.Cloud == string(c) })
}

// formsMeantBy takes a word for a cloud's nickname, or for a scheme or a cloud's name that may be misspelt.
func formsMeantBy(word string) []*Form {
	if cloud, found := nicknames[strings.ToLower(word)]; found {
		return cloud.forms()
	}
	var known []string
	for _, f := range Forms {
		known = append(known, f.Cloud, cmp.Or(f.scheme(), f.Cloud))
	}
	nearest, _ := report.Nearest(word, known)
	if forms := formsWithScheme(nearest); len(forms) > 0 {
		return forms
	}
	return Cloud(nearest).forms()
}

// leadingWord is where a scheme would be, even in a text whose "://" is mistyped.
func leadingWord(text string) string {
	if end := strings.IndexAny(text, `:;/\`); end >= 0 {
		return text[:end]
	}
	return text
}
