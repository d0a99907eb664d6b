package upgrade

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// immutableField is a field that holds names, labels or a selector, and that the API server does not let an update change.
type immutableField struct {
	path    string
	compare comparison
	fix     *report.Fix
}

var (
	workloadSelector = immutableField{"spec.selector", onceSet(exactly), keepSelector}
	roleRef          = immutableField{"roleRef", names, recreate}
)

// immutableFields has the rows of each kind, by its ID.
var immutableFields = map[string][]immutableField{
	"Deployment.apps": {workloadSelector},
	"DaemonSet.apps":  {workloadSelector},
	"ReplicaSet.apps": {workloadSelector},
	statefulSetKind: {
		workloadSelector,
		{"spec.serviceName", exactly, orphanPods},
		{"spec.volumeClaimTemplates", eachItem(
			within(exactly, "metadata.name", "metadata.labels", "metadata.annotations"),
			within(exactly, "spec.selector", "spec.storageClassName", "spec.volumeName"),
			within(names, "spec.dataSource", "spec.dataSourceRef"),
		), keepClaimTemplates},
	},
	"Job.batch": {
		{"spec.selector", ifBothSet(exactly), newJob},
		{"spec.template", names, newJob},
	},

	"RoleBinding.rbac.authorization.k8s.io":        {roleRef},
	"ClusterRoleBinding.rbac.authorization.k8s.io": {roleRef},

	claimKind: {
		{"spec.storageClassName", filledIn(exactly), newClaim},
		{"spec.volumeName", names, newClaim},
		{"spec.selector", exactly, newClaim},
		{"spec.dataSource", names, newClaim},
		{"spec.dataSourceRef", names, newClaim},
	},
	"StorageClass.storage.k8s.io":    {{"provisioner", ifBothSet(exactly), recreate}, {"parameters", exactly, recreate}},
	"IngressClass.networking.k8s.io": {{"spec.controller", ifBothSet(exactly), recreate}},
	"RuntimeClass.node.k8s.io":       {{"handler", ifBothSet(exactly), recreate}},
}

const orphan = "first delete the existing object with kubectl delete --cascade=orphan, which leaves its pods running"

var (
	keepSelector = &report.Fix{
		Advice: "Keep the old selector. To change it, first delete the existing object. " +
			"With kubectl delete --cascade=orphan, its pods keep running until you remove them.",
		ForChart: "Keep the old labels, for example with the chart's nameOverride. To change them, first delete the existing object. " +
			"With kubectl delete --cascade=orphan, its pods keep running until you remove them.",
	}
	orphanPods         = &report.Fix{Advice: "Keep the old value. To change it, " + orphan + "."}
	keepClaimTemplates = &report.Fix{Advice: "Keep the old templates. To change them, " + orphan + ". A renamed template gets new, empty volumes."}
	newJob             = &report.Fix{Advice: "Give the Job a new name, or delete the existing one first."}
	newClaim           = &report.Fix{Advice: "Keep the old value, or create a PersistentVolumeClaim with another name and copy the data to it."}
	recreate           = &report.Fix{Advice: "Keep the old value, give the object a new name, or delete the existing one first."}
)

// checkFields reports the immutable fields that an update changes.
func (c *checker) checkFields(o, old *manifest.Object, updates, owned tree.Truth) {
	fields := immutableFields[o.Kind.ID()]
	if fields == nil {
		return
	}
	updates = tree.And(updates, o.Updates.Recreates.Not(), isExempt(old).Not())
	for _, field := range fields {
		// Helm removes only the fields that were in the release's previous manifest.
		d := diff{removes: owned, isStored: isStored(old), isRendered: old.Release != nil}
		field.compare(&d, o.Root.Get(field.path), old.Root.Get(field.path))
		if d.Pending && updates != tree.No {
			c.Pending = true
		}
		if len(d.changes) > 0 && c.Certainly(updates) {
			path := report.PathOf(field.path)
			c.problems = append(c.problems, report.One(report.Rejected, report.ImmutableField,
				"This field is immutable, so the API server will reject the update. Compared with the existing object, the manifest %s.",
				d.describe(path)).At(o.Place(path)).WithFix(field.fix)...)
		}
	}
}

// isExempt finds the existing objects that say nothing certain about an update.
func isExempt(old *manifest.Object) tree.Truth {
	// A hook, or a Job with a time to live, may have been deleted since its manifest was applied.
	mayBeGone := tree.And(isStored(old).Not(), tree.Or(old.IsHook(), old.Root.Get("spec.ttlSecondsAfterFinished").Present()))
	// Parts of a suspended Job's template may change.
	isSuspended := old.Root.Get("spec.suspend").Is("true")
	// Users may pass only the metadata, which is all that the other rules need.
	hasFields := tree.No
	for name, value := range old.Root.Entries() {
		if name != "apiVersion" && name != "kind" && name != "metadata" {
			hasFields = tree.Or(hasFields, value.Present())
		}
	}
	return tree.Or(mayBeGone, isSuspended, hasFields.Not())
}
