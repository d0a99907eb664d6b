package manifest

import (
	"cmp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// object gathers what is found in one object, or in something that stands where one should.
type object struct {
	version          kube.Version
	fromHCL, builtIn bool

	// label is as in Deployment/shop/web. Without one, problems go by the place.
	label, place, source string
	identity             identity
	counts               bool

	problems report.Report
	unknowns int
}

// identity is what the server stores an object under. It is zero for an object that can clash with no other.
type identity struct {
	kind, namespace, name string
}

var typeMeta = with(fields{"apiVersion|kind": required(anyText)})

func (n node) checkObject(defaultNamespace string) {
	switch n.value.(type) {
	case map[string]any:
		n.counts = true
	case Unknown:
		n.unknowns++
		return
	default:
		n.reject(report.NotAnObject, "This is not an object with apiVersion, kind and metadata. To check a file, pass file(path), not its path.")
		return
	}

	typeMeta(n)
	apiVersion, kindName := n.get("apiVersion").string(), n.get("kind").string()
	if apiVersion == "" || kindName == "" {
		with(fields{"metadata": labelsAndAnnotations})(n)
		return
	}
	kind := kube.KindOf(apiVersion[:max(strings.Index(apiVersion, "/"), 0)], kindName)
	n.get("kind").add(kind.CheckSpelling(kindName))
	n.builtIn = kind.Scope != kube.Custom

	checkMetadata(n, kind)
	n.identify(kind, defaultNamespace)
	if !n.builtIn {
		customResource(n)
	} else if table, listed := kinds[kind.ID()]; listed {
		table(n)
	}
}

func (n node) identify(kind kube.Kind, defaultNamespace string) {
	name, namespace := n.get("metadata.name").string(), ""
	unknowns := n.unknowns
	if kind.Scope != kube.ClusterWide {
		namespace = n.get("metadata.namespace").string()
	}

	// Helm deletes a hook's namesake before it runs the hook.
	_, isHook := n.get("metadata.annotations").asMap()["helm.sh/hook"]
	if name != "" && !isHook && n.unknowns == unknowns {
		n.identity = identity{kind.ID(), cmp.Or(namespace, defaultNamespace), name}
	}

	if name == "" {
		name = n.get("metadata.generateName").string()
	}
	if name != "" {
		n.label = report.Clip(kind.Name) + "/" + strings.TrimPrefix(report.Clip(namespace)+"/", "/") + report.Clip(name)
	}
}

func (o *object) duplicates(first *object) {
	other := "An earlier object"
	if first.source != "" {
		other += ", from " + first.source + ","
	}
	o.problems = append(o.problems, report.One(report.Broken, report.DuplicateObject,
		"%s has the same kind, namespace and name, so only one of the two survives. "+
			"Rename one, or shorten the release's name if a chart cut both to one name.", other).At(report.Place{Path: report.PathOf("metadata.name")})...)
}
