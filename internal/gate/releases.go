package gate

import (
	"cmp"
	"fmt"
	"path"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var shorterRelease = &report.Fix{Advice: "A shorter name for the release mends this too."}

// blameReleases finds the names of a chart that are too long for holding the release's name. One change mends them
// all, so the first of them says how large a one.
func blameReleases(problems report.Report, objects []*manifest.Object) {
	type release struct{ input, name string }
	type cure struct {
		first  *report.Problem
		excess int
	}
	cures := map[release]cure{}
	for i := range problems {
		p := &problems[i]
		if p.Excess == 0 || p.Origin.Source != report.InChart {
			continue
		}
		o := objects[p.Origin.Order]
		r := release{p.Origin.Input, cmp.Or(o.Release.KnownName(), o.Root.Get("metadata.labels").Entry("app.kubernetes.io/instance").Text())}
		text := o.Root.Follow(p.Path).Text()
		if excess := int(p.Excess) + cutOff(text, r.name, p.File()); strings.Contains(text, r.name) && excess < len(r.name) {
			cures[r], p.Fix = cure{cmp.Or(cures[r].first, p), max(cures[r].excess, excess)}, shorterRelease
		}
	}
	for r, c := range cures {
		c.first.Fix = &report.Fix{Advice: fmt.Sprintf("The chart makes this from the release's name. Shorten that by %s, to at most %d, "+
			"or set the chart's fullnameOverride.", report.Count(c.excess, "character"), len(r.name)-c.excess)}
	}
}

// cutOff says how much of "release-chart" a name lacks, as charts cut that at 63. A shorter release brings it back.
func cutOff(name, release, source string) int {
	folder, _, _ := strings.Cut(source, "/templates/")
	if whole := release + "-" + path.Base(folder); len(whole) > 63 && strings.HasPrefix(name, strings.TrimSuffix(whole[:63], "-")) {
		return len(whole) - len(strings.TrimSuffix(whole[:63], "-"))
	}
	return 0
}
