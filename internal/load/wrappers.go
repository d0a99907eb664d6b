package load

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// holder is the type of the resource or data source that a manifest came in.
type holder uint8

const (
	noHolder holder = iota
	inHelmTemplate
	inHelmRelease
	inKubernetesManifest
	inKubectlManifest
	inDataSource
	// inHandWritten is a value such as { manifest = …, namespace = "shop" }.
	inHandWritten
)

// A wrapper is a resource or data source that holds a manifest in one of its attributes. A function is not told the
// type of a resource, so the names of the attributes identify it.
type wrapper struct {
	holder holder
	// content is the attribute that holds the manifest.
	content string
	// required are other attributes that the real resource always has.
	required []string
	// handWritten are the attributes that users may write beside content in an object of their own.
	handWritten []string
}

var wrappers = []wrapper{
	{
		inHelmTemplate, "manifest", []string{"chart", "manifests", "repository", "values"},
		[]string{"namespace", "name", "chart", "version", "id", "create_namespace", "take_ownership"},
	},
	{inKubernetesManifest, "manifest", []string{"object", "computed_fields", "field_manager"}, nil},
	{
		inKubectlManifest, "yaml_body", []string{"yaml_body_parsed", "override_namespace"},
		[]string{"override_namespace", "api_version", "kind", "name", "namespace", "id", "uid"},
	},
	// kubectl_file_documents. Its content has the file's real line numbers, and its documents do not.
	{inDataSource, "content", []string{"id", "documents", "manifests"}, nil},
	{inDataSource, "documents", []string{"id", "pattern", "manifests"}, nil},          // kubectl_path_documents
	{inDataSource, "documents", []string{"id", "target", "load_restrictor"}, nil},     // kubectl_kustomize_documents
	{inDataSource, "objects", []string{"api_version", "kind", "label_selector"}, nil}, // kubernetes_resources
	{inDataSource, "object", []string{"api_version", "kind", "metadata"}, nil},        // kubernetes_resource
}

// wrapped is the value of a wrapper.
type wrapped struct {
	tree.Node
	holder  holder
	content string
}

// findWrapper tells a wrapper from a map of manifests that happens to have a key such as "manifest".
func findWrapper(attributes map[string]any) (wrapped, bool) {
	lacks := func(name string) bool {
		_, found := attributes[name]
		return !found
	}
	for _, w := range wrappers {
		switch {
		case lacks(w.content):
		case !slices.ContainsFunc(w.required, lacks):
			return wrapped{tree.Node{Value: attributes}, w.holder, w.content}, true
		case w.isHandWritten(attributes):
			return wrapped{tree.Node{Value: attributes}, inHandWritten, w.content}, true
		}
	}
	return wrapped{}, false
}

func (w wrapper) isHandWritten(attributes map[string]any) bool {
	for name, value := range attributes {
		if name != w.content && (!slices.Contains(w.handWritten, name) || isSetting(value) == tree.No) {
			return false
		}
	}
	return w.handWritten != nil
}

// isSetting tells the value of a field such as "kind" or "namespace" from a manifest under a map key of the same name.
func isSetting(value any) tree.Truth {
	switch value := value.(type) {
	case tree.Unknown:
		return tree.Maybe
	case string:
		content := strings.TrimSpace(strings.TrimPrefix(value, "\ufeff"))
		// A template that is switched off renders one of these.
		isEmptyFile := value != "" && slices.Contains([]string{"", "---", "...", "[]", "~"}, content)
		return tree.TruthOf(!isEmptyFile && !strings.ContainsAny(content, ":#\n\r"))
	case map[string]any, []any, Resource:
		return tree.No
	}
	return tree.Yes
}

// isObject tells an object, even an invalid one, from a map of manifests.
func isObject(entries map[string]any) tree.Truth {
	n := tree.Node{Value: entries}
	hasType := tree.Any(n.All("apiVersion|kind"), func(field tree.Node) tree.Truth {
		return tree.And(isSetting(field.Value), field.Is("").Not())
	})
	if metadata := n.Get("metadata"); metadata.Map() != nil {
		return tree.Or(hasType, tree.TruthOf(metadata.Get("kind").Value == nil))
	} else if !metadata.Known() {
		return tree.Or(hasType, tree.Maybe)
	}
	return hasType
}

func (g *gatherer) addWrapped(w wrapped, s scope, depth int) error {
	if err := checkCollection(0, depth); err != nil {
		return err
	}
	s.holder, s.updates = w.holder, updatesOf(w.Node)
	if override := w.Get("override_namespace"); override.Is("") != tree.Yes {
		s.overrideNamespace = override.Value
	}
	switch {
	case w.holder == inKubectlManifest:
		s.namespace = Namespace{Name: "default"}
	case w.content == "manifest":
		if w.Has("chart") != tree.No {
			s.holder = inHelmTemplate
		}
		g.setNamespace(w.Get("namespace"), &s)
		if w.Get("name").Value != nil {
			return g.addTemplate(w.Node, s, depth)
		}
	}
	return g.add(w.Get(w.content).Value, s, depth)
}

// setNamespace sets the namespace of a wrapper's objects, and checks its name.
func (g *gatherer) setNamespace(namespace tree.Node, s *scope) {
	if namespace.Is("") == tree.Yes {
		return
	}
	s.namespace = NamespaceOf(namespace)
	if !namespace.Known() {
		g.addNote(note{pending: true}, *s)
	} else if found := kube.NamespaceName(namespace.Text(), kube.DefaultVersion); len(found) > 0 {
		g.addNote(note{problems: found.At(report.Place{Path: namespace.Path})}, *s)
	}
}
