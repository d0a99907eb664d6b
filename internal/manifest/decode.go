package manifest

import (
	"encoding/json"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// located is a decoded value, and the line on which it starts.
type located struct {
	value any
	line  int
}

// syntaxError says why a document does not parse, and never quotes it.
type syntaxError struct {
	line   int
	reason string
}

func (e *syntaxError) Error() string { return e.reason }

// decode returns the document's values. As in kubectl, any number of JSON values may come first, and the rest is YAML.
// The values before a syntax error are returned with it.
func (d document) decode() ([]located, error) {
	if !d.isText() {
		return []located{{value: d.value}}, nil
	}

	values, rest := d.decodeJSON()
	if len(values) > report.MaxItems {
		return nil, errTooMany
	}
	var err error
	if strings.TrimSpace(rest.text) != "" {
		var value any
		value, err = rest.decodeYAML()
		values = append(values, located{value, rest.line})
	}
	for _, v := range values {
		if _, err := measure(v.value, 0); err != nil {
			return nil, err
		}
	}
	return values, err
}

// decodeJSON exists because YAML's parser stumbles on some JSON, such as surrogate pairs, and stops after one value.
func (d document) decodeJSON() (values []located, rest document) {
	for {
		content := strings.TrimLeft(d.text, " \t\n")
		line := d.line + strings.Count(d.text[:len(d.text)-len(content)], "\n")
		if len(values) > report.MaxItems || !strings.HasPrefix(content, "{") && !strings.HasPrefix(content, "[") {
			return values, d
		}

		var value any
		decoder := json.NewDecoder(strings.NewReader(content))
		decoder.UseNumber()
		if decoder.Decode(&value) != nil {
			return values, d
		}
		values = append(values, located{value, line})
		end := decoder.InputOffset()
		d.text, d.line = content[end:], line+strings.Count(content[:end], "\n")
	}
}
