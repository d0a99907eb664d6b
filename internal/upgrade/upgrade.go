// Package upgrade compares a manifest with the objects that are already in the cluster.
//
// A valid manifest can still fail to apply, because it changes an immutable field (fields.go) or because Helm will not
// adopt an object (ownership.go). It can also apply cleanly and lose data (volumes.go).
//
// An existing object is either stored, which means that it was read from the cluster and has a uid, or it comes from the
// previous version of the manifest. Only a stored object has the API server's defaults and Helm's ownership annotations.
package upgrade

import (
	"maps"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Result is what the comparison found.
type Result struct {
	Problems report.Report
	// Pending means that an unknown value defers some comparison until apply.
	Pending bool
	// Remaining are the existing objects that the input neither replaces nor deletes.
	// If that is not yet known of an object, its name is unknown here.
	Remaining []*manifest.Object
}

// checker holds both sides of the comparison, and collects what the rules find.
type checker struct {
	input, existing *index
	releases        *releases
	// compared keeps a large existing object from being compared again with each duplicate in the input.
	compared map[*manifest.Object]bool

	problems report.Report
	tree.Doubt
}

// Check compares the input with the existing objects. The namespace applies to a release that names none.
func Check(input, existing []*manifest.Object, namespace load.Namespace) Result {
	if len(existing) == 0 {
		return Result{}
	}
	c := &checker{
		input: newIndex(input), existing: newIndex(existing),
		releases: newReleases(input, namespace), compared: map[*manifest.Object]bool{},
	}

	replaced := map[*manifest.Object]bool{}
	for _, o := range c.input.objects {
		old := c.existing.counterpart(o)
		replaced[old] = true
		if r := c.releases.byPointer[o.Release]; r != nil {
			r.install(o, old)
			c.noteNewStatefulSet(r, o)
		}
	}
	for _, o := range c.input.objects {
		c.checkUpdate(o)
	}

	var remaining []*manifest.Object
	for _, old := range c.existing.objects {
		if c.existing.hasBetterCopy(old) {
			continue
		}
		c.checkVolumes(old)
		switch tree.Or(tree.TruthOf(replaced[old]), c.input.mayHave(keyOf(old)), c.releases.deletes(old), isTerminating(old)) {
		case tree.No:
			remaining = append(remaining, old)
		case tree.Maybe:
			remaining = append(remaining, withUnknownName(old))
		}
	}
	return Result{Problems: c.problems, Pending: c.Pending, Remaining: remaining}
}

// checkUpdate runs the rules for an object of the input that may be in the cluster already.
func (c *checker) checkUpdate(o *manifest.Object) {
	// Helm skips an object of crds/ that exists, and deletes the old copy of a hook before it creates the new one.
	updates := tree.And(tree.TruthOf(!o.InCRDFolder), o.IsHook().Not())
	r, old := c.releases.byPointer[o.Release], c.existing.counterpart(o)
	if old == nil {
		hasFields := tree.And(tree.TruthOf(immutableFields[o.Kind.ID()] != nil), o.Updates.Recreates.Not())
		c.Certainly(tree.And(updates, tree.Or(hasFields, tree.TruthOf(r != nil)), c.existing.mayHave(keyOf(o))))
		return
	}

	updates = tree.And(updates, isTerminating(old).Not())
	owned := tree.Yes
	if r != nil {
		owned = r.owns(old)
		c.checkOwnership(r, o, old, updates)
	}
	if updates != tree.No && !c.compared[old] {
		c.compared[old] = true
		c.checkFields(o, old, updates, owned)
	}
}

func (c *checker) add(o *manifest.Object, path *report.Path, fix *report.Fix, found report.Report) {
	c.problems = append(c.problems, found.At(o.Place(path)).WithFix(fix)...)
}

func isStored(o *manifest.Object) tree.Truth { return o.Root.Get("metadata.uid").Is("").Not() }

func isTerminating(o *manifest.Object) tree.Truth {
	return o.Root.Get("metadata.deletionTimestamp").Is("").Not()
}

func withUnknownName(o *manifest.Object) *manifest.Object {
	if !o.Name().Known() {
		return o
	}
	root, metadata := maps.Clone(o.Root.Map()), maps.Clone(o.Root.Get("metadata").Map())
	root["metadata"], metadata["name"] = metadata, tree.Unknown{}

	object, loaded := *o, *o.Object
	object.Object, loaded.Root.Value = &loaded, root
	return &object
}
