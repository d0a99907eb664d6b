package manifest

import (
	"encoding/json"
	"strconv"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	container = with(fields{
		"name":         required(kube.ContainerName),
		"ports[].name": optional(kube.ContainerPort),
		"env[].name":   required(kube.EnvVarName),
		"env[].valueFrom.configMapKeyRef|secretKeyRef": with(fields{
			"name": required(kube.DNSSubdomain),
			"key":  required(kube.ConfigKey),
		}),
		"env[].valueFrom.fieldRef.fieldPath":        optional(kube.FieldPath),
		"envFrom[].prefix":                          optional(kube.EnvVarName),
		"envFrom[].configMapRef|secretRef":          envSource,
		"volumeMounts|volumeDevices[].name":         required(anyText),
		"livenessProbe|readinessProbe|startupProbe": handler,
		"lifecycle.postStart|preStop":               handler,
		"resources.limits|requests":                 keys(kube.ContainerResource),
		"resources.claims[].name":                   required(anyText),
		"resources.claims[].request":                optional(kube.DNSLabel),
	}, unique("ports[].name"), unique("volumeDevices[].name"))

	handler = with(fields{
		"httpGet|tcpSocket.port":     port(required),
		"httpGet.httpHeaders[].name": required(kube.HeaderName),
	})

	neededSource = neededReference("name")
)

// envSource allows for a slip in the server, which checks this name as if it were a generateName.
func envSource(n node) {
	name := n.get("name")
	text := name.string()
	if text == "" || kube.DNSSubdomain.AsPrefix(text, n.version).Valid() {
		neededSource(n)
	} else {
		name.add(kube.DNSSubdomain(text, n.version))
	}
}

// port checks a field that holds a port's number or its name.
func port(presence func(kube.Rule) check) check {
	name := presence(kube.ContainerPort)
	return func(n node) {
		switch value := n.value.(type) {
		case json.Number:
			return
		case string:
			if _, err := strconv.Atoi(value); err == nil && n.fromHCL {
				return // kubernetes_manifest sends it as a number.
			}
		}
		name(n)
	}
}

// appArmorContainers checks the annotations whose keys end in a container's name.
func appArmorContainers(pod node) {
	containers := pod.texts("spec.containers|initContainers[].name")
	for key, annotation := range pod.get("metadata.annotations").entries() {
		if name, found := strings.CutPrefix(key, "container.apparmor.security.beta.kubernetes.io/"); found && !containers[name] {
			annotation.reject(report.UndeclaredName, "No container has the name that ends this key. Correct it, or remove the annotation.")
		}
	}
}
