package manifest

import (
	"fmt"
	"maps"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// document is one piece of a manifest: a part of a text, or a value written in HCL.
type document struct {
	// position is the way to it through collections, such as ["web.yaml"].
	position string

	value any

	text   string
	number int    // among the text's documents that have content
	line   int    // of the whole text, on which this part starts
	source string // the chart's file
}

func (d document) isText() bool { return d.number > 0 }

// place tells users where to look when an object has no name to go by.
func (d document) place(line int) string {
	if !d.isText() {
		return "manifest" + d.position
	}
	place := fmt.Sprintf("document %d, line %d", d.number, line)
	if d.position != "" {
		place = "manifest" + d.position + ", " + place
	}
	return place
}

// gather lists the documents, and refuses a manifest that is too large before any is decoded.
func gather(manifest any) ([]document, error) {
	size, err := measure(manifest, 0)
	if err != nil {
		return nil, err
	}
	if size > report.MaxManifestBytes {
		return nil, errTooLarge
	}

	documents, err := appendDocuments(nil, manifest, "")
	if err != nil {
		return nil, err
	}
	for _, d := range documents {
		if size += aliasGrowth(d.text); size > report.MaxManifestBytes {
			return nil, errExpandsTooFar
		}
	}
	return documents, nil
}

func appendDocuments(documents []document, value any, position string) (_ []document, err error) {
	switch value := value.(type) {
	case nil:
		return nil, &report.BadCall{Argument: "manifest", Position: position, Reason: "is null: give text or an object, or leave it out"}
	case string:
		for d := range split(value) {
			d.position = position
			if documents = append(documents, d); len(documents) > report.MaxItems {
				return nil, errTooMany
			}
		}
		return documents, nil
	case []any:
		for i := 0; i < len(value) && err == nil; i++ {
			documents, err = appendDocuments(documents, value[i], fmt.Sprintf("%s[%d]", position, i))
		}
		return documents, err
	case map[string]any:
		if isObject(value) {
			break
		}
		for _, key := range slices.Sorted(maps.Keys(value)) {
			if documents, err = appendDocuments(documents, value[key], report.Clip(fmt.Sprintf("%s[%q]", position, key))); err != nil {
				break
			}
		}
		return documents, err
	}
	return append(documents, document{position: position, value: value}), nil
}

// isObject tells an object, even a faulty one, from a map of manifests.
func isObject(value map[string]any) bool {
	return value["apiVersion"] != nil || value["kind"] != nil || value["metadata"] != nil
}
