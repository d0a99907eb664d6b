package providerid

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// maxLength is Cluster API's limit. Kubernetes has none.
const maxLength = 512

var unrendered = regexp.MustCompile(`\$[{A-Za-z_]|\{\{`)

// faults finds what no cloud writes, whatever the form.
func faults(text string) report.Report {
	if text == "" {
		return report.One(report.Rejected, report.Empty,
			"The providerID is empty, which Cluster API refuses. Set it once the machine exists, or leave it out.")
	}

	var found report.Report
	add := func(severity report.Severity, code report.Code, message string, args ...any) {
		found = append(found, report.One(severity, code, message, args...)...)
	}
	if length := utf8.RuneCountInString(text); length > maxLength {
		add(report.Rejected, report.TooLong, "The providerID has %d characters, and Cluster API takes %d. Use the ID that the Node has.",
			length, maxLength)
	}
	if at := strings.IndexFunc(text, isBlank); at >= 0 {
		r, _ := utf8.DecodeRuneInString(text[at:])
		add(report.Broken, report.Whitespace, "The providerID has %s at position %d, so it matches no Node. "+
			"Remove it where the ID is made, for example with trimspace().", report.Character(r), utf8.RuneCountInString(text[:at])+1)
	}
	if unrendered.MatchString(text) {
		add(report.Broken, report.UnrenderedTemplate,
			"The providerID holds a variable or template that was never filled in. Render it before it is used.")
	}
	switch scheme, rest := cutScheme(text); {
	case scheme != "" && strings.Trim(rest, "/") == "":
		add(report.Broken, report.NothingAfterScheme, "The providerID has nothing after its scheme. Add the machine's id.")
	case strings.HasSuffix(text, "/"):
		add(report.Broken, report.TrailingSlash, "The providerID ends with a slash. Add the machine's id after it, or remove it.")
	}
	return found
}

// isBlank covers what cannot be seen, such as a byte-order mark.
func isBlank(r rune) bool {
	return unicode.IsSpace(r) || unicode.IsControl(r) || r > unicode.MaxASCII && unicode.Is(unicode.Cf, r)
}

func cutScheme(text string) (scheme, rest string) {
	if scheme, rest, found := strings.Cut(text, "://"); found {
		return scheme, rest
	}
	return "", text
}
