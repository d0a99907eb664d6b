package links

import (
	"cmp"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// duplicateObjects reports two objects that the server stores under one key.
func duplicateObjects(g *graph, out *results) {
	// Hooks run one event at a time, so each event has its own objects.
	type key struct {
		manifest.Identity
		event string
	}
	owners := map[key]*object{}
	for _, o := range g.input {
		if o.kind == "" || o.name.Text() == "" {
			continue
		}
		events := o.AnnotationList(hookKey)
		if o.IsHook() == tree.No {
			events = []string{""}
		}
		var earlier *object
		for _, event := range events {
			if k := (key{o.Identity(), event}); owners[k] == nil {
				owners[k] = o
			} else if owners[k] != o {
				earlier = owners[k]
			}
		}
		if earlier != nil {
			out.add(o, o.name.Path, clash(out, o, earlier).See(earlier.place(earlier.name.Path)))
		}
	}
}

func clash(out *results, o, earlier *object) report.Report {
	switch {
	case o.InCRDFolder && earlier.InCRDFolder:
		return nil // Helm skips a file in crds/ if its object already exists.
	case o.IsHook() != tree.No:
		return hookClash(out, o, earlier)
	case out.Certainly(inTwoReleases(o, earlier)):
		return report.One(report.Rejected, report.DuplicateObject,
			"The releases %s and %s both render this object. Helm rejects the second one that is installed, because the object belongs to the first.",
			quoted(earlier.Release.KnownName()), quoted(o.Release.KnownName())).
			WithFix(renameOne(o, "Give the object a different name in one release, for example with fullnameOverride, or disable it there."))
	}
	return report.One(report.Broken, report.DuplicateObject, "An earlier object has the same kind, namespace and name, so one overwrites the other.").
		WithFix(renameOne(o, "Rename or remove one of them."))
}

func inTwoReleases(a, b *object) tree.Truth {
	if a.Release == nil || b.Release == nil || a.Release == b.Release {
		return tree.No
	}
	if !a.Release.Name.Known() || !b.Release.Name.Known() {
		return tree.Maybe
	}
	return tree.Or(a.Release.Name.Equals(b.Release.Name).Not(), manifest.SameNamespace(a.Release.Namespace, b.Release.Namespace).Not())
}

// renameOne advises a shorter release name only for a name that is as long as charts cut names to, with or without a
// last hyphen.
func renameOne(o *object, advice string) *report.Fix {
	length, limit := len(o.name.Text()), 63
	if length < limit-1 && (o.kind == cronJob || o.kind == statefulSet) {
		limit = 52
	}
	if length == limit || length == limit-1 {
		return &report.Fix{Advice: advice, ForChart: "The chart probably cut two longer names to the same one. Shorten the release name, or rename one object."}
	}
	return &report.Fix{Advice: advice}
}

func hookClash(out *results, o, earlier *object) report.Report {
	// Helm deletes the earlier object first, unless the policy of the second hook says otherwise.
	keepsEarlier := func(hook *object) tree.Truth {
		if !hook.annotation(hookPolicyKey).Known() {
			return tree.Maybe
		}
		policy := hook.AnnotationList(hookPolicyKey)
		return tree.TruthOf(len(policy) > 0 && !slices.Contains(policy, "before-hook-creation"))
	}
	clashes := keepsEarlier(o)
	if order, known := compareWeights(earlier, o); !known && clashes != keepsEarlier(earlier) {
		clashes = tree.Maybe
	} else if order > 0 {
		clashes = keepsEarlier(earlier)
	}
	if !out.Certainly(clashes) {
		return nil
	}
	return warn(report.DuplicateObject, "An earlier hook for the same event has the same kind, namespace and name. "+
		"The %s of the hook that runs second lacks before-hook-creation, so Helm may find that the name is taken.", hookPolicyKey).
		WithFix(renameOne(o, "Rename or remove one of them."))
}

// releaseNamespace is the namespace of a helm_release resource.
func (o *object) releaseNamespace() load.Namespace {
	return cmp.Or(load.NamespaceOf(o.Root.Get("namespace")), load.Namespace{Name: "default"})
}

// duplicateReleases reports two helm_release resources with one name and namespace.
func duplicateReleases(g *graph, out *results) {
	owners := map[manifest.Identity]*object{}
	for _, o := range g.input {
		name := o.Root.Get("name")
		if o.Purpose != load.HelmRelease || name.Text() == "" {
			continue
		}
		id := manifest.Identity{Namespace: o.releaseNamespace(), Name: name.Text()}
		if earlier := owners[id]; earlier == nil {
			owners[id] = o
		} else {
			out.add(o, name.Path, report.One(report.Rejected, report.DuplicateObject,
				"An earlier helm_release has the same name and namespace, and Helm rejects a name that is already in use.").
				See(earlier.place(name.Path)).Advise("Give one of them a different name or namespace."))
		}
	}
}
