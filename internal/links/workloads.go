package links

import (
	"regexp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// versionLabels change with each release of a chart. The pattern finds the version in the value.
var versionLabels = map[string]*regexp.Regexp{
	"app.kubernetes.io/version": regexp.MustCompile(`^v?(.+)`),
	"helm.sh/chart":             chartVersion,
	"chart":                     chartVersion,
}

var chartVersion = regexp.MustCompile(`(?:^|-)v?(\d+\.\d+.*)`)

// checkImmutableLabels finds a version where the server allows no change.
func (x *index) checkImmutableLabels(workload *object) {
	// A hook is made anew at each upgrade, and so is a workload whose name holds the version.
	if workload.Kind.Group != "apps" || workload.isHook != tree.No || !workload.name.Known() {
		return
	}
	plain := strings.NewReplacer(".", "-", "_", "-").Replace
	for _, labels := range workload.Root.All("spec.selector.matchLabels", "spec.volumeClaimTemplates[].metadata.labels") {
		for label, pattern := range versionLabels {
			value := labels.Entry(label)
			if version := pattern.FindStringSubmatch(value.Text()); version != nil && !strings.Contains(plain(workload.name.Text()), plain(version[1])) {
				x.add(workload, value.Path, warn(report.VersionInSelector,
					"This label holds a version, and cannot change here, so the server will refuse the next upgrade.").
					Advise("Remove it here before the first install. Later, that takes deleting the %s once.", workload.kind))
			}
		}
	}
}

// checkGoverningService finds a StatefulSet that passes over its own headless Service. Many name a Service that is
// absent or ordinary and need no names for their pods, so that alone is no fault.
func (x *index) checkGoverningService(statefulSet *object) {
	name := statefulSet.Root.Get("spec.serviceName")
	if x.level != Complete || statefulSet.headless == nil || x.opaque || name.Is("") != tree.No {
		return
	}
	found := warn(report.MissingObject, "The input has no Service named %q, so the pods get no DNS names.", report.Clip(name.Text()))
	if named := x.named.in(statefulSet.namespace, keyOf("Service", name), key{of: "Service", unknown: true}); len(named) > 0 {
		isOrdinary := tree.Any(named, func(o *object) tree.Truth {
			return tree.Or(o.isHeadless(), tree.And(together(o.namespace, statefulSet.namespace), o.name.Equals(name)).Not())
		}).Not()
		if !x.Certainly(isOrdinary) {
			return
		}
		found = warn(report.NotHeadless, "%s is not headless, and Kubernetes promises the pods DNS names only under one that is.", named[0].Label)
	}
	x.add(statefulSet, name.Path, found.See(statefulSet.headless.Place(nil)).
		Advise("%s is headless, and selects this StatefulSet alone. Name that.", statefulSet.headless.Label))
}

// findHeadless notes a headless Service that no StatefulSet names, on the one workload that it selects.
func (x *index) findHeadless(service *object, servers []match) {
	if x.level == Complete && len(servers) == 1 && !service.governs && !service.selection.open &&
		x.Certainly(tree.And(servers[0].selected, service.isHeadless())) {
		servers[0].headless = service
	}
}
