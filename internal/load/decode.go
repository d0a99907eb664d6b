package load

import (
	"encoding/json"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// piece is the text of one YAML or JSON value, and the line on which it starts.
type piece struct {
	text  string
	line  int
	value any
	// mayRepeat means that a map in the value may have a duplicate key.
	mayRepeat bool
}

// syntaxError says why a document does not parse, without quoting it. The line is 0 if the parser does not give one.
type syntaxError struct {
	line   int
	reason string
}

func (e *syntaxError) Error() string { return e.reason }

// decode returns the document's values. As in kubectl, any number of JSON values may come first, and the rest is YAML.
// The values before a syntax error are returned with it.
func (d *Document) decode() ([]*piece, error) {
	pieces, rest := d.decodeJSON()
	if len(pieces) > report.MaxItems {
		return nil, errTooMany
	}
	for _, p := range pieces {
		found, err := measure(p.value, 0)
		if err != nil {
			return nil, err
		}
		p.mayRepeat = strings.Count(p.text, `":`)-strings.Count(p.text, `\":`) > found.keys
	}
	if strings.TrimSpace(rest.text) == "" {
		return pieces, nil
	}
	var err error
	if !rest.decodeWithoutSchemas() {
		err = rest.parseYAML()
	}
	return append(pieces, rest), err
}

// decodeJSON is needed because the YAML parser rejects some JSON, such as surrogate pairs, and stops after one value.
func (d *Document) decodeJSON() (pieces []*piece, rest *piece) {
	rest = &piece{text: d.text, line: d.line}
	for {
		content := strings.TrimLeft(rest.text, " \t\n")
		line := rest.line + strings.Count(rest.text[:len(rest.text)-len(content)], "\n")
		if len(pieces) > report.MaxItems || !strings.HasPrefix(content, "{") && !strings.HasPrefix(content, "[") {
			return pieces, rest
		}

		var value any
		decoder := json.NewDecoder(strings.NewReader(content))
		decoder.UseNumber()
		if decoder.Decode(&value) != nil {
			return pieces, rest
		}
		end := decoder.InputOffset()
		pieces = append(pieces, &piece{text: content[:end], line: line, value: value})
		rest.text, rest.line = content[end:], line+strings.Count(content[:end], "\n")
	}
}
