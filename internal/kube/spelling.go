package kube

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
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
		name, _, _ = strings.Cut(text, ".")
		return KindOf(group, name), nil
	}

	nearest := spellings()[report.Nearest(text, slices.Sorted(maps.Keys(spellings())))]
	suggestion := nearest.Name
	if strings.Contains(text, ".") {
		suggestion = nearest.ID()
	}
	return Kind{}, fmt.Errorf("is not a known kind (did you mean %q?). "+
		`Write a custom kind with its group, as in "Certificate.cert-manager.io"`, suggestion)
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
