package links

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// This file reads the signs that something outside the input creates or changes objects.

// The groups of graph.hints.
const (
	operatorResources = "custom resources that an operator acts on"
	hiddenHooks       = "releases whose hooks are not in the input"
	dataPatches       = "resources that add keys"
	labelPatches      = "resources that add labels"
)

// passiveKinds are the custom kinds from which no operator creates anything that producers.go does not list.
var passiveKinds = slices.Concat(routes, issuers, kinds(serviceMonitor, podMonitor, "PrometheusRule.monitoring.coreos.com",
	scaledObject, verticalScaler, certificate, externalSecret, sealedSecret, rollout))

func (o *object) isOperatorResource() bool {
	return o.isCustom() && !slices.Contains(passiveKinds, o.kind)
}

func (g *graph) addHints(o *object) {
	if o.isOperatorResource() {
		g.hints.add(operatorResources, o.name, o.reach(), o)
	}
	if o.Release != nil && o.Release.HooksHidden {
		g.hints.add(hiddenHooks, text(""), o.Release.Namespace, o)
	}
	if o.Purpose == load.Patch && o.Root.Get("data").Value != nil {
		g.hints.add(dataPatches, o.name, o.reach(), o)
	}
	if o.Purpose == load.Patch && o.Root.Get("labels").Value != nil {
		g.hints.add(labelPatches, o.name, o.reach(), o)
	}
}

// hint asks whether a group of hints has any item in the namespace, whatever its name.
func (g *graph) hint(group string, namespace load.Namespace) tree.Truth {
	return g.hints.all(group, reachOf(namespace)).exists()
}

// roleAllows asks whether any role in the input allows one of the verbs on a core kind.
func (g *graph) roleAllows(kind string, verbs ...string) tree.Truth {
	resource := strings.ToLower(kind) + "s"
	roles := g.targets.all(role, anyNamespace).plus(g.targets.all(clusterRole, anyNamespace))
	return roles.any(verbs[0]+" "+resource, func(t *target) tree.Truth {
		return tree.And(tree.TruthOf(t.isInput()), tree.Any(t.object.Root.All("rules[]"), func(rule tree.Node) tree.Truth {
			return tree.And(rule.Strings("apiGroups[]").Has("", "*"), rule.Strings("resources[]").Has(resource, "*"),
				rule.Strings("verbs[]").Has(append(verbs, "*")...))
		}))
	})
}

// collectMentions lists the words in everything that a program is given: commands, arguments, environment values,
// the resourceNames of roles, and the custom resources of operators.
func (g *graph) collectMentions() *tree.Set {
	mentions := new(tree.Set)
	if g.hasUnknownObject {
		mentions.Add(unknown)
	}
	for _, o := range g.objects {
		given := append(o.pod.All("spec."+containers+".command|args[]", "spec."+containers+".env[].value"), o.Root.All("rules[].resourceNames[]")...)
		if o.isOperatorResource() {
			given = []tree.Node{o.Root}
		}
		for _, n := range given {
			addWords(mentions, n.Value)
		}
	}
	return mentions
}

func addWords(words *tree.Set, value any) {
	switch value := value.(type) {
	case tree.Unknown:
		words.Add(unknown)
	case string:
		for word := range strings.FieldsFuncSeq(value, endsName) {
			words.Add(text(word))
		}
	case []any:
		for _, item := range value {
			addWords(words, item)
		}
	case map[string]any:
		for _, entry := range value {
			addWords(words, entry)
		}
	}
}

func endsName(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '.' && r != '_'
}
