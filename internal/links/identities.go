package links

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// identity is what the server stores an object under. Hooks run one event at a time, so each event is apart.
type identity struct {
	kind, name, event string
	namespace         load.Namespace
}

var renameOne = &report.Fix{
	Advice:   "Rename or remove one of them.",
	ForChart: "Rename one, or shorten the release's name if the chart cut both to one name.",
}

func (x *index) checkIdentities() {
	owners := map[identity]*object{}
	for _, o := range x.objects {
		if o.name.Text() == "" {
			continue
		}
		id := identity{kind: o.Kind.ID(), name: o.name.Text(), namespace: cmp.Or(o.namespace, load.Namespace{Name: "default"})}
		events := o.events
		if o.isHook == tree.No {
			events = []string{""}
		}
		var earlier *object
		for _, id.event = range events {
			if owners[id] == nil {
				owners[id] = o
			} else if owners[id] != o {
				earlier = owners[id]
			}
		}
		if earlier != nil {
			x.add(o, o.name.Path, clash(o, earlier).See(earlier.Place(earlier.name.Path)).WithFix(renameOne))
		}
	}
}

func clash(o, earlier *object) report.Report {
	const policyKey = "helm.sh/hook-delete-policy"
	second := o
	if earlier.hookWeight() > o.hookWeight() {
		second = earlier
	}
	switch policy := second.annotationList(policyKey); {
	case o.InCRDFolder && earlier.InCRDFolder:
		return nil // Helm skips a file of crds/ whose object is there.
	case o.isHook == tree.No:
		return report.One(report.Broken, report.DuplicateObject,
			"An earlier object has the same kind, namespace and name, so only one of the two survives.")
	case len(policy) == 0 || slices.Contains(policy, "before-hook-creation"):
		return nil // Helm deletes the hook's namesake first.
	}
	return warn(report.DuplicateObject, "An earlier hook for the same event has the same kind, namespace and name. "+
		"The %s of the one that runs second lacks before-hook-creation, so Helm may find the name taken.", policyKey)
}

func (o *object) hookWeight() int {
	weight, _ := strconv.Atoi(o.Root.Get("metadata.annotations").Entry("helm.sh/hook-weight").Text()) // Helm takes any other text for 0.
	return weight
}
