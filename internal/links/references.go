package links

import (
	"cmp"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// link is a reference, followed.
type link struct {
	manifest.Reference
	from      *object
	namespace load.Namespace
	// targets has several objects only where a namespace is left open, or an object is there twice.
	targets []*object
	// unsure means that an unknown value may yet give it a target.
	unsure bool
}

func (x *index) followReferences() (links []*link) {
	for _, o := range x.objects {
		isTest := o.isTest()
		for _, r := range o.References {
			// A test's references put their targets to use, and it is the test's job to fail if one is wrong.
			if l := x.follow(o, r); r.Needed != tree.No && !isTest {
				links = append(links, l)
			}
		}
	}
	for _, o := range x.ofKind["StatefulSet"] {
		for _, service := range x.named.in(o.namespace, keyOf("Service", o.Root.Get("spec.serviceName"))) {
			service.governs = true
		}
	}
	return links
}

func (x *index) follow(from *object, r manifest.Reference) *link {
	l := &link{Reference: r, from: from, namespace: cmp.Or(load.NamespaceOf(r.Namespace), from.namespace)}
	if r.Kind == "ClusterRole" {
		l.namespace = clusterWide
	}
	candidates := x.named.in(l.namespace, keyOf(r.Kind, r.Name), key{of: r.Kind, unknown: true})
	l.unsure = x.opaque || !r.Name.Known() || !l.namespace.Known() || len(candidates) > maxCandidates
	for _, target := range candidates {
		switch tree.And(together(l.namespace, target.namespace), target.name.Equals(r.Name)) {
		case tree.Yes:
			l.targets = append(l.targets, target)
			target.usedPorts.Add(r.Port)
			target.lendsToken = target.lendsToken || r.Use == manifest.AsAccount && mountsToken(from, target)
		case tree.Maybe:
			l.unsure = true
		}
		target.usedAs[sortOf(r.Use)] = true
	}
	if r.Use == manifest.AsSubject && (r.Kind == "" || len(l.targets) > 0 || l.unsure || isBuiltIn(x, l) == tree.Yes) {
		from.hasSubject = true
	}
	return l
}

// sortOf joins the uses of which one is enough to make an object no spare.
func sortOf(use manifest.Use) manifest.Use {
	if use == manifest.AsCredentials {
		return manifest.AsContent
	}
	return use
}

func mountsToken(workload, account *object) bool {
	const field = "automountServiceAccountToken"
	return cmp.Or(workload.pod.Get("spec").Get(field).Value, account.Root.Get(field).Value) != false
}

func (x *index) checkLink(l *link) {
	switch {
	case l.Use == manifest.AsScaleTarget && l.Kind == "DaemonSet":
		if x.Certainly(l.Needed) {
			x.add(l.from, l.Name.Path.Parent.Field("kind"), report.One(report.Broken, report.UnscalableTarget,
				"A DaemonSet runs one pod on each node, and cannot be scaled.").Advise("Remove the autoscaler, or make the workload a Deployment."))
		}
	case len(l.targets) > 0:
		x.checkKeys(l)
		x.checkPort(l)
	case l.unsure:
		// At the first level only a part of a target can be missing, and only if the input has one.
		wantsPart := len(l.Keys) > 0 || l.Port.Value != nil
		x.Pending = x.Pending || x.level != Certain || wantsPart && len(x.ofKind[l.Kind]) > 0 && (!l.Name.Known() || !l.Namespace.Known())
	case x.level != Certain:
		x.checkAbsence(l)
	}
}
