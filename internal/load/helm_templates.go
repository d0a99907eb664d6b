package load

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// templateIndex finds the helm_template of a helm_release.
type templateIndex struct {
	byID map[releaseID]*helmTemplate
	// names has the name of every template. The empty name stands for an unknown one.
	names map[string]bool
	// unknownNamespace has the names of the templates whose name or namespace is unknown.
	unknownNamespace map[string]bool
}

func (g *gatherer) indexTemplates() templateIndex {
	index := templateIndex{map[releaseID]*helmTemplate{}, map[string]bool{}, map[string]bool{}}
	for _, t := range slices.Backward(g.templates) {
		id := t.release.id()
		index.names[id.name] = true
		if t.release.isKnown() {
			index.byID[id] = t
		} else {
			index.unknownNamespace[id.name] = true
		}
	}
	return index
}

// pair joins a release with its template, and reports whether it has one.
func (x templateIndex) pair(r *helmRelease) tree.Truth {
	release := r.document.release
	id := release.id()
	switch {
	case !release.Name.Known():
		return tree.And(tree.Maybe, tree.TruthOf(len(x.names) > 0))
	case x.byID[id] != nil:
		r.join(x.byID[id])
		return tree.Yes
	case x.byID[releaseID{name: id.name}] != nil:
		return tree.Yes // A hand-written template with no namespace.
	case !id.namespace.Known():
		return tree.And(tree.Maybe, tree.TruthOf(x.names[id.name] || x.names[""]))
	}
	return tree.And(tree.Maybe, tree.TruthOf(x.unknownNamespace[id.name] || x.unknownNamespace[""]))
}

// join gives both the same [Release]. The helm_release installs the objects, so its settings apply.
func (r *helmRelease) join(t *helmTemplate) {
	if t.installer == nil {
		t.installer, *t.release = r, *r.document.release
		for _, d := range t.documents {
			updates := r.document.updates
			updates.ShowsPart = d.updates.ShowsPart
			d.updates = updates
		}
	}
	r.template, r.document.release = t, t.release
}

// showsHooks is false for a template that was told to leave some out.
func (t *helmTemplate) showsHooks() bool {
	return t != nil && t.attributes.Get("manifest").Known() &&
		tree.Or(t.attributes.Get("disable_webhooks").Is("true"), t.attributes.Get("show_only").LongerThan(0)) == tree.No
}

// chartArguments decide which objects a release has.
var chartArguments = []string{"repository", "chart", "version", "values", "set", "set_list", "set_sensitive", "postrender"}

func (r *helmRelease) compareWithTemplate() {
	if r.template == nil {
		return
	}
	for _, name := range chartArguments {
		installed, rendered := r.attributes.Get(name), r.template.attributes.Get(name)
		switch _, found := r.template.attributes.Map()[name]; {
		case !found, name == "version" && rendered.Is("") == tree.Yes && !r.downloadsChart():
		case !isFullyKnown(installed.Value) || !isFullyKnown(rendered.Value):
			r.addUnchecked(name, unchecked(report.UnknownValue,
				"This is unknown until apply, so the release has not been compared with its helm_template yet."))
		case name == "version" && rendered.Text() == "" && installed.Text() != "":
			r.addUnchecked(name, unchecked(report.TemplateDiffers,
				"The release's helm_template has no version, so it renders the newest chart, which may not be the one that is installed.").
				Advise("Give both the same version."))
		case !slices.Equal(normalize(name, installed), normalize(name, rendered)):
			r.addUnchecked(name, unchecked(report.TemplateDiffers,
				"The release's helm_template has a different %q, so the objects that it renders may not be the ones that are installed.", name).
				Advise("Set both from one local. If you leave secrets out of the template on purpose, add this entry to ignore."))
		}
	}
}

// downloadsChart is false for a chart on disk, which has only one version to choose from.
func (r *helmRelease) downloadsChart() bool {
	return r.attributes.Get("repository").Is("") != tree.Yes || strings.HasPrefix(r.attributes.Get("chart").Text(), "oci://")
}

// normalize hides the differences between the schemas of the two. For example, "set" is a list in a helm_release and a
// set in a helm_template, and its type defaults to "" in one and to null in the other.
func normalize(name string, argument tree.Node) (items []string) {
	values := argument.List()
	if values == nil {
		values = []any{argument.Value}
	}
	for _, value := range values {
		item := tree.Node{Value: value}
		text := strings.TrimSpace(item.Text())
		if item.Map() != nil {
			text = fmt.Sprintf("%q", []any{
				item.Get("name").Text(), item.Get("value").Value, cmp.Or(item.Get("type").Text(), "auto"),
				item.Get("binary_path").Text(), item.Get("args").List(),
			})
		}
		if name == "version" {
			text = strings.TrimPrefix(text, "v")
		}
		if text != "" {
			items = append(items, text)
		}
	}
	if strings.HasPrefix(name, "set") {
		slices.Sort(items)
	}
	return items
}

func isFullyKnown(value any) bool {
	n := tree.Node{Value: value}
	for _, entry := range n.Map() {
		if !isFullyKnown(entry) {
			return false
		}
	}
	return n.Known() && !slices.ContainsFunc(n.List(), func(item any) bool { return !isFullyKnown(item) })
}
