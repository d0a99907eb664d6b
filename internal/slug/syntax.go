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

// mayBeValid spares most inputs, such as e-mail addresses, apimachinery's slower verdict.
func mayBeValid(text string) bool {
	return !strings.ContainsAny(text, "@ :/\\|+")
}

var yamlWords = []string{"y", "n", "yes", "no", "on", "off", "true", "false", "null"}

// isPlainWord reports whether any YAML reader takes a name or label as text even without quotes.
func isPlainWord(name string) bool {
	name = lowerASCII(name)
	return name != "" && isLowerCase(rune(name[0])) && !slices.Contains(yamlWords, name)
}

// isTextToKubectl asks kubectl's and Helm's own reader, which also takes 1.4.2 and 3f9a2bc as text.
func isTextToKubectl(label string) bool {
	var read any
	return yaml.Unmarshal([]byte(label), &read) == nil && read == label
}
