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

const ownershipError = `Helm will stop with "invalid ownership metadata".`

func (r *release) notOwned(old *manifest.Object) report.Report {
	name, namespace := annotation(old, releaseNameKey), annotation(old, releaseNamespaceKey)
	inOtherNamespace := manifest.SameNamespace(load.NamespaceOf(namespace), r.namespace).Not()
	if tree.Or(tree.And(name.Is("").Not(), name.Equals(r.name).Not()), inOtherNamespace) == tree.Yes {
		return report.One(report.Rejected, report.AlreadyExists,
			"This object is already in the cluster, and its meta.helm.sh annotations name another release. "+ownershipError).
			Advise("Give the object another name, for example with the chart's fullnameOverride, or remove it from the other release first.")
	}
	return report.One(report.Rejected, report.AlreadyExists,
		"This object is already in the cluster, without the label and annotations that give it to this release. "+ownershipError).
		Advise("Give the object another name, or delete the existing one. To adopt it instead, set its label %s to Helm, and its annotations "+
			"%s and %s to the release's name and namespace.", managedByKey, releaseNameKey, releaseNamespaceKey)
}
