package upgrade

import (
	"cmp"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// release is a Helm release whose rendered objects are in the input.
type release struct {
	name tree.Node
	// namespace is the zero value if nothing gives it.
	namespace load.Namespace
	// isWhole means that the input has every object of the release.
	isWhole, takesOwnership tree.Truth

	// objects leaves out the hooks, which Helm does not track.
	objects *index
	// updates has the existing objects that the release installs again.
	updates map[*manifest.Object]tree.Truth

	// newStatefulSet starts with empty volumes, if startsEmpty says so.
	newStatefulSet *manifest.Object
	startsEmpty    tree.Truth
	// mayStartOther means that at apply an earlier StatefulSet may turn out to be the one to name.
	mayStartOther bool
}

// releaseID has an empty name if the name is unknown.
type releaseID struct {
	name      string
	namespace load.Namespace
}

func idOf(name tree.Node, namespace load.Namespace) releaseID {
	return releaseID{name.Text(), cmp.Or(namespace, defaultNamespace)}
}

func (id releaseID) isKnown() bool { return id.name != "" && id.namespace.Known() }

// releases holds the releases of the input. A helm_template and a helm_release of one name and namespace are one release.
type releases struct {
	byPointer map[*load.Release]*release
	byID      map[releaseID]*release
	// namespace applies to a release that names none.
	namespace load.Namespace

	// adopting has the take_ownership of each helm_release. The zero ID stands for those whose ID is unknown.
	adopting     map[releaseID]tree.Truth
	anyAdopts    tree.Truth
	hasUnknownID bool
}

func newReleases(input []*manifest.Object, namespace load.Namespace) *releases {
	rs := &releases{
		byPointer: map[*load.Release]*release{}, byID: map[releaseID]*release{}, namespace: namespace,
		adopting: map[releaseID]tree.Truth{},
	}
	for _, o := range input {
		switch {
		case o.Purpose == load.HelmRelease:
			rs.addResource(o.Root)
		case o.Release != nil && o.Release.Name.Is("") != tree.Yes:
			r := rs.add(o.Release)
			isUnreadable := o.Kind.Name == "" && len(o.Problems) > 0
			r.isWhole = tree.And(r.isWhole, o.Updates.ShowsPart.Not(), tree.TruthOf(!isUnreadable))
			r.takesOwnership = tree.Or(r.takesOwnership, o.Updates.TakesOwnership)
		}
	}
	return rs
}

func (rs *releases) addResource(resource tree.Node) {
	id := idOf(resource.Get("name"), cmp.Or(load.NamespaceOf(resource.Get("namespace")), rs.namespace))
	adopts := resource.Get("takeOwnership").Is("true")
	if !id.isKnown() {
		id, adopts = releaseID{}, tree.And(adopts, tree.Maybe)
	}
	rs.adopting[id], rs.anyAdopts = tree.Or(rs.adopting[id], adopts), tree.Or(rs.anyAdopts, adopts)
}

func (rs *releases) add(loaded *load.Release) *release {
	namespace := cmp.Or(loaded.Namespace, rs.namespace)
	id := idOf(loaded.Name, namespace)
	r := cmp.Or(rs.byPointer[loaded], rs.byID[id])
	if r == nil {
		r = &release{name: loaded.Name, namespace: namespace, isWhole: tree.Yes, objects: newIndex(nil), updates: map[*manifest.Object]tree.Truth{}}
	}
	if rs.byPointer[loaded] = r; id.name != "" {
		rs.byID[id] = r
	}
	rs.hasUnknownID = rs.hasUnknownID || !id.isKnown()
	return r
}

func (r *release) id() releaseID { return idOf(r.name, r.namespace) }

// install notes that the release has an object, and which existing object that updates, if any.
func (r *release) install(o, old *manifest.Object) {
	if o.IsHook() == tree.Yes {
		return
	}
	if r.objects.add(o); old != nil {
		r.updates[old] = tree.Or(r.updates[old], o.IsHook().Not())
	}
}

func (rs *releases) takesOwnership(r *release) tree.Truth {
	if !r.id().isKnown() {
		return tree.Or(r.takesOwnership, tree.And(rs.anyAdopts, tree.Maybe))
	}
	return tree.Or(r.takesOwnership, rs.adopting[r.id()], rs.adopting[releaseID{}])
}

// leaves asks whether an existing object belongs to a release of the input that no longer has it.
// It returns that release too, if it is known.
func (rs *releases) leaves(old *manifest.Object) (tree.Truth, *release) {
	// An operator may copy Helm's annotations from its custom resource to the objects that it creates.
	isTracked := tree.And(old.IsHook().Not(), tree.TruthOf(!old.InCRDFolder), old.Root.Get("metadata.ownerReferences").LongerThan(0).Not())
	name, namespace := rs.ownerOf(old)
	if isTracked == tree.No || name.Is("") == tree.Yes {
		return tree.No, nil
	}

	id := idOf(name, namespace)
	r := rs.byID[id]
	if r == nil {
		mayBeInInput := !id.isKnown() && len(rs.byPointer) > 0 || rs.hasUnknownID
		return tree.And(tree.Maybe, tree.TruthOf(mayBeInInput)), nil
	}
	stays, k := r.updates[old], keyOf(old)
	if stays = tree.Or(stays, r.objects.mayHave(k)); k.isIncomplete {
		stays = tree.Or(stays, tree.Maybe)
	}
	return tree.And(isTracked, r.isWhole, stays.Not()), r
}

// deletes asks whether Helm deletes an existing object when it upgrades the releases of the input.
func (rs *releases) deletes(old *manifest.Object) tree.Truth {
	leaves, _ := rs.leaves(old)
	return tree.And(leaves, annotation(old, policyKey).Is("keep").Not())
}

// ownerOf reads the release from the template that an existing object came from, or else from its annotations.
func (rs *releases) ownerOf(old *manifest.Object) (name tree.Node, namespace load.Namespace) {
	if old.Release != nil {
		return old.Release.Name, cmp.Or(old.Release.Namespace, rs.namespace)
	}
	return annotation(old, releaseNameKey), load.NamespaceOf(annotation(old, releaseNamespaceKey))
}
