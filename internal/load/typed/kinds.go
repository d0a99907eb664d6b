package typed

import (
	"slices"
	"strings"
)

type kind struct {
	// apiVersion is the one that servers serve today. Resources for older ones are converted to it.
	apiVersion, name string
	// marks are attributes that the resource has or, after a "-", lacks. They also tell it from the data source of its name.
	marks   string
	purpose Purpose
	reshape func(*place)
}

const (
	admission  = "admissionregistration.k8s.io/v1"
	networking = "networking.k8s.io/v1"
	rbac       = "rbac.authorization.k8s.io/v1"
	storage    = "storage.k8s.io/v1"

	generated = "metadata.generate_name "
	patches   = "field_manager force metadata.name "
)

var kinds = []kind{
	{apiVersion: "v1", name: "ConfigMap", marks: generated + "data binary_data -type"},
	{apiVersion: "v1", name: "Endpoints", marks: generated + "subset.address"},
	{apiVersion: "v1", name: "LimitRange", marks: generated + "spec.limit"},
	{apiVersion: "v1", name: "Namespace", marks: generated + "wait_for_default_service_account"},
	{apiVersion: "v1", name: "PersistentVolume", marks: "spec.persistent_volume_source timeouts"},
	{apiVersion: "v1", name: "PersistentVolumeClaim", marks: "spec.access_modes wait_until_bound"},
	{apiVersion: "v1", name: "Pod", marks: "spec.container spec.init_container timeouts"},
	{apiVersion: "v1", name: "ReplicationController", marks: generated + "spec.template spec.replicas spec.selector -wait_for_rollout"},
	{apiVersion: "v1", name: "ResourceQuota", marks: generated + "spec.hard"},
	{apiVersion: "v1", name: "Secret", marks: "binary_data wait_for_service_account_token", reshape: secretData},
	{apiVersion: "v1", name: "Service", marks: "spec.cluster_ip wait_for_load_balancer"},
	{apiVersion: "v1", name: "ServiceAccount", marks: "image_pull_secret automount_service_account_token timeouts"},

	{apiVersion: "apps/v1", name: "DaemonSet", marks: "spec.template wait_for_rollout -spec.replicas"},
	{apiVersion: "apps/v1", name: "Deployment", marks: "spec.progress_deadline_seconds wait_for_rollout"},
	{apiVersion: "apps/v1", name: "StatefulSet", marks: "spec.volume_claim_template wait_for_rollout"},
	{apiVersion: "batch/v1", name: "CronJob", marks: generated + "spec.job_template"},
	{apiVersion: "batch/v1", name: "Job", marks: generated + "spec.backoff_limit"},
	{apiVersion: "autoscaling/v1", name: "HorizontalPodAutoscaler", marks: "spec.scale_target_ref -spec.metric"},
	{apiVersion: "autoscaling/v2", name: "HorizontalPodAutoscaler", marks: "spec.scale_target_ref spec.metric"},
	{apiVersion: "policy/v1", name: "PodDisruptionBudget", marks: generated + "spec.min_available"},
	{apiVersion: "scheduling.k8s.io/v1", name: "PriorityClass", marks: generated + "global_default"},
	{apiVersion: "node.k8s.io/v1", name: "RuntimeClass", marks: generated + "handler"},

	{apiVersion: "discovery.k8s.io/v1", name: "EndpointSlice", marks: generated + "address_type"},
	{apiVersion: networking, name: "Ingress", marks: "spec.rule spec.tls wait_for_load_balancer", reshape: defaultBackend},
	{apiVersion: networking, name: "IngressClass", marks: generated + "spec.controller"},
	{apiVersion: networking, name: "NetworkPolicy", marks: generated + "spec.pod_selector"},
	{apiVersion: storage, name: "CSIDriver", marks: generated + "spec.attach_required"},
	{apiVersion: storage, name: "StorageClass", marks: generated + "storage_provisioner"},

	{apiVersion: rbac, name: "ClusterRole", marks: "rule.verbs aggregation_rule"},
	{apiVersion: rbac, name: "ClusterRoleBinding", marks: "role_ref subject -metadata.namespace"},
	{apiVersion: rbac, name: "Role", marks: "rule.verbs metadata.namespace"},
	{apiVersion: rbac, name: "RoleBinding", marks: "role_ref subject metadata.namespace"},
	{apiVersion: "certificates.k8s.io/v1", name: "CertificateSigningRequest", marks: generated + "spec.signer_name"},
	{apiVersion: "apiregistration.k8s.io/v1", name: "APIService", marks: "spec.group_priority_minimum"},
	{apiVersion: admission, name: "MutatingWebhookConfiguration", marks: generated + "webhook.reinvocation_policy"},
	{apiVersion: admission, name: "ValidatingWebhookConfiguration", marks: generated + "webhook.client_config -webhook.reinvocation_policy"},
	{apiVersion: admission, name: "ValidatingAdmissionPolicy", marks: "spec.match_constraints spec.validations"},

	{purpose: Patch, marks: patches + "kind labels"},
	{purpose: Patch, marks: patches + "kind annotations"},
	{purpose: Patch, marks: patches + "kind env"},
	{purpose: Patch, apiVersion: "v1", name: "Node", marks: patches + "taint"},
	{purpose: Patch, apiVersion: "v1", name: "ConfigMap or Secret", marks: patches + "data"}, // The two have one shape.
	{purpose: Patch, apiVersion: "v1", name: "ServiceAccount", marks: "token spec.bound_object_ref"},
	helmRelease,
}

// Only a helm_template has "manifests".
var helmRelease = kind{purpose: Release, marks: "chart name namespace repository -manifests"}

func kindOf(shape []string) (kind, bool) {
	for _, kind := range kinds {
		if kind.fits(shape) {
			return kind, true
		}
	}
	return kind{}, false
}

func (k kind) fits(shape []string) bool {
	for mark := range strings.FieldsSeq(k.marks) {
		if name, lacks := strings.CutPrefix(mark, "-"); slices.Contains(shape, name) == lacks {
			return false
		}
	}
	return true
}
