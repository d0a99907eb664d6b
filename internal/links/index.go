package links

import (
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// index holds every object, filed so that no rule has to look through them all.
type index struct {
	level              Level
	objects, workloads []*object
	ofKind             map[string][]*object
	// opaque means that some object is not yet known even by its kind, and so may be any target.
	opaque bool

	named, podsByLabel, servicesByLabel shelf
	// These are filled when a rule first needs them.
	spares      shelf
	mentions    *tree.Set
	permissions map[permission]tree.Truth

	problems report.Report
	tree.Doubt
}

func newIndex(checked []*manifest.Object, options Options) *index {
	x := &index{
		level: options.Level, ofKind: map[string][]*object{},
		named: shelf{}, podsByLabel: shelf{}, servicesByLabel: shelf{},
	}
	for _, c := range checked {
		if c.Kind.Name == "" {
			x.opaque = x.opaque || !c.Root.Get("kind").Known() || !c.Root.Get("apiVersion").Known()
			if c.Purpose == load.Patch {
				x.fileAsPatch(newObject(c, options.Namespace))
			}
			continue
		}
		o := newObject(c, options.Namespace)
		x.objects, x.ofKind[o.kind] = append(x.objects, o), append(x.ofKind[o.kind], o)
		x.named.put(o, keyOf(o.kind, o.name))
		if o.pod.Value != nil {
			x.workloads = append(x.workloads, o)
			x.podsByLabel.putByLabels(o, o.podLabels())
		}
		if o.kind == "Service" {
			x.servicesByLabel.putByLabels(o, o.Root.Get("metadata.labels"))
		}
		x.fileAsMaker(o)
	}
	return x
}

// A shelf files objects by namespace and key.
type shelf map[slot][]*object

type slot struct {
	key
	namespace load.Namespace
}

// key is a kind and a name, a label and its value, or the like. Without a text, it stands for one that is unknown.
type key struct {
	of, text string
	unknown  bool
}

func keyOf(of string, text tree.Node) key { return key{of, text.Text(), !text.Known()} }

// Each object is filed under everywhere too, and under notYetKnown in place of a namespace that is unknown.
var everywhere, notYetKnown = load.Namespace{Name: "*"}, load.Namespace{Name: "?"}

// maxCandidates bounds each look, so that time stays linear whatever the input. A rule that would need more is quiet.
const maxCandidates = 100

func (s shelf) put(o *object, k key) {
	own := o.namespace
	if !own.Known() {
		own = notYetKnown
	}
	for _, at := range []slot{{k, own}, {k, everywhere}} {
		if len(s[at]) <= maxCandidates {
			s[at] = append(s[at], o)
		}
	}
}

// in lists the objects that may be in a namespace. A list longer than maxCandidates may have been cut.
func (s shelf) in(namespace load.Namespace, keys ...key) (found []*object) {
	namespaces := []load.Namespace{namespace, anyNamespace, notYetKnown}
	if !namespace.Known() || namespace == anyNamespace {
		namespaces = []load.Namespace{everywhere}
	}
	for _, k := range keys {
		for _, n := range namespaces {
			found = append(found, s[slot{k, n}]...)
		}
	}
	return found
}

// first returns an object that is certainly in the namespace, and passes a test.
func first(candidates []*object, namespace load.Namespace, passes func(*object) bool) *object {
	at := slices.IndexFunc(candidates, func(o *object) bool { return together(o.namespace, namespace) == tree.Yes && passes(o) })
	if at < 0 {
		return nil
	}
	return candidates[at]
}
