package kube

import (
	"slices"
	"strings"
)

// Kind is a kind of object, or a field that has a rule of its own, such as "container".
type Kind struct {
	Name  string
	Group string
	Scope Scope
	// Rule checks a name of this kind.
	Rule Rule

	plural, short string
}

// Scope says where the names of a kind live.
type Scope int

// The scopes. A custom kind's cannot be known offline.
const (
	Namespaced Scope = iota
	ClusterWide
	Custom
	Field
)

// ID is the kind's name, and its group if it has one, such as "Deployment.apps".
func (k Kind) ID() string {
	return strings.TrimSuffix(k.Name+"."+k.Group, ".")
}

func builtIn(id, plural, short string, scope Scope, names naming) Kind {
	name, group, _ := strings.Cut(id, ".")
	return Kind{Name: name, Group: group, Scope: scope, Rule: names(name), plural: plural, short: short}
}

// BuiltInKinds are the kinds that kube-apiserver 1.34 stores. Of two with one name, kubectl takes the first.
var BuiltInKinds = []Kind{
	builtIn("ConfigMap", "configmaps", "cm", Namespaced, subdomain),
	builtIn("Endpoints", "endpoints", "ep", Namespaced, subdomain),
	builtIn("Event", "events", "ev", Namespaced, segment),
	builtIn("LimitRange", "limitranges", "limits", Namespaced, subdomain),
	builtIn("Namespace", "namespaces", "ns", ClusterWide, label),
	builtIn("Node", "nodes", "no", ClusterWide, subdomain),
	builtIn("PersistentVolume", "persistentvolumes", "pv", ClusterWide, subdomain),
	builtIn("PersistentVolumeClaim", "persistentvolumeclaims", "pvc", Namespaced, subdomain),
	builtIn("Pod", "pods", "po", Namespaced, workload),
	builtIn("PodTemplate", "podtemplates", "", Namespaced, subdomain),
	builtIn("ReplicationController", "replicationcontrollers", "rc", Namespaced, workload),
	builtIn("ResourceQuota", "resourcequotas", "quota", Namespaced, subdomain),
	builtIn("Secret", "secrets", "", Namespaced, subdomain),
	builtIn("Service", "services", "svc", Namespaced, service),
	builtIn("ServiceAccount", "serviceaccounts", "sa", Namespaced, subdomain),
	builtIn("MutatingWebhookConfiguration.admissionregistration.k8s.io", "mutatingwebhookconfigurations", "", ClusterWide, subdomain),
	builtIn("ValidatingAdmissionPolicy.admissionregistration.k8s.io", "validatingadmissionpolicies", "", ClusterWide, subdomain),
	builtIn("ValidatingAdmissionPolicyBinding.admissionregistration.k8s.io", "validatingadmissionpolicybindings", "", ClusterWide, subdomain),
	builtIn("ValidatingWebhookConfiguration.admissionregistration.k8s.io", "validatingwebhookconfigurations", "", ClusterWide, subdomain),
	builtIn("CustomResourceDefinition.apiextensions.k8s.io", "customresourcedefinitions", "crd crds", ClusterWide, customResourceDefinition),
	builtIn("APIService.apiregistration.k8s.io", "apiservices", "", ClusterWide, apiService),
	builtIn("ControllerRevision.apps", "controllerrevisions", "", Namespaced, subdomain),
	builtIn("DaemonSet.apps", "daemonsets", "ds", Namespaced, daemonSet),
	builtIn("Deployment.apps", "deployments", "deploy", Namespaced, deployment),
	builtIn("ReplicaSet.apps", "replicasets", "rs", Namespaced, workload),
	builtIn("StatefulSet.apps", "statefulsets", "sts", Namespaced, statefulSet),
	builtIn("HorizontalPodAutoscaler.autoscaling", "horizontalpodautoscalers", "hpa", Namespaced, subdomain),
	builtIn("CronJob.batch", "cronjobs", "cj", Namespaced, Job{}.CronJobName),
	builtIn("Job.batch", "jobs", "", Namespaced, Job{}.JobName),
	builtIn("CertificateSigningRequest.certificates.k8s.io", "certificatesigningrequests", "csr", ClusterWide, segment),
	builtIn("Lease.coordination.k8s.io", "leases", "", Namespaced, subdomain),
	builtIn("EndpointSlice.discovery.k8s.io", "endpointslices", "", Namespaced, subdomain),
	builtIn("Event.events.k8s.io", "events", "ev", Namespaced, subdomain),
	builtIn("FlowSchema.flowcontrol.apiserver.k8s.io", "flowschemas", "", ClusterWide, subdomain),
	builtIn("PriorityLevelConfiguration.flowcontrol.apiserver.k8s.io", "prioritylevelconfigurations", "", ClusterWide, subdomain),
	builtIn("IPAddress.networking.k8s.io", "ipaddresses", "ip", ClusterWide, ipAddress),
	builtIn("Ingress.networking.k8s.io", "ingresses", "ing", Namespaced, subdomain),
	builtIn("IngressClass.networking.k8s.io", "ingressclasses", "", ClusterWide, subdomain),
	builtIn("NetworkPolicy.networking.k8s.io", "networkpolicies", "netpol", Namespaced, subdomain),
	builtIn("ServiceCIDR.networking.k8s.io", "servicecidrs", "", ClusterWide, subdomain),
	builtIn("RuntimeClass.node.k8s.io", "runtimeclasses", "", ClusterWide, subdomain),
	builtIn("PodDisruptionBudget.policy", "poddisruptionbudgets", "pdb", Namespaced, segment),
	builtIn("ClusterRole.rbac.authorization.k8s.io", "clusterroles", "", ClusterWide, segment),
	builtIn("ClusterRoleBinding.rbac.authorization.k8s.io", "clusterrolebindings", "", ClusterWide, segment),
	builtIn("Role.rbac.authorization.k8s.io", "roles", "", Namespaced, segment),
	builtIn("RoleBinding.rbac.authorization.k8s.io", "rolebindings", "", Namespaced, segment),
	builtIn("DeviceClass.resource.k8s.io", "deviceclasses", "", ClusterWide, subdomain),
	builtIn("ResourceClaim.resource.k8s.io", "resourceclaims", "", Namespaced, subdomain),
	builtIn("ResourceClaimTemplate.resource.k8s.io", "resourceclaimtemplates", "", Namespaced, subdomain),
	builtIn("ResourceSlice.resource.k8s.io", "resourceslices", "", ClusterWide, subdomain),
	builtIn("PriorityClass.scheduling.k8s.io", "priorityclasses", "pc", ClusterWide, priorityClass),
	builtIn("CSIDriver.storage.k8s.io", "csidrivers", "", ClusterWide, csiDriver),
	builtIn("CSINode.storage.k8s.io", "csinodes", "", ClusterWide, subdomain),
	builtIn("CSIStorageCapacity.storage.k8s.io", "csistoragecapacities", "", Namespaced, subdomain),
	builtIn("StorageClass.storage.k8s.io", "storageclasses", "sc", ClusterWide, subdomain),
	builtIn("VolumeAttachment.storage.k8s.io", "volumeattachments", "", ClusterWide, subdomain),
	builtIn("VolumeAttributesClass.storage.k8s.io", "volumeattributesclasses", "vac", ClusterWide, subdomain),
}

// FieldKinds are the rules that users can ask for besides those of objects.
var FieldKinds = []Kind{
	{Name: "annotation_key", Scope: Field, Rule: AnnotationKey},
	{Name: "config_key", Scope: Field, Rule: ConfigKey},
	{Name: "container", Scope: Field, Rule: ContainerName},
	{Name: "container_port", Scope: Field, Rule: ContainerPort},
	{Name: "dns_label", Scope: Field, Rule: DNSLabel},
	{Name: "dns_subdomain", Scope: Field, Rule: DNSSubdomain},
	{Name: "env_var", Scope: Field, Rule: EnvVarName},
	{Name: "helm_release", Scope: Field, Rule: HelmRelease},
	{Name: "label_key", Scope: Field, Rule: LabelKey},
	{Name: "label_value", Scope: Field, Rule: LabelValue},
	{Name: "service_port", Scope: Field, Rule: ServicePort},
	{Name: "volume", Scope: Field, Rule: VolumeName},
}

// KindOf returns the kind of a manifest's object. A built-in kind is found in any letter case.
func KindOf(group, name string) Kind {
	for _, kind := range BuiltInKinds {
		if kind.Group == group && strings.EqualFold(kind.Name, name) {
			return kind
		}
	}
	if !isCustomGroup(group) {
		// Perhaps an alpha kind or a newer one, so ask only what the server asks of every name.
		return Kind{Name: name, Group: group, Scope: Custom, Rule: PathSegment}
	}
	return Kind{Name: name, Group: group, Scope: Custom, Rule: DNSSubdomain}
}

// groupsWithoutKinds are the server's own too, though it stores nothing in them by default.
var groupsWithoutKinds = []string{"authentication.k8s.io", "authorization.k8s.io", "internal.apiserver.k8s.io", "storagemigration.k8s.io"}

func isServerGroup(group string) bool {
	return slices.Contains(groupsWithoutKinds, group) ||
		slices.ContainsFunc(BuiltInKinds, func(kind Kind) bool { return kind.Group == group })
}

func isCustomGroup(group string) bool {
	return strings.Contains(group, ".") && !isServerGroup(group)
}
