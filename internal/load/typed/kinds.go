package typed

import (
	"slices"
	"strings"
)

type kind struct {
	// apiVersion is the one that servers serve today. Resources for older ones are converted to it.
	apiVersion, name string
	// signature lists attributes that the resource has or, after a "-", does not have. It also tells the resource from
	// the data source of the same name.
	signature string
	purpose   Purpose
	reshape   func(*node)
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
	{apiVersion: "v1", name: "ConfigMap", signature: generated + "data binary_data -type"},
	{apiVersion: "v1", name: "Endpoints", signature: generated + "subset.address"},
	{apiVersion: "v1", name: "LimitRange", signature: generated + "spec.limit"},
	{apiVersion: "v1", name: "Namespace", signature: generated + "wait_for_default_service_account"},
	{apiVersion: "v1", name: "PersistentVolume", signature: "spec.persistent_volume_source timeouts"},
	{apiVersion: "v1", name: "PersistentVolumeClaim", signature: "spec.access_modes wait_until_bound"},
	{apiVersion: "v1", name: "Pod", signature: "spec.container spec.init_container timeouts"},
	{apiVersion: "v1", name: "ReplicationController", signature: generated + "spec.template spec.replicas spec.selector -wait_for_rollout"},
	{apiVersion: "v1", name: "ResourceQuota", signature: generated + "spec.hard"},
	{apiVersion: "v1", name: "Secret", signature: "binary_data wait_for_service_account_token", reshape: secretData},
	{apiVersion: "v1", name: "Service", signature: "spec.cluster_ip wait_for_load_balancer"},
	{apiVersion: "v1", name: "ServiceAccount", signature: "image_pull_secret automount_service_account_token timeouts"},

	{apiVersion: "apps/v1", name: "DaemonSet", signature: "spec.template wait_for_rollout -spec.replicas"},
	{apiVersion: "apps/v1", name: "Deployment", signature: "spec.progress_deadline_seconds wait_for_rollout"},
	{apiVersion: "apps/v1", name: "StatefulSet", signature: "spec.volume_claim_template wait_for_rollout"},
	{apiVersion: "batch/v1", name: "CronJob", signature: generated + "spec.job_template"},
	{apiVersion: "batch/v1", name: "Job", signature: generated + "spec.backoff_limit"},
	{apiVersion: "autoscaling/v1", name: "HorizontalPodAutoscaler", signature: "spec.scale_target_ref -spec.metric"},
	{apiVersion: "autoscaling/v2", name: "HorizontalPodAutoscaler", signature: "spec.scale_target_ref spec.metric"},
	{apiVersion: "policy/v1", name: "PodDisruptionBudget", signature: generated + "spec.min_available"},
	{apiVersion: "scheduling.k8s.io/v1", name: "PriorityClass", signature: generated + "global_default"},
	{apiVersion: "node.k8s.io/v1", name: "RuntimeClass", signature: generated + "handler"},

	{apiVersion: "discovery.k8s.io/v1", name: "EndpointSlice", signature: generated + "address_type"},
	{apiVersion: networking, name: "Ingress", signature: "spec.rule spec.tls wait_for_load_balancer", reshape: defaultBackend},
	{apiVersion: networking, name: "IngressClass", signature: generated + "spec.controller"},
	{apiVersion: networking, name: "NetworkPolicy", signature: generated + "spec.pod_selector"},
	{apiVersion: storage, name: "CSIDriver", signature: generated + "spec.attach_required"},
	{apiVersion: storage, name: "StorageClass", signature: generated + "storage_provisioner"},

	{apiVersion: rbac, name: "ClusterRole", signature: "rule.verbs aggregation_rule"},
	{apiVersion: rbac, name: "ClusterRoleBinding", signature: "role_ref subject -metadata.namespace"},
	{apiVersion: rbac, name: "Role", signature: "rule.verbs metadata.namespace"},
	{apiVersion: rbac, name: "RoleBinding", signature: "role_ref subject metadata.namespace"},
	{apiVersion: "certificates.k8s.io/v1", name: "CertificateSigningRequest", signature: generated + "spec.signer_name"},
	{apiVersion: "apiregistration.k8s.io/v1", name: "APIService", signature: "spec.group_priority_minimum"},
	{apiVersion: admission, name: "MutatingWebhookConfiguration", signature: generated + "webhook.reinvocation_policy"},
	{apiVersion: admission, name: "ValidatingWebhookConfiguration", signature: generated + "webhook.client_config -webhook.reinvocation_policy"},
	{apiVersion: admission, name: "ValidatingAdmissionPolicy", signature: "spec.match_constraints spec.validations"},

	{purpose: Patch, signature: patches + "kind labels"},
	{purpose: Patch, signature: patches + "kind annotations"},
	{purpose: Patch, signature: patches + "kind env"},
	{purpose: Patch, apiVersion: "v1", name: "Node", signature: patches + "taint"},
	{purpose: Patch, apiVersion: "v1", name: "ConfigMap or Secret", signature: patches + "data"}, // The two have one shape.
	{purpose: Patch, apiVersion: "v1", name: "ServiceAccount", signature: "token spec.bound_object_ref"},
	helmRelease,
}

// Only a helm_template has "manifests".
var helmRelease = kind{purpose: Release, signature: "chart name namespace repository -manifests"}

func kindOf(shape []string) (kind, bool) {
	for _, kind := range kinds {
		if kind.matches(shape) {
			return kind, true
		}
	}
	return kind{}, false
}

func (k kind) matches(shape []string) bool {
	for attribute := range strings.FieldsSeq(k.signature) {
		if name, lacks := strings.CutPrefix(attribute, "-"); slices.Contains(shape, name) == lacks {
			return false
		}
	}
	return true
}
