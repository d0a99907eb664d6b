package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
)

// partials holds the checked fields of what is no whole object. It has no kind, so no link leads to it.
var partials = map[load.Purpose]check{
	load.Patch: all(labelsAndAnnotations, nodeSpec, with(fields{
		"templateAnnotations": all(keys(kube.AnnotationKey), annotationsSize),
		"data": func(f field) {
			f.isSecret = true // The patch of a ConfigMap looks the same.
			secretKeys(f)
		},
		"container|initContainer": optional(kube.ContainerName),
		"env[].name":              required(kube.EnvVarName),
		"env[].valueFrom.configMapKeyRef|secretKeyRef": keySelector,
		"env[].valueFrom.fieldRef.fieldPath":           optional(kube.FieldPath),
	})),
	load.HelmRelease: with(fields{"name": required(kube.HelmRelease), "namespace": optional(kube.NamespaceName)}),
}
