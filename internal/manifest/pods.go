package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const mounts = "containers|initContainers[].volumeMounts|volumeDevices[].name"

var (
	// podFields is what holds for a StatefulSet too, whose controller adds volumes and sets the host name.
	podFields = with(fields{
		"containers|initContainers[]":                   container,
		"volumes[]":                                     volume,
		"hostAliases[].hostnames[]":                     always(kube.Hostname),
		"nodeName|priorityClassName|serviceAccountName": optional(kube.DNSSubdomain),
		"runtimeClassName":                              ifSet(kube.DNSSubdomain),
		"imagePullSecrets[].name":                       looseReference,
		"nodeSelector":                                  labelMap,
		"affinity":                                      affinity,
		"tolerations[]":                                 toleration,
		"topologySpreadConstraints[]": with(fields{
			"topologyKey":      all(required(anyText), neverMatches(optional(kube.LabelKey))),
			"labelSelector":    labelSelector,
			"matchLabelKeys[]": labelKey,
		}),
		"schedulingGates[].name":         required(kube.QualifiedName),
		"readinessGates[].conditionType": required(kube.QualifiedName),
		"overhead":                       keys(kube.ContainerResource),
		"resourceClaims[].name":          required(kube.DNSLabel),
		"resourceClaims[].resourceClaimName|resourceClaimTemplateName": ifSet(kube.DNSSubdomain),
	},
		when("serviceAccountName", is(""), with(fields{"serviceAccount": optional(kube.DNSSubdomain)})),
		unique("containers|initContainers[].name"),
		unique("volumes[].name"),
		unique("schedulingGates[].name"),
		unique("resourceClaims[].name"),
		declared("resource claim", "containers|initContainers[].resources.claims[].name", "resourceClaims[].name"),
	)

	podSpec = all(podFields, with(fields{"hostname|subdomain": optional(kube.DNSLabel)}, declared("volume", mounts, "volumes[].name")))

	templateMetadata = with(fields{
		"metadata":              labelsAndAnnotations,
		"metadata.finalizers[]": accepted(report.Broken, noPods, always(kube.QualifiedName.Then(kube.Finalizer))),
	}, appArmorContainers)

	podTemplate = all(templateMetadata, with(fields{"spec": podSpec}))

	pod = with(fields{"spec": podSpec}, appArmorContainers, ephemeralClaimNames)
)

// ephemeralClaimNames checks the claims that are named after a pod and its volumes.
func ephemeralClaimNames(pod node) {
	podName := pod.get("metadata.name").string()
	pod.visit("spec.volumes[]", func(volume node) {
		const limit = 253
		name := volume.get("name")
		if length := len(podName) + len("-") + len(name.string()); length > limit && volume.get("ephemeral").asMap() != nil {
			name.reject(report.DerivedTooLong, "The names of the pod and this volume make a claim's name of %d characters, "+
				"and the limit is %d. Shorten either.", length, limit)
		}
	})
}
