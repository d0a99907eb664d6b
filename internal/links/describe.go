package links

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// A message says what the target does have. Each object says it once, however many references miss.

func (o *object) describeKeys() string {
	if o.contents == "" {
		var keys []string
		for _, field := range dataFields {
			for key, value := range o.Root.Get(field).Map() {
				// An invalid key, or one with no value, may be a stray part of a secret.
				if value != nil && kube.ConfigKey(key, kube.DefaultVersion).Valid() {
					keys = append(keys, key)
				}
			}
		}
		o.contents = "It has " + list(keys) + "."
	}
	return o.contents
}

func (o *object) describePorts() string {
	if o.contents != "" {
		return o.contents
	}
	if o.kind != "Service" {
		o.contents = "The named ports there are " + list(slices.Collect(maps.Keys(o.containerPorts().Texts))) + "."
		return o.contents
	}
	var ports []string
	for _, port := range o.Root.All("spec.ports[]") {
		if name, number := port.Get("name").Text(), port.Get("port").Text(); name != "" && number != "" {
			ports = append(ports, fmt.Sprintf("%s (%s)", name, number))
		} else {
			ports = append(ports, name+number)
		}
	}
	o.contents = "It has " + list(ports) + "."
	return o.contents
}

func list(items []string) string {
	const most = 10
	slices.Sort(items)
	items = slices.DeleteFunc(slices.Compact(items), func(item string) bool { return item == "" })
	switch {
	case len(items) == 0:
		return "none"
	case len(items) > most:
		return fmt.Sprintf("%s and %d more", report.Clip(strings.Join(items[:most], ", ")), len(items)-most)
	}
	return report.Clip(strings.Join(items, ", "))
}
