package load

import (
	"cmp"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// helmRelease is a helm_release resource in the input.
type helmRelease struct {
	attributes tree.Node
	// document gives the release itself and then the objects of its manifest.
	document *Document
	template *helmTemplate
}

// helmTemplate is a helm_template data source in the input, or a hand-written object that names its release.
type helmTemplate struct {
	attributes tree.Node
	release    *Release
	documents  []*Document
	// installer is the first helm_release with the same name and namespace.
	installer *helmRelease
}

// releaseID identifies a release within a cluster.
type releaseID struct {
	name      string
	namespace Namespace
}

func (r *Release) id() releaseID { return releaseID{r.KnownName(), r.Namespace} }

func (r *Release) isKnown() bool { return r.Name.Known() && r.Namespace.Known() }

func newRelease(attributes tree.Node, namespace Namespace) *Release {
	return &Release{Name: attributes.Get("name"), Namespace: namespace, CreatesNamespace: attributes.Get("create_namespace").Is("true")}
}

func (g *gatherer) addTemplate(attributes tree.Node, s scope, depth int) error {
	s.release = newRelease(attributes, s.namespace)
	first := len(g.documents)
	g.addNote(note{}, s) // A chart that renders no object is still in the input.
	err := g.add(attributes.Get("manifest").Value, s, depth)
	g.templates = append(g.templates, &helmTemplate{attributes: attributes, release: s.release, documents: slices.Clip(g.documents[first:])})
	return err
}

func (g *gatherer) addRelease(resource Resource, s scope, depth int) error {
	attributes := tree.Node{Value: resource.Attributes}
	s.namespace = cmp.Or(NamespaceOf(attributes.Get("namespace")), Namespace{Name: "default"})
	s.release, s.updates = newRelease(attributes, s.namespace), updatesOf(attributes)
	if err := g.addValue(resource, s, depth); err != nil {
		return err
	}
	g.releases = append(g.releases, &helmRelease{attributes: attributes, document: g.documents[len(g.documents)-1]})
	return nil
}

// readReleases runs once the whole input is gathered, because a release and its template can come in any order.
func (g *gatherer) readReleases() error {
	if len(g.releases) == 0 {
		return nil
	}
	templates := g.indexTemplates()
	rendered := map[releaseID]*helmRelease{}
	for _, r := range g.releases {
		hasTemplate := tree.Or(templates.pair(r), tree.And(tree.TruthOf(g.hasUnknownInput), tree.Maybe))
		if err := r.document.decodeNow(); err != nil {
			return err
		}
		r.compareWithTemplate()

		id := r.document.release.id()
		switch manifest := r.manifest(); {
		case !manifest.Known():
			r.addUnknownManifest()
		case manifest.Text() == "":
			r.reportNotRendered(hasTemplate, "The release has no rendered manifest")
		case rendered[id] != nil:
			r.reportSecondRelease(rendered[id])
		default:
			if readable, err := g.readManifest(r); err != nil {
				return err
			} else if readable {
				rendered[id] = r
			} else {
				r.reportNotRendered(hasTemplate, "The release's manifest cannot be read")
			}
		}
	}
	return g.removeCopies(rendered)
}

// object is the release itself, which has a name and a namespace to check.
func (r *helmRelease) object() *Object { return r.document.objects[0] }

func (r *helmRelease) addUnchecked(attribute string, entries report.Report) {
	o := r.object()
	o.Unchecked = append(o.Unchecked, entries.At(report.Place{Path: report.PathOf(attribute)})...)
}

func (r *helmRelease) reportNotRendered(hasTemplate tree.Truth, reason string) {
	switch hasTemplate {
	case tree.Maybe:
		r.object().Pending = true
	case tree.No:
		r.addUnchecked("manifest", unchecked(report.ChartNotRendered,
			"%s, and the input has no helm_template with its name and namespace. The objects of its chart were not checked.", reason).
			Advise("Add a helm_template with the same chart and values, and pass the whole data source. "+
				"Or set experiments = { manifest = true } in the helm provider."))
	}
}

// reportSecondRelease skips the objects of a second release with the same name, which would all be reported as duplicates.
func (r *helmRelease) reportSecondRelease(first *helmRelease) {
	if r.manifest().Text() != first.manifest().Text() {
		r.addUnchecked("manifest", unchecked(report.ChartNotRendered,
			"An earlier helm_release has the same name and namespace, so the objects of this one were not checked.").
			Advise("If the two are in different clusters, check each cluster in its own call."))
	}
}

func (r *helmRelease) addUnknownManifest() {
	entry := unchecked(report.UnknownValue, "The release's manifest is unknown until apply, so it has not been checked yet.")
	if r.template != nil {
		r.object().Pending = true
		r.addUnchecked("manifest", entry.Advise("Its helm_template is checked in the meantime."))
		return
	}
	d := r.document
	objects := d.unknownInput()
	objects.Position = r.object().Position
	objects.Unchecked = entry.At(report.Place{Path: report.PathOf("manifest")}).
		Advise("To check the chart at plan time, add a helm_template that has only the known values.")
	d.objects = append(d.objects, objects)
}

func deferredTemplate() report.Report {
	return unchecked(report.UnknownValue, "Terraform deferred this helm_template until apply, so its chart has not been checked yet.").
		Advise("Remove depends_on from the data source and from the module calls around it. Do not refer to a resource in its " +
			"arguments: use a variable or a local, and give it a placeholder for each value that is unknown until apply.")
}
