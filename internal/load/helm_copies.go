package load

import (
	"cmp"
	"reflect"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// The input can describe a release twice: by the release's own manifest, and by a helm_template or other rendered
// text. The release's objects are the ones that get installed, so they stay and the copies go.

// objectID matches an object with its copy.
type objectID struct {
	kind, name string
	namespace  Namespace
}

func (o *Object) id() objectID {
	apiVersion := o.Root.Get("apiVersion").Text()
	kind := kube.KindOf(kube.GroupOf(apiVersion), o.Root.Get("kind").Text())
	id := objectID{kind: kind.ID(), name: o.Root.Get("metadata.name").Text()}
	if kind.Scope != kube.ClusterWide {
		id.namespace = cmp.Or(NamespaceOf(o.Root.Get("metadata.namespace")), o.DefaultNamespace)
	}
	return id
}

// originals indexes the objects of the rendered releases.
type originals struct {
	// byID has each object under its release, and under nil for copies that name no release.
	byID   map[originalKey]*Object
	copied map[*Object]bool
}

type originalKey struct {
	release *Release
	objectID
}

func (x originals) add(o *Object) {
	id, anyNamespace := o.id(), o.id()
	anyNamespace.namespace = Namespace{}
	for _, key := range []originalKey{{o.Release, id}, {nil, id}, {nil, anyNamespace}} {
		x.byID[key] = cmp.Or(x.byID[key], o)
	}
}

// absorb reports whether an object is the first copy of the original. A second copy is a real duplicate. The original
// takes the copy's file, which messages show and "ignore" matches.
func (x originals) absorb(original, copied *Object) bool {
	if original == nil || x.copied[original] {
		return false
	}
	x.copied[original] = true
	original.Origin.File, original.Origin.CitedFile = copied.Origin.File, copied.Origin.CitedFile
	original.Problems = append(original.Problems, copied.Problems...)
	return true
}

func (g *gatherer) removeCopies(rendered map[releaseID]*helmRelease) error {
	if len(rendered) == 0 {
		return nil
	}
	x := originals{map[originalKey]*Object{}, map[*Object]bool{}}
	for _, r := range g.releases {
		for _, o := range r.document.objects[1:] {
			if o.Root.Map() != nil {
				x.add(o)
			}
		}
	}
	hasInstaller := map[*Release]bool{}
	for _, t := range g.templates {
		hasInstaller[t.release] = t.installer != nil
	}

	for _, d := range g.documents {
		var isCopy func(*Object) bool
		switch {
		case d.decoded:
			continue
		case hasInstaller[d.release]:
			if rendered[d.release.id()] == nil {
				continue
			}
			isCopy = x.isCopyInOwnTemplate
		case d.chartFile != "" || d.holder == inHelmTemplate || d.release != nil:
			isCopy = x.isCopyInOtherTemplate
		case d.holder == noHolder && !d.isText():
			isCopy = x.isExactCopy
		default:
			continue
		}
		if err := d.decodeNow(); err != nil {
			return err
		}
		d.objects = slices.DeleteFunc(d.objects, func(o *Object) bool { return o.mayBeInRelease() && isCopy(o) })
	}
	return nil
}

// mayBeInRelease is false for what a release's manifest never has.
func (o *Object) mayBeInRelease() bool {
	return o.Root.Map() != nil && !o.InCRDFolder && o.Root.Get("metadata.annotations").Has("helm.sh/hook") == tree.No
}

// isCopyInOwnTemplate is also true for an object that only the template renders, because nothing installs it.
func (x originals) isCopyInOwnTemplate(o *Object) bool {
	original := x.byID[originalKey{o.Release, o.id()}]
	// The release's manifest keeps only one of a chart's Lists. An object with no file may be from crds/.
	return x.absorb(original, o) || original == nil && o.path == nil && o.Origin.File != ""
}

// isCopyInOtherTemplate is for rendered text that names no release, and for a template whose namespace was left out.
func (x originals) isCopyInOtherTemplate(o *Object) bool {
	original := x.byID[originalKey{nil, o.id()}]
	if name := o.Release.KnownName(); original != nil && name != "" &&
		(name != original.Release.KnownName() || cmp.Or(o.Release.Namespace.Name, "default") != "default") {
		return false
	}
	return x.absorb(original, o)
}

// isExactCopy is for jsondecode(helm_release.x.manifest).
func (x originals) isExactCopy(o *Object) bool {
	original := x.byID[originalKey{nil, o.id()}]
	return original != nil && reflect.DeepEqual(withoutNulls(original.Root.Value), o.Root.Value) && x.absorb(original, o)
}
