package manifest

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	deviceConfig = with(fields{"config[].opaque.driver": required(kube.DriverName)})

	resourceClaimSpec = with(fields{
		"devices": all(deviceConfig, with(fields{
			"requests[]": with(fields{
				"name":                             required(kube.DNSLabel),
				"exactly.deviceClassName":          required(kube.DNSSubdomain),
				"firstAvailable[].name":            required(kube.DNSLabel),
				"firstAvailable[].deviceClassName": required(kube.DNSSubdomain),
			}, unique("firstAvailable[].name")),
			"constraints|config[]": with(nil, unique("requests[]")),
		}, unique("requests[].name"), declaredRequests)),
	})

	resourceSliceSpec = with(fields{
		"driver":         required(kube.DriverName),
		"pool.name":      required(poolName),
		"nodeName":       ifSet(kube.DNSSubdomain),
		"nodeSelector":   nodeSelector,
		"devices[].name": required(kube.DNSLabel),
	}, unique("devices[].name"))
)

// declaredRequests checks references to a request, or to "request/alternative".
func declaredRequests(devices node) {
	names := map[string]bool{}
	devices.visit("requests[]", func(request node) {
		name := request.get("name").string()
		names[name] = true
		for alternative := range request.texts("firstAvailable[].name") {
			names[report.Clip(name)+"/"+alternative] = true
		}
	})
	devices.visit("constraints|config[].requests[]", func(reference node) {
		if !names[reference.string()] {
			reference.reject(report.UndeclaredName, "No request has this name. Correct it, or add the request.")
		}
	})
}

func poolName(name string, version kube.Version) report.Report {
	return kube.DNSSubdomain(strings.ReplaceAll(name, "/", "."), version)
}
