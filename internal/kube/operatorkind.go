package kube

import (
	"fmt"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

type operator struct{ name, release string }

// operatorKind is a custom kind whose operator's demands are known.
type operatorKind struct {
	operator
	id, plural string
	demands    []demand
}

func (o operator) kind(id, plural string, demands ...demand) operatorKind {
	return operatorKind{o, id, plural, demands}
}

func operatorKindOf(id string) operatorKind {
	return operatorKinds[slices.IndexFunc(operatorKinds, func(k operatorKind) bool { return k.id == id })]
}

func (k operatorKind) asKind() Kind {
	name, group, _ := strings.Cut(k.id, ".")
	return Kind{Name: name, Group: group, Scope: Custom, Rule: k.check, plural: k.plural}
}

// check is the kind's [Rule]. It reports the first demand that fails, with a fix that meets them all.
func (k operatorKind) check(name string, version Version) report.Report {
	kind, _, _ := strings.Cut(k.id, ".")
	found := dnsSubdomain.rule("The "+kind+"'s name", nil)(name, version)
	if unmet := slices.IndexFunc(k.demands, func(d demand) bool { return !d.takes(name, version) }); found == nil && unmet >= 0 {
		found = k.demands[unmet].explain(kind, k.name, name, version)
	}
	switch {
	case found == nil:
		return nil
	case name == "":
		return found.WithFix(fillIn)
	}
	return found.WithFix(useObjectNameUpTo(k.id, k.longest()))
}

func (k operatorKind) longest() int {
	limit := dnsSubdomain.limit
	for _, d := range k.demands {
		limit = min(limit, d.longest())
	}
	return limit
}

// OperatorTable is the table of operators' kinds, in Markdown.
func OperatorTable() string {
	var table strings.Builder
	table.WriteString("| Kind | Longest | Characters | Otherwise the operator | Read from |\n|---|---|---|---|---|\n")
	for _, k := range operatorKinds {
		var outcomes []string
		for _, d := range k.demands {
			outcomes = append(outcomes, fmt.Sprintf("%s (%s)", d.otherwise, d.severity))
		}
		fmt.Fprintf(&table, "| `%s` | %d | %s | %s | %s %s |\n", k.id, k.longest(), k.characters(), strings.Join(outcomes, "; "), k.name, k.release)
	}
	return table.String()
}

func (k operatorKind) characters() string {
	refusesDigitFirst := func(version Version) bool {
		return slices.ContainsFunc(k.demands, func(d demand) bool { return !d.takesDigitFirst(version) })
	}
	switch {
	case refusesDigitFirst(NewestVersion):
		return "no dot, a letter first"
	case refusesDigitFirst(OldestVersion):
		return "no dot, a letter first before " + RelaxedServiceNames.String()
	case slices.ContainsFunc(k.demands, func(d demand) bool { return !d.takesDots() }):
		return "no dot"
	}
	return ""
}
