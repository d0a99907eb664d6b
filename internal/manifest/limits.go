package manifest

import (
	"maps"
	"slices"
	"strings"

	yamltree "go.yaml.in/yaml/v3"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

var (
	errTooLarge      = report.Refuse("manifest", "is over the limit of %d MiB: check it in parts", report.MaxManifestBytes>>20)
	errExpandsTooFar = report.Refuse("manifest", "has YAML aliases that expand too far, past the limit of %d MiB or past what "+
		"kubectl reads: write fewer of them", report.MaxManifestBytes>>20)
	errTooMany = report.Refuse("manifest", "holds a collection over the limit of %d items: check it in parts", report.MaxItems)
	errTooDeep = report.Refuse("manifest", "is nested over the limit of %d levels: flatten it", report.MaxDepth)
)

// measure returns the bytes of text in a tree, and refuses one that is too deep or too wide.
func measure(value any, depth int) (size int, err error) {
	var children []any
	switch value := value.(type) {
	case string:
		return len(value), nil
	case []any:
		children = value
	case map[string]any:
		children = slices.AppendSeq(make([]any, 0, len(value)), maps.Values(value))
		for key := range value {
			size += len(key)
		}
	default:
		return 0, nil
	}

	if depth >= report.MaxDepth {
		return 0, errTooDeep
	}
	if len(children) > report.MaxItems {
		return 0, errTooMany
	}
	for _, child := range children {
		childSize, err := measure(child, depth+1)
		if err != nil {
			return 0, err
		}
		size += childSize
	}
	return size, nil
}

// aliasGrowth says how many bytes a document's aliases add, without expanding them. kubectl's parser counts an
// alias of a megabyte as one node and guards each document alone, so its own limit is not enough.
func aliasGrowth(text string) int {
	var root yamltree.Node
	if !strings.Contains(text, "&") || !strings.Contains(text, "*") || yamltree.Unmarshal([]byte(text), &root) != nil {
		return 0
	}

	growth := 0
	sizes := map[*yamltree.Node]int{}
	var expandedSize func(n *yamltree.Node) int
	expandedSize = func(n *yamltree.Node) int {
		if n.Kind == yamltree.AliasNode {
			growth = min(growth+sizes[n.Alias], report.MaxManifestBytes+1)
			return sizes[n.Alias]
		}
		size := len(n.Value) + len(", ")
		for _, child := range n.Content {
			size = min(size+expandedSize(child), report.MaxManifestBytes+1)
		}
		if n.Anchor != "" {
			sizes[n] = size
		}
		return size
	}
	expandedSize(&root)
	return growth
}
