package gate

import (
	"iter"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// places yields both ends of every problem.
func places(problems report.Report) iter.Seq[*report.Place] {
	return func(yield func(*report.Place) bool) {
		for i := range problems {
			if p := &problems[i]; !yield(&p.Place) || p.Related != nil && !yield(p.Related) {
				return
			}
		}
	}
}

// useSourcePaths comes before ignoring, since users write the paths that they are shown.
func useSourcePaths(problems report.Report, objects []*manifest.Object) {
	for place := range places(problems) {
		if o := objects[place.Origin.Order]; o.SourcePath != nil {
			place.Path = o.SourcePath(place.Path)
		}
	}
}

// locate goes through the input in its order, so that each text that has a problem is parsed again only once.
func locate(problems report.Report, objects []*manifest.Object) {
	var lines load.Lines
	for _, place := range slices.SortedFunc(places(problems), func(a, b *report.Place) int { return a.Origin.Order - b.Origin.Order }) {
		if place.Line == 0 {
			place.Line = lines.Of(objects[place.Origin.Order].Object, place.Path)
		}
	}
}
