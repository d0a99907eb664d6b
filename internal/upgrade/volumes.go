package upgrade

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

const claimKind, statefulSetKind = "PersistentVolumeClaim", "StatefulSet.apps"

var (
	keepClaim = &report.Fix{Advice: "If it was renamed, keep the old name, for example with the chart's fullnameOverride. " +
		"To remove it from the chart and keep the data, first annotate it with " + policyKey + "=keep."}
	keepStatefulSet = &report.Fix{Advice: "If it was renamed, keep the old name, for example with the chart's fullnameOverride. " +
		"Otherwise copy the data to the new PersistentVolumeClaims first."}
)

// checkVolumes reports an existing object whose data the release loses.
func (c *checker) checkVolumes(old *manifest.Object) {
	add := func(fix *report.Fix, description string) {
		c.add(old, old.Name().Path, fix, report.One(report.Warning, report.VolumeLost, "%s", description))
	}
	isLive := isTerminating(old).Not()
	if c.Certainly(tree.And(isKind(old, claimKind), isLive, c.releases.deletes(old))) {
		add(keepClaim, "This PersistentVolumeClaim is no longer in the chart, so Helm will delete it, and its data may be deleted with it.")
	}

	hasVolumes := tree.And(isLive, hasClaimTemplates(old))
	if hasVolumes == tree.No {
		return
	}
	leaves, r := c.releases.leaves(old)
	deletesClaims := tree.And(c.releases.deletes(old), old.Root.Get("spec.persistentVolumeClaimRetentionPolicy.whenDeleted").Is("Delete"))
	startsEmpty := tree.Maybe
	if r != nil {
		startsEmpty = r.startsEmpty
	}
	switch {
	case c.Certainly(tree.And(hasVolumes, deletesClaims)):
		add(keepStatefulSet, "This StatefulSet is no longer in the chart, so Helm will delete it. "+
			"Its persistentVolumeClaimRetentionPolicy then deletes its PersistentVolumeClaims.")
	case c.Certainly(tree.And(hasVolumes, leaves, startsEmpty)):
		c.Pending = c.Pending || r.mayStartOther
		add(keepStatefulSet, "This StatefulSet is no longer in the chart, so nothing will use its PersistentVolumeClaims. "+
			"The new "+r.newStatefulSet.Label+" will start with empty volumes.")
	}
}

// noteNewStatefulSet finds the StatefulSet that may take the place of one that leaves the release.
func (c *checker) noteNewStatefulSet(r *release, o *manifest.Object) {
	if hasClaimTemplates(o) == tree.No || c.existing.counterpart(o) != nil {
		return
	}
	lacksClaim := tree.Any(o.Root.All("spec.volumeClaimTemplates[]"), func(template tree.Node) tree.Truth {
		name := template.Get("metadata.name")
		if !name.Known() || !o.Name().Known() {
			return tree.Maybe
		}
		first := manifest.Identity{Kind: claimKind, Namespace: o.Identity().Namespace, Name: name.Text() + "-" + o.Name().Text() + "-0"}
		return tree.Or(c.existing.has(first), c.input.has(first)).Not()
	})
	if startsEmpty := tree.And(hasClaimTemplates(o), c.existing.mayHave(keyOf(o)).Not(), lacksClaim); startsEmpty > r.startsEmpty {
		r.newStatefulSet, r.startsEmpty, r.mayStartOther = o, startsEmpty, r.startsEmpty == tree.Maybe
	}
}

func hasClaimTemplates(o *manifest.Object) tree.Truth {
	if isKind(o, statefulSetKind) == tree.No {
		return tree.No
	}
	return tree.And(isKind(o, statefulSetKind), o.Root.Get("spec.volumeClaimTemplates").LongerThan(0))
}

func isKind(o *manifest.Object, kind string) tree.Truth {
	if keyOf(o).kind == unknown {
		return tree.Maybe
	}
	return tree.TruthOf(o.Kind.ID() == kind)
}
