// Package load turns what users pass into objects that know where they came from.
//
// [Gather] walks the lists and maps of the input and splits strings into documents. It rejects an input that is over a
// limit before it parses anything. Each [Document] can then be decoded on its own, in parallel. No other package knows
// what form an object came in.
package load

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load/typed"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// Document is one part of the input: a YAML document, or a value written in HCL.
type Document struct {
	scope

	value any

	text   string
	number int // counts the documents of its string that are not empty, from 1
	line   int // the line of the whole string on which the document starts
	comments
	cause *Cause

	// objects is set for a document that [Gather] had to decode in order to read other documents.
	objects []*Object
	decoded bool
}

func (d *Document) isText() bool { return d.number > 0 }

// scope is what a value inherits from the lists, maps and resources around it.
type scope struct {
	// position leads to the value, as in ["prod"]["web.yaml"]. key is its last map key, and otherSteps is the rest.
	position, key, otherSteps string
	// holder is the resource or data source that holds the value.
	holder holder

	namespace Namespace
	// overrideNamespace replaces the namespace that an object names.
	overrideNamespace any
	release           *Release
	updates           Updates
}

func (s scope) atIndex(index int) scope {
	step := fmt.Sprintf("[%d]", index)
	s.position, s.otherSteps = report.Clip(s.position+step), report.Clip(s.otherSteps+step)
	return s
}

func (s scope) atKey(key string) scope {
	s.position, s.key, s.otherSteps = report.Clip(fmt.Sprintf("%s[%q]", s.position, key)), report.Clip(key), s.position
	return s
}

// Gather lists the documents of a string, an object, a resource, or a list or map of these. Its errors are bad calls.
func Gather(manifest any) ([]*Document, error) {
	var g gatherer
	if err := g.add(manifest, scope{}, 0); err != nil {
		return nil, err
	}
	for _, d := range g.documents {
		if hasTooManyItems(d.text) {
			return nil, errTooMany
		}
		if g.size += d.aliasGrowth(); g.size > report.MaxManifestBytes {
			return nil, errExpandsTooFar
		}
	}
	g.markKustomizeInputs()
	if err := g.readReleases(); err != nil {
		return nil, err
	}
	return g.documents, nil
}

type gatherer struct {
	documents []*Document
	size      int

	releases  []*helmRelease
	templates []*helmTemplate
	// hasUnknownInput means that the input may turn out to have more resources than these.
	hasUnknownInput bool
}

func (g *gatherer) add(value any, s scope, depth int) error {
	switch value := value.(type) {
	case nil:
		return nil // A resource with count = 0, or an output that is switched off.
	case tree.Unknown:
		g.hasUnknownInput = g.hasUnknownInput || s.holder == noHolder
	case string:
		return g.addText(value, s)
	case []any:
		err := checkCollection(len(value), depth)
		for i := 0; i < len(value) && err == nil; i++ {
			err = g.add(value[i], s.atIndex(i), depth+1)
		}
		return err
	case Resource:
		if typed.IsHelmRelease(value.Shape) {
			return g.addRelease(value, s, depth)
		} else if value.isPlainMap() {
			return g.add(value.Attributes, s, depth)
		}
	case map[string]any:
		if w, found := findWrapper(value); found {
			return g.addWrapped(w, s, depth+1)
		}
		switch isObject(value) {
		case tree.No:
			return g.addEntries(value, s, depth)
		case tree.Maybe:
			return g.add(tree.Unknown{}, s, depth)
		}
	}
	return g.addValue(value, s, depth)
}

func (g *gatherer) addEntries(entries map[string]any, s scope, depth int) error {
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

func (g *gatherer) addText(text string, s scope) error {
	if g.size += len(text); g.size > report.MaxManifestBytes {
		return errTooLarge
	}
	if strings.HasPrefix(text, gitCryptHeader) {
		text = gitCryptHeader // The ciphertext could look like more documents.
	}
	for d := range split(text) {
		d.scope = s
		if g.documents = append(g.documents, &d); len(g.documents) > report.MaxItems {
			return errTooMany
		}
	}
	return nil
}

func (g *gatherer) addValue(value any, s scope, depth int) error {
	found, err := measure(value, depth)
	if g.size += found.bytes; g.size > report.MaxManifestBytes {
		return errTooLarge
	}
	g.documents = append(g.documents, &Document{scope: s, value: value})
	return err
}

// A note is a document that says something about the input, and holds no object.
type note struct {
	problems report.Report
	pending  bool
}

func (g *gatherer) addNote(n note, s scope) {
	g.documents = append(g.documents, &Document{scope: s, value: n})
}
