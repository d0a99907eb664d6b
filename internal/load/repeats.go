package load

import (
	"slices"

	yamltree "go.yaml.in/yaml/v3"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Keys that are given twice anywhere else are too common in charts that work.
var labelMaps = []string{"labels", "annotations", "selector", "matchLabels", "nodeSelector"}

// findRepeatedKeys reports what the parser drops in silence.
func (p *piece) findRepeatedKeys(objects []*Object) {
	if !p.mayRepeat {
		return
	}
	var lines Lines
	for _, o := range objects {
		root, _ := lines.find(p, o.path.Steps())
		if repeated := repeatedKeys(root); repeated["kind"] || repeated["apiVersion"] {
			field := "apiVersion"
			if repeated["kind"] {
				field = "kind"
			}
			o.Problems = append(o.Problems, report.One(report.Warning, report.DuplicateKey,
				"The document has this field twice, so it holds two objects, and the first is lost in silence.").
				At(report.Place{Path: report.PathOf(field)}).Advise(`Put a line of "---" between them.`)...)
		}
		o.findRepeatedLabels(root, o.Root)
	}
}

func (o *Object) findRepeatedLabels(written *yamltree.Node, n tree.Node) {
	if written.Kind == yamltree.SequenceNode {
		for i, item := range n.List()[:min(len(n.List()), len(written.Content))] {
			o.findRepeatedLabels(written.Content[i], tree.Node{Value: item, Path: n.Path.Index(i)})
		}
		return
	}
	if n.Path != nil && slices.Contains(labelMaps, n.Path.Name) {
		for key := range repeatedKeys(written) {
			if entry := n.Entry(key); entry.Value != nil { // A key with no value may be a stray part of a secret.
				o.Problems = append(o.Problems, report.One(report.Warning, report.DuplicateKey,
					"This key is given twice. The last one wins, and kustomize refuses the text.").
					At(report.Place{Path: entry.Path}).Advise("Keep one of the two.")...)
			}
		}
		if n.Path.Name != "selector" {
			return
		}
	}
	kept := map[string]*yamltree.Node{}
	for entry := range slices.Chunk(written.Content, 2) {
		kept[entry[0].Value] = entry[1]
	}
	delete(kept, schemaField) // Its "labels" are the names of fields.
	for name, child := range kept {
		o.findRepeatedLabels(child, tree.Node{Value: n.Map()[name], Path: n.Path.Field(name)})
	}
}

func repeatedKeys(n *yamltree.Node) map[string]bool {
	seen, repeated := map[string]bool{}, map[string]bool{}
	for entry := range slices.Chunk(n.Content, 2) {
		if key := keyOf(entry[0]); seen[key] && n.Kind == yamltree.MappingNode {
			repeated[key] = true
		} else {
			seen[key] = true
		}
	}
	return repeated
}
