package cluster

import (
	"slices"
	"strings"
)

// The API server also rejects strings that are not names, which the provider does not check. The provider must report
// everything else that the API server rejects.

// notNames are the ends of those fields' paths.
var notNames = strings.Fields(strings.Join([]string{
	// One of a fixed set of words.
	`accessModes action addressType completionMode dnsPolicy effect imagePullPolicy operations operator os.name
	keyType parameterNotFoundAction patchType pathType reinvocationPolicy preemptionPolicy protocol restartPolicy scope scopeName sideEffects status strategy
	usages validationActions verbs whenUnsatisfiable resourceFieldRef.resource
	Event.type spec.type limitResponse.type limits.type metrics.type target.type openAPIV3Schema.type seccompProfile.type strategy.type`,
	// The type of another object.
	`kind apiVersion apiVersions resourceRules.resources resource.resource resource.version admissionReviewVersions conversionReviewVersions`,
	// Addresses, paths, and settings of the kernel or the resolver.
	`addresses cidr cidrs credentialBundlePath ip nameservers server devicePath localhostProfile mountPath path subPath searches options.name sysctls.name`,
	// Names that belong to a driver or a registry.
	`flexVolume.driver image matchAttribute nodeID shareName volumeHandle`,
	// Data, quantities, times and expressions.
	`Secret.data.{value} binaryData.{value} requests.{value} limits.{value} capacity.storage spec.request uid reason reportingInstance
	eventTime schedule expression valueExpression
	trustBundle pkixPublicKey proofOfPossession podUID nodeUID serviceAccountUID`,
}, " "))

// otherRejections are rejections that a changed name causes in another field.
var otherRejections = []string{
	"invalid AppArmor profile name",
	"must not be specified when serviceAccountName is not set",
	"when referencing the default apiGroup",
	"resources[storage]: Required value",
}

func isNotAboutAName(path string, rejection error) bool {
	return slices.ContainsFunc(notNames, func(end string) bool { return strings.HasSuffix("."+path, "."+end) }) ||
		slices.ContainsFunc(otherRejections, func(message string) bool { return strings.Contains(rejection.Error(), message) })
}
