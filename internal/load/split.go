package load

import (
	"iter"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Joined files bring a byte-order mark each.
var cleanLines = strings.NewReplacer("\r\n\ufeff", "\n", "\n\ufeff", "\n", "\r\n", "\n", "\r", "\n")

// split cuts a text at each line that starts with "---", before any parsing, as Helm does. So a fault in one
// document leaves the others readable. A document starts at its first line that is no comment.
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
				d = Document{number: d.number + 1, afterSource: d.afterSource || d.source != ""}
			}
			end += len(line)
			if d.line > 0 {
				continue
			}

			trimmed := strings.TrimSpace(content)
			if source, found := strings.CutPrefix(trimmed, "# Source: "); found {
				d.source = report.Clip(source)
			} else if trimmed != "" && trimmed != "..." && trimmed[0] != '#' {
				start, d.line = end-len(content), lineNumber
			}
		}
		if d.text = text[start:]; d.line > 0 {
			yield(d)
		}
	}
}
