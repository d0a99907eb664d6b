package kube

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// ParseKind reads a kind as kubectl does: in any case, by its plural or short name, with or without its group, or
// version and group. A custom kind needs its group, since nothing else tells it from a typo.
func ParseKind(text string) (Kind, error) {
	lower := strings.ToLower(text)
	if kind, ok := spellings()[lower]; ok {
		return kind, nil
	}
	if name, group, _ := strings.Cut(lower, "."); isCustomKind(name, group) {
		if kind, ok := spellings()[name+"."+leadingVersion.ReplaceAllString(group, "")]; ok {
			return kind, nil
		}
		name, _, _ = strings.Cut(text, ".")
		return KindOf(group, name), nil
	}
	return Kind{}, fmt.Errorf(`is not a known kind%s. "kubectl api-resources" lists the built-in ones. `+
		`Write a custom kind with its group, as in "Certificate.cert-manager.io"`, suggestKind(text))
}

// suggestKind is ` (did you mean "x"?)` for an operator's kind that lacks its group, or a slip in a known kind.
func suggestKind(text string) string {
	var meant []string
	for _, operated := range operatorKinds {
		if name, _, _ := strings.Cut(operated.id, "."); strings.EqualFold(text, name) || strings.EqualFold(text, operated.plural) {
			meant = append(meant, strconv.Quote(operated.id))
		}
	}
	if spelling, found := nearest(text, slices.Sorted(maps.Keys(spellings()))); found && meant == nil {
		name := spellings()[spelling].Name
		if strings.Contains(text, ".") || spellings()[spelling].Scope == Custom {
			name = spellings()[spelling].ID()
		}
		meant = append(meant, strconv.Quote(name))
	}
	if meant == nil {
		return ""
	}
	return " (did you mean " + strings.Join(meant, " or ") + "?)"
}

// nearest passes over a kind that merely starts the word: a ServiceMonitor is no mistyped Service.
func nearest(word string, kinds []string) (string, bool) {
	return report.Nearest(word, slices.DeleteFunc(slices.Clone(kinds), func(kind string) bool {
		return len(word) > len(kind)+2 && !strings.Contains(word, ".")
	}))
}

var leadingVersion = regexp.MustCompile(`^v\d+((alpha|beta)\d+)?\.`)

func isCustomKind(name, group string) bool {
	return len(dns1035Label.refusals(name)) == 0 && len(dnsSubdomain.refusals(group)) == 0 &&
		isCustomGroup(group) && !isServerGroup(leadingVersion.ReplaceAllString(group, ""))
}

// spellings maps every lower-case spelling to its kind.
var spellings = sync.OnceValue(func() map[string]Kind {
	known := map[string]Kind{}
	for _, kind := range FieldKinds {
		known[kind.Name] = kind
	}
	for _, operated := range operatorKinds {
		kind := operated.asKind()
		known[strings.ToLower(kind.ID())], known[kind.plural+"."+kind.Group] = kind, kind
	}
	for _, kind := range slices.Backward(BuiltInKinds) {
		qualifiers := []string{"", "." + kind.Group, ".v1." + kind.Group}
		if kind.Group == "autoscaling" {
			qualifiers = append(qualifiers, ".v2.autoscaling")
		}
		for _, name := range append(strings.Fields(kind.short), kind.plural, strings.ToLower(kind.Name)) {
			for _, qualifier := range qualifiers {
				known[name+qualifier] = kind
			}
		}
	}
	return known
})
