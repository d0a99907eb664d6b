package slug

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v2"
	"k8s.io/apimachinery/pkg/api/validate/content"
)

func isDNSLabel(text string) bool {
	return mayBeValid(text) && len(content.IsDNS1123Label(text)) == 0
}

func isLetterFirstLabel(text string) bool {
	return isDNSLabel(text) && isLowerCase(rune(text[0]))
}

func isDNSSubdomain(text string) bool {
	return mayBeValid(text) && len(content.IsDNS1123Subdomain(text)) == 0
}

func isLabelValue(text string) bool {
	return mayBeValid(text) && len(content.IsLabelValue(text)) == 0
}

func isPathSegment(text string) bool {
	return len(content.IsPathSegmentName(text)) == 0
}

// mayBeValid quickly rejects most invalid inputs, such as email addresses, before the slower check in apimachinery.
func mayBeValid(text string) bool {
	return !strings.ContainsAny(text, "@ :/\\|+")
}

var yamlWords = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

// isPlainWord reports whether every YAML parser reads a name or label as a string, even without quotes.
func isPlainWord(name string) bool {
	name = lowerASCII(name)
	return name != "" && isLowerCase(rune(name[0])) && !slices.Contains(yamlWords, name)
}

// isStringToKubectl asks the parser of kubectl and Helm, which also reads 1.4.2 and 3f9a2bc as strings.
func isStringToKubectl(label string) bool {
	var read any
	return yaml.Unmarshal([]byte(label), &read) == nil && read == label
}
