package providerid

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Build writes the ID that the cloud's controller would. Without a kind, the names of the parts choose the form.
func Build(cloud Cloud, kind string, parts map[string]string) (string, error) {
	given := slices.Sorted(maps.Keys(parts))
	f, err := chooseForm(cloud, kind, given)
	if err != nil {
		return "", err
	}

	for _, name := range given {
		if !slices.Contains(f.partNames(), name) {
			return "", report.RejectKey("parts", name, "is unknown%s: the parts are %s",
				report.Suggest(name, f.partNames()), f.listParts())
		}
	}
	values := make([]string, len(f.parts))
	for i, p := range f.parts {
		value, present := parts[p.name]
		switch {
		case !present:
			return "", report.RejectKey("parts", p.name, "is missing: the parts are %s", f.listParts())
		case strings.ContainsFunc(value, isBlank) || unrendered.MatchString(value):
			return "", report.RejectKey("parts", p.name,
				"holds white space, an invisible character or an unrendered template: the parts are %s", f.listParts())
		case !p.takes(value):
			return "", report.RejectKey("parts", p.name, "must be %s: the parts are %s", p.words, f.listParts())
		}
		values[i] = value
	}

	id := f.write(values)
	if found := faults(id); len(found) > 0 {
		return "", report.Reject("parts", "make an ID that cannot work. %s", strings.TrimSuffix(found[0].Finding, "."))
	}
	return id, nil
}

func chooseForm(cloud Cloud, kind string, given []string) (*Form, error) {
	forms := cloud.forms()
	var kinds []string
	for _, f := range forms {
		exact := slices.Equal(given, slices.Sorted(slices.Values(f.partNames())))
		if f.Kind == kind || kind == "" && (exact || len(forms) == 1) {
			return f, nil
		}
		kinds = append(kinds, f.Kind)
	}
	if kind != "" {
		_, err := report.Choose(kind, kinds...)
		return nil, report.Reject("kind", "%s", err)
	}
	return nil, report.Reject("parts", "are those of no form of this cloud: give exactly %s", listForms(forms, (*Form).listParts))
}

func (f *Form) listParts() string {
	return fmt.Sprintf("%s (kind %q)", strings.Join(f.partNames(), ", "), f.Kind)
}
