package manifest

import (
	"maps"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const noClaim = "refuses the claim, so no pod is made"

var statefulSetSpec = all(acceptedBefore(kube.ChecksStatefulSetPods, noPods, statefulSetPod), with(fields{
	"selector":                             labelSelector,
	"serviceName":                          acceptedBefore(kube.ChecksGoverningService, noPods, optional(kube.DNSLabel)),
	"template":                             templateMetadata,
	"volumeClaimTemplates[].metadata.name": acceptedBefore(kube.ChecksStatefulSetPods, noPods, required(kube.VolumeName)),
	"volumeClaimTemplates[].metadata":      accepted(report.Broken, noClaim, labelsAndAnnotations),
	"volumeClaimTemplates[].spec":          acceptedBefore(kube.ChecksStatefulSetPods, noClaim, claimSpec),
},
	selectsTemplate,
	acceptedBefore(kube.ChecksStatefulSetPods, noPods,
		declared("volume", "template.spec."+mounts, "template.spec.volumes[].name", "volumeClaimTemplates[].metadata.name")),
))

// statefulSetPod checks the pod without the volumes that a claim template of the same name replaces.
func statefulSetPod(spec node) {
	unknowns := spec.unknowns
	claims, pod := spec.texts("volumeClaimTemplates[].metadata.name"), spec.get("template.spec")
	anyMayBeReplaced := spec.unknowns > unknowns

	var kept []any
	pod.visit("volumes[]", func(volume node) {
		if name, known := volume.get("name").text(); !known || anyMayBeReplaced || claims[name] {
			volume.value = nil // The others keep their indexes.
		}
		kept = append(kept, volume.value)
	})
	if original, isMap := pod.value.(map[string]any); isMap {
		changed := maps.Clone(original)
		changed["volumes"] = kept
		pod.value = changed
	}
	podFields(pod)
}
