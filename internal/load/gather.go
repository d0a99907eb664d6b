// Package load turns what users pass into objects that know where they came from.
//
// [Gather] walks the collections and cuts texts into documents, and refuses what is past a limit before anything is
// parsed. Each [Document] is then decoded on its own. No other package knows what form an object came in.
package load

import (
	"fmt"
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Document is one piece of a manifest: a part of a text, or a value written in HCL.
type Document struct {
	setting

	value any

	text   string
	number int    // among the text's documents that have content
	line   int    // of the whole text, on which this part starts
	source string // the chart's file
	// afterSource means that an earlier document of the text named a chart's file.
	afterSource bool
}

func (d *Document) isText() bool { return d.number > 0 }

// setting is what the collections and resources around a value say about it.
type setting struct {
	// position is the way to it, such as ["prod"]["web.yaml"]. That is its last key, and others the rest.
	position, key, others string

	namespace Namespace
	release   *Release
	updates   Updates
	isChart   bool
	// forcedNamespace takes the place of an object's own.
	forcedNamespace any
}

func (s setting) atIndex(index int) setting {
	step := fmt.Sprintf("[%d]", index)
	s.position, s.others = report.Clip(s.position+step), report.Clip(s.others+step)
	return s
}

func (s setting) atKey(key string) setting {
	s.position, s.key, s.others = report.Clip(fmt.Sprintf("%s[%q]", s.position, key)), report.Clip(key), s.position
	return s
}

// Gather lists the documents of a text, an object, a resource or a collection of these. Its errors are bad calls.
func Gather(manifest any) ([]*Document, error) {
	var g gatherer
	if err := g.add(manifest, setting{}, 0); err != nil {
		return nil, err
	}
	for _, d := range g.documents {
		if overflows(d.text) {
			return nil, errTooMany
		}
		if g.size += d.aliasGrowth(); g.size > report.MaxManifestBytes {
			return nil, errExpandsTooFar
		}
	}
	return g.documents, nil
}

type gatherer struct {
	documents []*Document
	size      int
}

func (g *gatherer) add(value any, s setting, depth int) error {
	switch value := value.(type) {
	case nil:
		return &report.BadCall{Argument: "manifest", Position: s.position, Reason: "is null: give text or an object, or leave it out"}
	case string:
		return g.addText(value, s)
	case []any:
		err := checkCollection(len(value), depth)
		for i := 0; i < len(value) && err == nil; i++ {
			err = g.add(value[i], s.atIndex(i), depth+1)
		}
		return err
	case Resource:
		if value.isPlain() {
			return g.add(value.Attributes, s, depth)
		}
	case map[string]any:
		if content, isWrapper := unwrap(value); isWrapper {
			return g.addWrapped(content, s, depth+1)
		}
		switch isObject(value) {
		case tree.No:
			return g.addEntries(value, s, depth)
		case tree.Maybe:
			return g.addValue(tree.Unknown{}, s, depth)
		}
	}
	return g.addValue(value, s, depth)
}

func (g *gatherer) addEntries(entries map[string]any, s setting, depth int) error {
	if err := checkCollection(len(entries), depth); err != nil {
		return err
	}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if err := g.add(entries[key], s.atKey(key), depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (g *gatherer) addText(text string, s setting) error {
	if g.size += len(text); g.size > report.MaxManifestBytes {
		return errTooLarge
	}
	for d := range split(text) {
		d.setting = s
		if g.documents = append(g.documents, &d); len(g.documents) > report.MaxItems {
			return errTooMany
		}
	}
	return nil
}

func (g *gatherer) addValue(value any, s setting, depth int) error {
	found, err := measure(value, depth)
	if g.size += found.bytes; g.size > report.MaxManifestBytes {
		return errTooLarge
	}
	g.documents = append(g.documents, &Document{setting: s, value: value})
	return err
}
