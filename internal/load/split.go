package load

import (
	"iter"
	"regexp"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Files that were joined into one string can each have a byte-order mark.
var cleanLines = strings.NewReplacer("\r\n\ufeff", "\n", "\n\ufeff", "\n", "\r\n", "\n", "\r", "\n")

// split cuts a string at each line that starts with "---", before any parsing, as Helm does. A syntax error in one
// document then leaves the others readable. A document starts at its first line that is not a comment.
func split(text string) iter.Seq[Document] {
	text = strings.TrimPrefix(text, "\ufeff")
	if strings.Contains(text, "\r") || strings.Contains(text, "\ufeff") {
		text = cleanLines.Replace(text)
	}

	return func(yield func(Document) bool) {
		d := Document{number: 1}
		start, end, lineNumber := 0, 0, 0
		for line := range strings.Lines(text) {
			lineNumber++
			content, isSeparator := strings.CutPrefix(line, "---")
			if isSeparator && d.line > 0 {
				if d.text = text[start:end]; !yield(d) {
					return
				}
				d = Document{number: d.number + 1, comments: comments{afterSource: d.afterSource || d.source != ""}}
			} else if isSeparator && !crdFile.MatchString(d.chartFile) {
				d.chartFile = "" // It named an empty document. Helm prints a file of crds/ unchanged, with its own leading "---".
			}
			end += len(line)
			if d.line > 0 {
				continue
			}

			trimmed := strings.TrimSpace(content)
			if source, found := strings.CutPrefix(trimmed, "# Source: "); found {
				d.setSource(report.Clip(source))
			} else if trimmed != "" && trimmed != "..." && trimmed[0] != '#' {
				start, d.line = end-len(content), lineNumber
			}
		}
		if d.text = text[start:]; d.line > 0 {
			yield(d)
		}
	}
}

// comments holds what the "# Source:" comments before a document say.
type comments struct {
	// source is the last of them. People write such comments too, for example to cite a URL.
	source string
	// chartFile is the one that Helm wrote for this document.
	chartFile string
	// afterSource means that an earlier document of the string had such a comment.
	afterSource bool
}

var (
	templateFile = regexp.MustCompile(`^[^/:]+/(charts/[^/]+/)*templates/`)
	crdFile      = regexp.MustCompile(`^([^/:]+/(charts/[^/]+/)*)?crds/`)
)

func (c *comments) setSource(source string) {
	if c.source = source; templateFile.MatchString(source) || crdFile.MatchString(source) {
		c.chartFile = source
	}
}
