package load

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A wrapper is a resource or data source that holds a manifest in one of its attributes.
type wrapper struct {
	content string
	// marks are attributes that only the real one has, and byHand all that a stand-in for it may have besides.
	marks, byHand []string
}

var wrappers = []wrapper{
	{"manifest", []string{"chart", "manifests", "repository", "values"}, []string{"namespace", "name", "chart", "version", "id"}},
	{"manifest", []string{"object", "computed_fields", "field_manager"}, nil},
	{
		"yaml_body", []string{"yaml_body_parsed", "override_namespace"},
		[]string{"override_namespace", "api_version", "kind", "name", "namespace", "id", "uid"},
	},
}

// wrapped is a wrapper's value.
type wrapped struct {
	tree.Node
	content string
}

// unwrap tells a wrapper from a map of manifests that happens to have such a key.
func unwrap(attributes map[string]any) (wrapped, bool) {
	has := func(name string) bool {
		_, found := attributes[name]
		return found
	}
	for _, w := range wrappers {
		if !has(w.content) {
			continue
		}
		isReal, isStandIn := len(w.marks) > 0, true
		for _, mark := range w.marks {
			isReal = isReal && has(mark)
		}
		for name, value := range attributes {
			isStandIn = isStandIn && (name == w.content || slices.Contains(w.byHand, name) && isWord(value) != tree.No)
		}
		if isReal || isStandIn {
			return wrapped{tree.Node{Value: attributes}, w.content}, true
		}
	}
	return wrapped{}, false
}

// isWord tells the value of a field such as "kind" or "namespace" from a manifest under a key of that name.
func isWord(value any) tree.Truth {
	switch value := value.(type) {
	case tree.Unknown:
		return tree.Maybe
	case string:
		return tree.TruthOf(!strings.ContainsAny(strings.TrimSpace(value), ":#\n"))
	case map[string]any, []any, Resource:
		return tree.No
	}
	return tree.Yes
}

// isObject tells an object, even a faulty one, from a map of manifests.
func isObject(entries map[string]any) tree.Truth {
	n := tree.Node{Value: entries}
	hasType := tree.Any(n.All("apiVersion|kind"), func(field tree.Node) tree.Truth {
		return tree.And(isWord(field.Value), field.Is("").Not())
	})
	if metadata := n.Get("metadata"); metadata.Map() != nil {
		return tree.Or(hasType, tree.TruthOf(metadata.Get("kind").Value == nil))
	} else if !metadata.Known() {
		return tree.Or(hasType, tree.Maybe)
	}
	return hasType
}

func (g *gatherer) addWrapped(w wrapped, s setting, depth int) error {
	if forced := w.Get("override_namespace"); forced.Is("") != tree.Yes {
		s.forcedNamespace = forced.Value
	}
	if w.content == "manifest" {
		s.isChart = w.Has("chart") != tree.No
		g.addNamespace(w.Get("namespace"), &s)
		if name := w.Get("name"); name.Value != nil {
			s.release = &Release{Name: name, Namespace: s.namespace, CreatesNamespace: w.Get("create_namespace").Is("true")}
		}
	}
	s.updates = updatesOf(w.Node)
	if err := checkCollection(0, depth); err != nil {
		return err
	}
	return g.add(w.Get(w.content).Value, s, depth)
}

// addNamespace takes note of where a wrapper's objects go, and of what is wrong with that.
func (g *gatherer) addNamespace(namespace tree.Node, s *setting) {
	if namespace.Is("") == tree.Yes {
		return
	}
	s.namespace = NamespaceOf(namespace)
	if !namespace.Known() {
		g.documents = append(g.documents, &Document{setting: *s, value: remark{pending: true}})
	} else if found := kube.NamespaceName(namespace.Text(), kube.DefaultVersion); len(found) > 0 {
		g.documents = append(g.documents, &Document{setting: *s, value: remark{problems: found.At(report.Place{Path: namespace.Path})}})
	}
}

// A remark stands in a document's place, and says something of the input that is about no one object.
type remark struct {
	problems report.Report
	pending  bool
}
