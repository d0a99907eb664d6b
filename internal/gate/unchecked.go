package gate

import (
	"cmp"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// MaxUnchecked is the most entries that [Result.Unchecked] returns.
const MaxUnchecked = 10_000

// rawUnchecked is finished only on request, because manifest_assert never shows the list, and finding line numbers
// means parsing documents again.
type rawUnchecked struct {
	entries report.Report
	objects []*load.Object
	ignore  []report.Pattern
}

// Unchecked lists what the checks left out, except for unknown values.
func (r Result) Unchecked() report.Report {
	return r.unchecked.finish(slices.DeleteFunc(slices.Clone(r.unchecked.entries), isUnknownValue))
}

// UncheckedAndUnknown also lists the values that are unknown until apply. It takes the names of the unknown options.
func (r Result) UncheckedAndUnknown(unknownOptions ...string) report.Report {
	entries := slices.Clone(r.unchecked.entries)
	for _, name := range unknownOptions {
		entries = append(entries, unknownValue(report.Place{Object: "options", Path: report.PathOf(name)},
			"This option is unknown until apply, so the checks that depend on it have not run yet."))
	}
	return r.unchecked.finish(entries)
}

// finish sorts by code first. That puts unresolved_reference last, so the limit drops those entries before any others.
func (u rawUnchecked) finish(entries report.Report) report.Report {
	useSourcePaths(entries, u.objects)
	entries = entries.Without(u.ignore)
	slices.SortFunc(entries, func(a, b report.Problem) int { return cmp.Or(cmp.Compare(a.Code, b.Code), a.Compare(b)) })
	entries = entries[:min(len(entries), MaxUnchecked)]
	locate(entries, u.objects)
	return entries
}

var waitingRule = unknownValue(report.Place{Object: "manifest"},
	"A check of a link or an upgrade depends on a value that is unknown until apply, so it has not run yet.")

func unknownValuesOf(o *manifest.Object) (entries report.Report) {
	for _, path := range o.UnknownFields {
		entries = append(entries, unknownValue(o.Place(path), "This field is unknown until apply, so it has not been checked yet."))
	}
	if o.Pending && len(entries) == 0 && !slices.ContainsFunc(o.Unchecked, isUnknownValue) {
		return report.Report{unknownValue(o.Place(nil), "A check of this input depends on a value that is unknown until apply, so it has not run yet.")}
	}
	return entries
}

func unknownValue(place report.Place, message string) report.Problem {
	return report.Problem{Severity: report.Warning, Code: report.UnknownValue, Place: place, Description: message}
}

func isUnknownValue(entry report.Problem) bool { return entry.Code == report.UnknownValue }

// requireRenderedChart turns chart_not_rendered into a problem. It is a warning, because the chart may well work.
func requireRenderedChart(o *manifest.Object) {
	var rest report.Report
	for _, entry := range o.Unchecked {
		if entry.Code == report.ChartNotRendered {
			entry.Severity = report.Warning
			o.Problems = append(o.Problems, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	o.Unchecked = rest
}
