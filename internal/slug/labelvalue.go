package slug

import (
	"k8s.io/apimachinery/pkg/api/validate/content"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// LabelOptions shape a label value. A MaxLength of 0 means 63.
type LabelOptions struct {
	MaxLength int
	// YAMLSafe keeps only values that survive a chart that does not quote them.
	YAMLSafe bool
}

// Labeler makes label values under one set of options.
type Labeler struct {
	namer    Namer
	yamlSafe bool
}

// NewLabeler refuses a limit that leaves no room for the hash.
func NewLabeler(options LabelOptions) (Labeler, error) {
	namer, err := NewNamer(dnsLabel, Options{MaxLength: options.MaxLength})
	return Labeler{namer, options.YAMLSafe}, err
}

// Value makes the label value for a text.
func (l Labeler) Value(input string) (string, error) {
	if l.yamlSafe && input == "" {
		return "", report.Refuse("input", "is empty, which YAML reads as null: give some text, or leave yaml_safe off")
	}
	if l.keeps(input) {
		return input, nil
	}
	return l.namer.Derive(input, input), nil
}

func (l Labeler) keeps(input string) bool {
	return len(input) <= l.namer.Limit() && mayBeValid(input) && len(content.IsLabelValue(input)) == 0 &&
		!looksDerived(input) && (!l.yamlSafe || isYAMLText(input))
}
