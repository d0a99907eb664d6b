package links

import (
	"cmp"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// This file reads the signs that something will be made or changed at run time.

// permission is either of two verbs on a core resource.
type permission struct {
	resource string
	verbs    [2]string
}

func create(kind string) permission {
	return permission{strings.ToLower(kind) + "s", [2]string{"create", "create"}}
}

func update(kind string) permission {
	return permission{strings.ToLower(kind) + "s", [2]string{"update", "patch"}}
}

// labelPods is what an application needs that labels its own leader.
var labelPods = update("Pod")

func (x *index) roleMay(p permission) tree.Truth {
	return remember(&x.permissions, p, func() tree.Truth {
		return tree.Any(slices.Concat(x.ofKind["Role"], x.ofKind["ClusterRole"]), func(role *object) tree.Truth {
			return tree.Any(role.Root.All("rules[]"), func(rule tree.Node) tree.Truth {
				return tree.And(
					rule.Texts("apiGroups[]").Has("", "*"),
					rule.Texts("resources[]").Has(p.resource, "*"),
					rule.Texts("verbs[]").Has(p.verbs[0], p.verbs[1], "*"),
				)
			})
		})
	})
}

// isMentioned asks whether a name is a whole word in something that a program is told.
func (x *index) isMentioned(name tree.Node) tree.Truth {
	if x.mentions == nil {
		x.mentions = new(tree.Set)
		for _, o := range x.objects {
			told := slices.Concat(
				o.pod.All("spec.containers|initContainers[].command|args[]", "spec.containers|initContainers[].env[].value"),
				o.Root.All("rules[].resourceNames[]"),
				[]tree.Node{o.Root.Get("metadata.annotations").Entry("service.beta.openshift.io/serving-cert-secret-name")},
			)
			if o.isCustom() {
				told = []tree.Node{o.Root}
			}
			for _, n := range told {
				x.addMentions(n.Value)
			}
		}
	}
	return x.mentions.Holds(name)
}

func (x *index) addMentions(value any) {
	switch value := value.(type) {
	case tree.Unknown:
		x.mentions.Add(tree.Node{Value: value})
	case string:
		for word := range strings.FieldsFuncSeq(value, endsName) {
			x.mentions.Add(tree.Node{Value: word})
		}
	case []any:
		for _, item := range value {
			x.addMentions(item)
		}
	case map[string]any:
		for _, entry := range value {
			x.addMentions(entry)
		}
	}
}

func endsName(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '-' && r != '.' && r != '_'
}

var operatorResources, unknownClaims = key{of: "operators' resources"}, key{of: "claims", unknown: true}

func claimsFrom(start string) key { return key{of: "claims", text: start} }

// fileAsMaker notes an object from which a controller makes others that a link may name.
func (x *index) fileAsMaker(o *object) {
	if o.isCustom() && !isInert(o) {
		x.named.put(o, operatorResources)
	}
	if o.kind == "ExternalSecret.external-secrets.io" {
		x.named.put(o, keyOf(dataPatches, tree.Node{Value: cmp.Or(o.Root.Get("spec.target.name").Text(), o.name.Text())}))
	}
	if o.kind != "StatefulSet" {
		return
	}
	for _, template := range o.Root.All("spec.volumeClaimTemplates[].metadata.name") {
		if template.Known() && o.name.Known() {
			x.named.put(o, claimsFrom(template.Text()+"-"+o.name.Text()+"-"))
		} else {
			x.named.put(o, unknownClaims)
		}
	}
}

const dataPatches = "patches of data"

func (x *index) fileAsPatch(patch *object) {
	if patch.Root.Get("data").Value != nil {
		x.named.put(patch, keyOf(dataPatches, patch.name))
	}
}

// operatorMayMake is true beside a custom resource, from which an operator may make pods, Services and accounts.
func (x *index) operatorMayMake(namespace load.Namespace) bool {
	if namespace == clusterWide {
		namespace = anyNamespace
	}
	return len(x.named.in(namespace, operatorResources)) > 0
}

// isMarked asks whether one of the keys is among the object's labels or annotations.
func (o *object) isMarked(marks []string) tree.Truth {
	return remember(&o.marks, marks[0], func() tree.Truth {
		return tree.Any(o.Root.All("metadata.labels|annotations"), func(entries tree.Node) tree.Truth {
			for key := range entries.Map() {
				if isListed(marks, key) {
					return tree.Yes
				}
			}
			return tree.And(tree.Maybe, tree.TruthOf(!entries.Known()))
		})
	})
}
