package upgrade

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Helm's label and annotations.
const (
	managedByKey        = "app.kubernetes.io/managed-by"
	releaseNameKey      = "meta.helm.sh/release-name"
	releaseNamespaceKey = "meta.helm.sh/release-namespace"
	policyKey           = "helm.sh/resource-policy"
)

func annotation(o *manifest.Object, key string) tree.Node {
	return o.Root.Get("metadata.annotations").Entry(key)
}

// owns asks whether Helm accepts an existing object as the release's own. Only a stored object can show that it is not.
func (r *release) owns(old *manifest.Object) tree.Truth {
	name, namespace := annotation(old, releaseNameKey), annotation(old, releaseNamespaceKey)
	return tree.Or(isStored(old).Not(), tree.And(
		old.Root.Get("metadata.labels").Entry(managedByKey).Is("Helm"),
		name.Is("").Not(), name.Equals(r.name),
		namespace.Is("").Not(), manifest.SameNamespace(load.NamespaceOf(namespace), r.namespace),
	))
}

var (
	renameObject = &report.Fix{Advice: "Give the object another name, for example with the chart's fullnameOverride, " +
		"or remove it from the other release first."}
	adoptObject = &report.Fix{Advice: "Give the object another name, or delete the existing one. To adopt it instead, set its label " + managedByKey +
		" to Helm, and its annotations " + releaseNameKey + " and " + releaseNamespaceKey + " to the release's name and namespace."}
)

// checkOwnership reports an object of a release that updates an existing object which Helm will not adopt.
func (c *checker) checkOwnership(r *release, o, old *manifest.Object, updates tree.Truth) {
	if !c.Certainly(tree.And(updates, r.owns(old).Not(), c.releases.takesOwnership(r).Not())) {
		return
	}
	name, namespace := annotation(old, releaseNameKey), annotation(old, releaseNamespaceKey)
	isThisRelease := tree.And(name.Equals(r.name), manifest.SameNamespace(load.NamespaceOf(namespace), r.namespace))

	cause, fix := "without the label and annotations that give it to this release", adoptObject
	if c.Certainly(tree.And(name.Is("").Not(), isThisRelease.Not())) {
		cause, fix = "and its meta.helm.sh annotations name another release", renameObject
	}
	c.add(o, o.Name().Path, fix, report.One(report.Rejected, report.AlreadyExists,
		`This object is already in the cluster, %s. Helm will stop with "invalid ownership metadata".`, cause))
}
