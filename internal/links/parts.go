package links

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A link that has its target may still miss a part of it: a key or a port.

// lacks reports whether it is certain that no target has a part that the link needs, and nothing excuses that.
func (x *index) lacks(l *link, has func(target *object) tree.Truth, exemptions []exemption) bool {
	missing := tree.Any(l.targets, has).Not()
	return missing != tree.No && x.Certainly(tree.And(missing, l.Needed, x.excuses(l, exemptions).Not()))
}

var dataFields = []string{"data", "stringData", "binaryData"}

func (o *object) hasKey(key tree.Node) tree.Truth {
	return tree.Any(dataFields, func(field string) tree.Truth {
		data := o.Root.Get(field)
		if _, found := data.Map()[key.Text()]; data.Known() && key.Known() {
			return tree.TruthOf(found)
		}
		return tree.Maybe
	})
}

func (x *index) checkKeys(l *link) {
	for _, key := range l.Keys {
		if key.Value != "" && x.lacks(l, func(target *object) tree.Truth { return target.hasKey(key) }, keyExemptions) {
			target := l.targets[0]
			x.add(l.from, key.Path, warn(report.MissingKey, "The %s lacks this key, so the pod cannot start. %s", l.Kind, target.describeKeys()).
				See(target.Place(nil)).Advise("Correct the key, add it, or mark the reference optional."))
		}
	}
}

// isNumber tells a port's number from its name. An absent port means a number too.
func isNumber(port tree.Node) tree.Truth {
	if !port.Known() {
		return tree.Maybe
	}
	return tree.TruthOf(strings.Trim(port.Text(), "0123456789") == "")
}

func (o *object) hasPort(port tree.Node) tree.Truth {
	switch isNumber(port) {
	case tree.Yes:
		return o.all(o.Root, "spec.ports[].port").Holds(port)
	case tree.No:
		return o.all(o.Root, "spec.ports[].name").Holds(port)
	}
	return tree.Maybe
}

func (x *index) checkPort(l *link) {
	if l.Port.Value != nil && x.lacks(l, func(target *object) tree.Truth { return target.hasPort(l.Port) }, portExemptions) {
		target := l.targets[0]
		x.add(l.from, l.Port.Path, warn(report.MissingPort, "The Service has no port %s. %s", report.Clip(l.Port.Text()), target.describePorts()).
			See(target.Place(target.Root.Get("spec.ports").Path)).Advise("Name one of those, or add the port to the Service."))
	}
}
