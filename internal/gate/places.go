package gate

import (
	"iter"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// inputPlaces yields the place and the related place of every problem, if they are in an object of the input. An entry
// of the option "required" and an object of the option "existing" are not.
func inputPlaces(problems report.Report, objects []*load.Object) iter.Seq[*report.Place] {
	inInput := func(place *report.Place) bool {
		return place != nil && place.Origin != nil && place.Origin.Order < len(objects) && objects[place.Origin.Order].Origin == place.Origin
	}
	return func(yield func(*report.Place) bool) {
		for i := range problems {
			for _, place := range [...]*report.Place{&problems[i].Place, problems[i].Related} {
				if inInput(place) && !yield(place) {
					return
				}
			}
		}
	}
}

// useSourcePaths must run before "ignore" is applied, because users copy the paths from the messages.
func useSourcePaths(problems report.Report, objects []*load.Object) {
	for i, problem := range problems {
		if problem.Related != nil {
			problems[i].Related = new(*problem.Related) // Problems may share one, and a path must be converted only once.
		}
	}
	for place := range inputPlaces(problems, objects) {
		if o := objects[place.Origin.Order]; o.SourcePath != nil {
			place.Path = o.SourcePath(place.Path)
		}
	}
}

// markAmbiguous finds the objects that a message cannot tell apart by their name and file.
func markAmbiguous(objects []*manifest.Object) {
	type name struct{ label, file string }
	first := make(map[name]*report.Origin, len(objects))
	for _, o := range objects {
		key := name{o.Label, o.Origin.File}
		if other, taken := first[key]; taken {
			other.Ambiguous, o.Origin.Ambiguous = true, true
		} else {
			first[key] = o.Origin
		}
	}
}

// locate adds line numbers. It follows the order of the input, so that it parses each document at most once.
func locate(problems report.Report, objects []*load.Object) {
	var lines load.Lines
	inOrder := func(a, b *report.Place) int { return a.Origin.Order - b.Origin.Order }
	for _, place := range slices.SortedFunc(inputPlaces(problems, objects), inOrder) {
		if place.Line == 0 {
			place.Line = lines.Of(objects[place.Origin.Order], place.Path)
		}
	}
}
