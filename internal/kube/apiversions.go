package kube

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const (
	deviceKinds    = "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice"
	admissionKinds = "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding"
)

// otherAPIs is what some known server can serve besides [BuiltInKinds] under their stable apiVersion: alpha and beta
// versions, most of them off by default, and requests that it does not store.
var otherAPIs = map[string]string{
	"admissionregistration.k8s.io/v1alpha1": admissionKinds,
	"admissionregistration.k8s.io/v1beta1":  admissionKinds,
	"authentication.k8s.io/v1":              "SelfSubjectReview TokenRequest TokenReview",
	"authentication.k8s.io/v1alpha1":        "SelfSubjectReview",
	"authentication.k8s.io/v1beta1":         "SelfSubjectReview",
	"authorization.k8s.io/v1":               "LocalSubjectAccessReview SelfSubjectAccessReview SelfSubjectRulesReview SubjectAccessReview",
	"autoscaling/v1":                        "HorizontalPodAutoscaler",
	"certificates.k8s.io/v1alpha1":          "ClusterTrustBundle PodCertificateRequest",
	"certificates.k8s.io/v1beta1":           "ClusterTrustBundle PodCertificateRequest",
	"coordination.k8s.io/v1alpha1":          "LeaseCandidate",
	"coordination.k8s.io/v1alpha2":          "LeaseCandidate",
	"coordination.k8s.io/v1beta1":           "LeaseCandidate",
	"flowcontrol.apiserver.k8s.io/v1beta3":  "FlowSchema PriorityLevelConfiguration",
	"internal.apiserver.k8s.io/v1alpha1":    "StorageVersion",
	"lifecycle.k8s.io/v1alpha1":             "Eviction EvictionRequest",
	"networking.k8s.io/v1alpha1":            "IPAddress ServiceCIDR",
	"networking.k8s.io/v1beta1":             "IPAddress ServiceCIDR",
	"resource.k8s.io/v1alpha2": "PodSchedulingContext ResourceClaim ResourceClaimParameters ResourceClaimTemplate ResourceClass " +
		"ResourceClassParameters ResourceSlice",
	"resource.k8s.io/v1alpha3":         deviceKinds + " DeviceTaintRule PodSchedulingContext ResourcePoolStatusRequest",
	"resource.k8s.io/v1beta1":          deviceKinds,
	"resource.k8s.io/v1beta2":          deviceKinds + " DeviceTaintRule",
	"scheduling.k8s.io/v1alpha1":       "Workload",
	"scheduling.k8s.io/v1alpha2":       "PodGroup Workload",
	"scheduling.k8s.io/v1alpha3":       "CompositePodGroup PodGroup Workload",
	"scheduling.k8s.io/v1beta1":        "PodGroup Workload",
	"storage.k8s.io/v1alpha1":          "VolumeAttributesClass",
	"storage.k8s.io/v1beta1":           "VolumeAttributesClass",
	"storagemigration.k8s.io/v1alpha1": "StorageVersionMigration",
	"storagemigration.k8s.io/v1beta1":  "StorageVersionMigration",
}

// APIVersion is the stable apiVersion of a built-in kind.
func (k Kind) APIVersion() string {
	switch k.Group {
	case "":
		return "v1"
	case "autoscaling":
		return "autoscaling/v2"
	}
	return k.Group + "/v1"
}

// CheckType checks how a manifest wrote this kind. A mistyped one would otherwise pass with its fields unchecked.
func (k Kind) CheckType(apiVersion, written string, version Version) report.Report {
	switch {
	case k.Scope != Custom && written != k.Name:
		return report.One(report.Rejected, report.UnknownKind, "A manifest's kind is case-sensitive.").Advise("Write %q.", k.Name)
	case k.Scope != Custom && apiVersion == k.APIVersion():
		if version >= k.Since {
			return nil
		}
		return notServed(version, fmt.Sprintf(": it is there from %s", k.Since)).Advise("Set kubernetes_version to the cluster's.")
	case slices.Contains(strings.Fields(otherAPIs[apiVersion]), written):
		return nil
	case k.Scope != Custom:
		return notServed(version, "").WithFix(useAPIVersion(k))
	}
	if found := KindName(written, version); found != nil {
		return found
	}
	return k.checkUnknown(version)
}

// checkUnknown looks for the built-in kind that was meant.
func (k Kind) checkUnknown(version Version) report.Report {
	const unchecked = ", so only the metadata was checked"
	for _, meant := range BuiltInKinds {
		if meant.Name == k.Name && (!isCustomGroup(k.Group) || isSlipOf(meant.Group, k.Group)) {
			return notServed(version, unchecked).WithFix(useAPIVersion(meant))
		}
	}
	if isCustomGroup(k.Group) {
		return nil
	}
	if meant, found := nearest(k.Name, builtInNames()); found {
		return notServed(version, unchecked).Advise("Did you mean %q?", meant)
	}
	return notServed(version, unchecked).Advise("Check both fields.")
}

// isSlipOf reports whether a group is a slip in one of the server's. Those under x-k8s.io are its projects' own.
func isSlipOf(serverGroup, group string) bool {
	_, near := report.Nearest(group, []string{serverGroup})
	return near && strings.Contains(serverGroup, ".") && len(group) <= len(serverGroup)+2 && !strings.HasSuffix(group, ".x-k8s.io")
}

var builtInNames = sync.OnceValue(func() (names []string) {
	for _, kind := range BuiltInKinds {
		names = append(names, kind.Name)
	}
	return names
})

// notServed is only a warning: the cluster may be of another version, or have an aggregated server.
func notServed(version Version, more string) report.Report {
	server := "Kubernetes " + version.String()
	if version > NewestVersion {
		server += ", going by " + NewestVersion.String() + ","
	}
	return report.One(report.Warning, report.UnknownKind, "%s stores no such kind under this apiVersion%s.", server, more)
}

func useAPIVersion(k Kind) *report.Fix {
	return &report.Fix{
		Advice: fmt.Sprintf("Use %s.", k.APIVersion()),
		ForChart: fmt.Sprintf("The chart should use %s. If it chooses by the cluster's version, set kube_version and api_versions "+
			"on helm_template.", k.APIVersion()),
	}
}
