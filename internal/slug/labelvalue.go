package slug

import (
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// LabelOptions shape a label value. A MaxLength of 0 means 63.
type LabelOptions struct {
	MaxLength int
	// YAMLSafe keeps only values that survive a chart that does not quote them.
	YAMLSafe bool
	// KeepValid keeps every value that works, even one that looks derived. It is for trusted input.
	KeepValid bool
}

// Labeler makes label values under one set of options.
type Labeler struct {
	namer               Namer
	yamlSafe, keepValid bool
}

// NewLabeler refuses a limit that leaves no room for the hash.
func NewLabeler(options LabelOptions) (Labeler, error) {
	namer, err := NewNamer(dnsLabel, Options{MaxLength: options.MaxLength})
	return Labeler{namer, options.YAMLSafe, options.KeepValid}, err
}

// Value makes the label value for a text.
func (l Labeler) Value(input string) (string, error) {
	if l.yamlSafe && input == "" {
		return "", report.Reject("input", "is empty, which YAML reads as null: give some text, or leave yaml_safe off")
	}
	return l.value(input), nil
}

func (l Labeler) value(input string) string {
	if len(input) <= l.namer.Limit() && isLabelValue(input) && (l.keepValid || !looksDerived(input)) && l.survivesYAML(input) {
		return input
	}
	return l.namer.Derive(input, input)
}

func (l Labeler) survivesYAML(label string) bool {
	return !l.yamlSafe || isPlainWord(label) || l.keepValid && isTextToKubectl(label)
}

// VersionLabel makes a label value that reads like a version. It describes, so two versions may share one.
func VersionLabel(version string) string {
	for i := 1; i < len(version); i++ {
		if version[i] == '@' { // An image's digest follows.
			version = version[:i]
		}
	}
	return Labeler{namer: Namer{rule: dnsLabel}, keepValid: true}.value(strings.ReplaceAll(version, "+", "_"))
}
