package upgrade

import (
	"regexp"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

var nameField = regexp.MustCompile(`(?i)(name|namespace|key)s?$|^(kind|apiGroup|driver|values|subdomain|serviceAccount|fieldPath|port)$`)

// names compares the names, keys and labels anywhere inside a value, such as a pod template. The API server and admission
// webhooks add to such a value, so what only the existing object has is not a change.
func names(d *diff, now, old tree.Node) {
	switch {
	case now.Value == nil:
	case hasUserKeys(now):
		if !d.bothKnown(now, old) {
			return
		}
		for key := range now.Map() {
			compareChild(d, now, old, key)
		}
	case old.Value == nil:
	case isScalar(now) || isScalar(old):
		if holdsName(now.Path) && now.Value != "" && old.Value != "" {
			exactly(d, now, old)
		}
	case !d.bothKnown(now, old):
	case now.List() != nil:
		namesInList(d, now, old)
	default:
		for name := range now.Map() {
			names(d, child(now, name), child(old, name))
		}
	}
}

// namesInList pairs the items by their names, because a webhook may insert a container or a volume anywhere.
// It pairs items that have no name by their position.
func namesInList(d *diff, now, old tree.Node) {
	byName, hasUnknownName := map[string][]tree.Node{}, false
	for i := range old.List() {
		name := item(old, i).Get("name")
		byName[name.Text()] = append(byName[name.Text()], item(old, i))
		hasUnknownName = hasUnknownName || !name.Known()
	}
	for i := range now.List() {
		a := item(now, i)
		switch name := a.Get("name"); {
		case !name.Known() || hasUnknownName:
			d.Pending = true
		case name.Text() == "":
			names(d, a, item(old, i))
		case len(byName[name.Text()]) == 0:
			d.record(a, tree.Node{})
		default:
			names(d, a, byName[name.Text()][0])
			byName[name.Text()] = byName[name.Text()][1:]
		}
	}
}

func isScalar(n tree.Node) bool { return n.Known() && n.Map() == nil && n.List() == nil }

func holdsName(path *report.Path) bool {
	for path.Step == report.ToIndex {
		path = path.Parent
	}
	return nameField.MatchString(path.Name)
}
