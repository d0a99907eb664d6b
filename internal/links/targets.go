package links

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A target is something that a reference can name.
type target struct {
	kind      string
	name      tree.Node
	namespace load.Namespace
	// object is the target itself, or its producer. It is nil for a target that is only known by name.
	object *object
	// producer is the row by which the object creates the target, as described at the node.
	producer *producerRow
	at       tree.Node
}

func (o *object) asTarget() *target {
	return &target{kind: o.kind, name: o.name, namespace: o.Namespace, object: o}
}

// isInput is true for an object of the input itself. Only for such a target do we know all of its users.
func (t *target) isInput() bool { return t.object != nil && t.producer == nil && !t.object.exists }

// withoutOrdinal cuts the number off a claim's name, which gives the form in which a StatefulSet's claims are indexed.
func withoutOrdinal(kind string, name tree.Node) (prefix tree.Node, found bool) {
	start := strings.TrimRight(name.Text(), "0123456789")
	return text(start), kind == claim && start != name.Text() && strings.HasSuffix(start, "-")
}

var (
	targetNames = property[*target]{"names", func(t *target, names *nameSet) { names.Add(t.name) }}

	targetKeys = property[*target]{"keys", addKeys}

	// printableKeys leaves out an invalid key and a key with no value, which may be a stray part of a secret.
	printableKeys = property[*target]{"printable keys", func(t *target, keys *nameSet) {
		addKeys(t, keys)
		for _, entries := range t.object.Root.All(dataFields) {
			for key, value := range entries.Map() {
				if value == nil || !kube.ConfigKey(key, kube.DefaultVersion).Valid() {
					delete(keys.Known, key)
				}
			}
		}
	}}

	portNumbers = portsAt("spec.ports[].port")
	targetPorts = portsAt("spec.ports[].targetPort")
	// A Gateway's listeners count as its ports.
	portNames = portsAt("spec.ports|listeners[].name")

	portDescriptions = property[*target]{"port descriptions", func(t *target, ports *nameSet) { describePorts(t.object, ports) }}
)

const dataFields = "data|stringData|binaryData"

func addKeys(t *target, keys *nameSet) {
	switch {
	case t.producer == nil:
		for _, entries := range t.object.Root.All(dataFields) {
			// A key counts even if its value is unknown. Most Secrets have such values, and they are not null in practice.
			keys.addNames(slices.Collect(maps.Keys(entries.Map()))...)
			if !entries.Known() {
				keys.Add(unknown)
			}
		}
		keys.openIf(t.object.isFilledByController())
	case t.producer.keys != nil:
		t.producer.keys(t.object, t.at, keys)
	default:
		keys.openIf(tree.Yes)
	}
}

func portsAt(pattern string) property[*target] {
	return property[*target]{pattern, func(t *target, ports *nameSet) {
		ports.addAll(t.object.Root.All(pattern))
		ports.openIf(t.object.isExternalName())
	}}
}

func describePorts(o *object, ports *nameSet) {
	for _, port := range o.Root.All("spec.ports|listeners[]") {
		switch name, number := port.Get("name"), port.Get("port"); {
		case !name.Known() || !number.Known():
			ports.Add(unknown)
		case name.Text() != "" && number.Text() != "":
			ports.addNames(fmt.Sprintf("%s (%s)", name.Text(), number.Text()))
		default:
			ports.addNames(name.Text() + number.Text())
		}
	}
}

// see points the problem at the target or its producer, if that is an object.
func (t *target) see(problem report.Report) report.Report {
	if t.object == nil {
		return problem
	}
	return problem.See(t.object.place(nil))
}
