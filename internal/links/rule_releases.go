package links

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// selectsTwoReleases reports a Service whose pods belong to two Helm releases.
func selectsTwoReleases(g *graph, out *results) {
	var cache map[*bucket[*object]]releasePair
	for _, s := range g.selections {
		if s.from.kind != service || s.tooWide || len(s.matches.sure) == 0 {
			continue
		}
		pair := cached(&cache, s.matches.sure[0], func() releasePair { return twoReleases(s.matches.sure[0].items) })
		if pair.second != nil && out.Certainly(s.needed) {
			out.add(s.from, s.at.Path, warn(report.SelectsTwoReleases,
				"This selector matches the pods of %s and of %s, which differ in the label %s. Each release gets the other's traffic.",
				pair.first.Label, pair.second.Label, pair.label).
				See(pair.second.place(pair.second.podLabels().Entry(pair.label).Path)).Advise("Add that label to the selector."))
		}
	}
}

type releasePair struct {
	first, second *object
	label         string
}

// twoReleases finds two workloads that may be in one namespace, and name different releases.
func twoReleases(workloads []*object) releasePair {
	for _, label := range []string{"app.kubernetes.io/instance", "release"} {
		release := func(o *object) string { return o.podLabels().Entry(label).Text() }
		firstIn := map[load.Namespace]*object{}
		for _, o := range workloads {
			if release(o) != "" && o.servesTraffic() == tree.Yes && firstIn[o.Namespace] == nil {
				firstIn[o.Namespace] = o
			}
		}
		for _, o := range workloads {
			for _, first := range []*object{firstIn[o.Namespace], firstIn[anyNamespace]} {
				if first != nil && release(o) != "" && release(o) != release(first) && o.servesTraffic() == tree.Yes {
					return releasePair{first, o, label}
				}
			}
		}
	}
	return releasePair{}
}
