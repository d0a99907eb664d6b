package kube

import (
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// The rules of names that need a domain, unless they are Kubernetes' own.
var (
	ContainerResource = QualifiedName.Then(ownOrPrefixed("cpu", "memory", "ephemeral-storage", "hugepages-*"))
	QuotaResource     = QualifiedName.Then(ownOrPrefixed(quotaResources...))
	StorageResource   = QualifiedName.Then(ownOrPrefixed(append([]string{"storage"}, quotaResources...)...))

	// Finalizer is what most built-in kinds ask of a finalizer beyond QualifiedName.
	Finalizer = ownOrPrefixed("kubernetes", "orphan", "foregroundDeletion")
)

var quotaResources = []string{
	"cpu", "memory", "ephemeral-storage", "hugepages-*",
	"requests.cpu", "requests.memory", "requests.storage", "requests.ephemeral-storage", "requests.hugepages-*",
	"limits.cpu", "limits.memory", "limits.ephemeral-storage",
	"pods", "services", "services.nodeports", "services.loadbalancers", "replicationcontrollers",
	"resourcequotas", "secrets", "configmaps", "persistentvolumeclaims",
}

// ownOrPrefixed takes a name with a slash, or one of Kubernetes' own, where a last "*" stands for any text.
func ownOrPrefixed(own ...string) Rule {
	return func(name string, _ Version) report.Report {
		if strings.Contains(name, "/") || slices.ContainsFunc(own, func(known string) bool {
			start, isPattern := strings.CutSuffix(known, "*")
			return name == known || isPattern && strings.HasPrefix(name, start)
		}) {
			return nil
		}
		return report.One(report.Rejected, report.InvalidFormat,
			"The name is none of Kubernetes' own%s.", report.Suggest(name, own)).
			Advise("Correct it, or give it a domain, as in example.com/name.")
	}
}

// PodResource checks a resource that a pod's containers share.
func PodResource(name string, version Version) report.Report {
	if name == "cpu" || name == "memory" || strings.HasPrefix(name, "hugepages-") {
		return QualifiedName(name, version)
	}
	return report.One(report.Rejected, report.InvalidFormat, "A pod's own resources can be only cpu, memory and huge pages%s.",
		report.Suggest(name, []string{"cpu", "memory"})).Advise("Correct it, or move it to a container.")
}

// ExtendedResource checks the name under which pods ask for a class of devices.
var ExtendedResource = QualifiedName.Then(func(name string, version Version) report.Report {
	const inQuota = "requests."
	if !strings.Contains(name, "/") || strings.Contains(name, "kubernetes.io/") || strings.HasPrefix(name, inQuota) ||
		!QualifiedName(inQuota+name, version).Valid() {
		return report.One(report.Rejected, report.InvalidFormat, "The name needs a domain of at most 244 characters "+
			"that is not under kubernetes.io and does not start with %q.", inQuota).Advise("Write one such as example.com/gpu.")
	}
	return nil
})

// The rules of names that always need a domain.
var (
	IngressController = domainPath(250)
	JobManager        = domainPath(63)
)

func domainPath(limit int) Rule {
	return format{
		refusals: func(text string) []string { return refusalsOf(validation.IsDomainPrefixedPath(nil, text)) },
		shape:    "must be a lower-case domain, a slash and a path, such as example.com/controller",
	}.upTo(limit).rule("The name", rename)
}

var subscript = regexp.MustCompile(`(?s)^metadata\.(labels|annotations)\['(.*)'\]$`)

// FieldPath checks the key in a downward API path such as metadata.labels['app'].
func FieldPath(path string, version Version) report.Report {
	switch match := subscript.FindStringSubmatch(path); {
	case match == nil:
		return nil
	case match[1] == "labels":
		return LabelKey(match[2], version)
	default:
		return AnnotationKey(match[2], version)
	}
}
