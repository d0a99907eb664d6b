package links

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

const (
	hookKey       = "helm.sh/hook"
	hookWeightKey = "helm.sh/hook-weight"
	hookPolicyKey = "helm.sh/hook-delete-policy"
)

// runsOn asks whether the object is a Helm hook for an event that starts with the prefix.
func (o *object) runsOn(prefix string) tree.Truth {
	if events := o.annotation(hookKey); events.Value == nil || !events.Known() {
		return events.Present()
	}
	return tree.TruthOf(slices.ContainsFunc(o.AnnotationList(hookKey), func(event string) bool { return strings.HasPrefix(event, prefix) }))
}

// compareWeights orders two hooks as Helm does, which reads anything but a number as 0.
func compareWeights(a, b *object) (order int, known bool) {
	first, second := a.annotation(hookWeightKey), b.annotation(hookWeightKey)
	x, _ := strconv.Atoi(first.Text())
	y, _ := strconv.Atoi(second.Text())
	return cmp.Compare(x, y), first.Known() && second.Known()
}
