package links

import (
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/manifest"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A nearMiss is a way in which something in the input may be the target that a link lacks.
type nearMiss struct {
	use  manifest.Use
	find func(*index, *link) *object
	// how completes a sentence that starts with the object.
	how string
}

const anyUse = manifest.Uses

var nearMisses = []nearMiss{
	{anyUse, inAnotherNamespace, "has that name in another namespace, and nothing uses it so"},
	{anyUse, ofSiblingKind, "has that name, and nothing uses it so"},
	{manifest.AsContent, withSimilarNameAndTheKeys, "has a similar name, and no pod reads it"},
	{manifest.AsBackend, withLongerNameAndThePort, "has a similar name and the port, and is nobody's backend"},
	{manifest.AsAccount, labelledLikeTheWorkload, "is labelled like this workload, and no pod uses it"},
	{manifest.AsSubject, unboundAndInUse, "gives a pod its token, and no binding names it"},
	{manifest.AsScaleTarget, namedLikeTheAutoscaler, "has this autoscaler's name, and nothing scales it"},
}

// checkAbsence reports a link that has no target, if the evidence is enough for the level.
func (x *index) checkAbsence(l *link) {
	if !x.Certainly(tree.And(l.Needed, x.excuses(l, absenceExemptions).Not())) {
		return
	}
	missing := func(more string) report.Report {
		where := " in that namespace"
		if l.namespace == clusterWide || l.namespace == anyNamespace {
			where = ""
		}
		return warn(report.MissingObject, "The input has no %s named %q%s.%s", l.Kind, report.Clip(l.Name.Text()), where, more)
	}
	for _, miss := range nearMisses {
		if miss.use != l.Use && (miss.use != anyUse || l.Use == manifest.AsCredentials) {
			continue
		}
		if near := miss.find(x, l); near != nil {
			x.add(l.from, l.Name.Path, missing(" "+near.Label+" "+miss.how+".").See(near.Place(nil)).
				Advise("If that is the one, change one to agree with the other."))
			return
		}
	}
	if x.level == Complete && !x.operatorMayMake(l.namespace) {
		x.add(l.from, l.Name.Path, missing("").Advise("Correct the name, or add the %s to the input.", l.Kind))
	}
}

func (l *link) isSpare(o *object) bool { return !o.usedAs[sortOf(l.Use)] }

func inAnotherNamespace(x *index, l *link) *object {
	return first(x.named.in(anyNamespace, keyOf(l.Kind, l.Name)), anyNamespace, l.isSpare)
}

var (
	workloadKinds = []string{"Deployment", "StatefulSet", "ReplicaSet", "ReplicationController", "DaemonSet"}
	siblingKinds  = [][]string{{"Secret", "ConfigMap"}, {"Role", "ClusterRole"}, workloadKinds}
)

func ofSiblingKind(x *index, l *link) *object {
	namespace := l.namespace
	if l.Use == manifest.AsRole {
		namespace = anyNamespace
	}
	for _, kinds := range siblingKinds {
		if slices.Contains(kinds, l.Kind) {
			return first(x.named.in(namespace, keysOf(kinds, l.Name)...), namespace, l.isSpare)
		}
	}
	return nil
}

func keysOf(kinds []string, name tree.Node) (keys []key) {
	for _, kind := range kinds {
		keys = append(keys, keyOf(kind, name))
	}
	return keys
}

func namedLikeTheAutoscaler(x *index, l *link) *object {
	return first(x.named.in(l.namespace, keysOf(workloadKinds, l.from.name)...), l.namespace, l.isSpare)
}

func withSimilarNameAndTheKeys(x *index, l *link) *object {
	return x.similarSpare(l, func(o *object) bool {
		return x.Certainly(tree.Any(l.Keys, func(key tree.Node) tree.Truth { return o.hasKey(key).Not() }).Not())
	})
}

// A shorter name is often that of the chart's main Service, beside an absent one for a part that is switched off.
func withLongerNameAndThePort(x *index, l *link) *object {
	return x.similarSpare(l, func(o *object) bool {
		return len(o.name.Text()) >= len(l.Name.Text()) && o.isHeadless() != tree.Yes && (l.Port.Value == nil || x.Certainly(o.hasPort(l.Port)))
	})
}

func unboundAndInUse(x *index, l *link) *object {
	return first(x.spareShelf().in(l.namespace, unboundAccounts), l.namespace, l.isSpare)
}

// labelledLikeTheWorkload finds the only account that has no such label but what the workload has too.
func labelledLikeTheWorkload(x *index, l *link) *object {
	var agreeing []*object
	for _, signature := range signaturesAgreeingWith(l.from) {
		agreeing = append(agreeing, x.spareShelf().in(l.namespace, signature)...)
	}
	if len(agreeing) != 1 {
		return nil
	}
	return first(agreeing, l.namespace, l.isSpare)
}
