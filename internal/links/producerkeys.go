package links

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// These functions list the keys of the Secret that a producer creates. The keys are open unless it lists them all.

func hasEntries(entries tree.Node) tree.Truth {
	answer := entries.LongerThan(0)
	for key := range entries.Map() {
		answer = tree.Or(answer, entries.Has(key))
	}
	return answer
}

func externalSecretKeys(_ *object, spec tree.Node, keys *nameSet) {
	template := spec.Get("target.template")
	keys.openIf(tree.Or(spec.Get("target.creationPolicy").Is("", "Owner", "Orphan").Not(), hasEntries(template.Get("templateFrom"))))
	keys.addKeys(template.Get("data"))

	// A template's keys replace the fetched ones, unless its mergePolicy says otherwise.
	fetched := tree.Or(hasEntries(template.Get("data")).Not(), template.Get("mergePolicy").Is("Merge"))
	addFetched(keys, fetched, spec.All("data[].secretKey"), hasEntries(spec.Get("dataFrom")))
}

// addFetched adds the keys that are fetched from a store, if they end up in the Secret. With no list, all keys are fetched.
func addFetched(keys *nameSet, applies tree.Truth, listed []tree.Node, fetchesMore tree.Truth) {
	if applies == tree.No {
		return
	}
	keys.openIf(tree.And(applies, tree.Or(fetchesMore, tree.TruthOf(len(listed) == 0))))
	for _, key := range listed {
		keys.Add(onlyIf(applies, key))
	}
}

func clusterExternalSecretKeys(o *object, spec tree.Node, keys *nameSet) {
	externalSecretKeys(o, spec.Get("externalSecretSpec"), keys)
}

func sealedSecretKeys(_ *object, root tree.Node, keys *nameSet) {
	keys.addKeys(root.Get("spec.encryptedData"))
	keys.addKeys(root.Get("spec.template.data"))
	keys.openIf(hasEntries(root.Get("spec.encryptedData")).Not())
	for _, annotations := range root.All("metadata.annotations", "spec.template.metadata.annotations") {
		keys.openIf(annotations.Entry("sealedsecrets.bitnami.com/patch").Is("true"))
	}
}

func vaultSecretKeys(_ *object, root tree.Node, keys *nameSet) {
	spec := root.Get("spec")
	keys.openIf(spec.Get("reconcileStrategy").Is("Merge"))
	keys.addKeys(spec.Get("templates"))
	addFetched(keys, hasEntries(spec.Get("templates")).Not(), spec.All("keys[]"), tree.No)
}

func syncedKeys(_ *object, secretObject tree.Node, keys *nameSet) {
	addFetched(keys, tree.Yes, secretObject.All("data[].key"), tree.No)
}

func certificateKeys(_ *object, spec tree.Node, keys *nameSet) {
	keys.addNames("tls.crt", "tls.key", "ca.crt")
	keys.openIf(tree.Or(spec.Get("keystores").Present(), spec.Get("additionalOutputFormats").Present()))
}

func servingKeys(_ *object, _ tree.Node, keys *nameSet) { keys.addNames("tls.crt", "tls.key") }
