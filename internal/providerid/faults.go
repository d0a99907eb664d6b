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
		return report.One(report.Rejected, report.Empty, "The providerID is empty, which Cluster API refuses.").
			Advise("Set it once the machine exists, or leave it out.")
	}

	var found report.Report
	if length := utf8.RuneCountInString(text); length > maxLength {
		found = report.One(report.Rejected, report.TooLong, "The providerID has %d characters, and Cluster API takes %d.", length, maxLength).
			Advise("Use the ID that the Node has.")
	}
	if blank := report.Locate(text, isBlank); blank != "" {
		found = append(found, report.One(report.Broken, report.Whitespace, "The providerID has %s, so it matches no Node.", blank).
			WithFix(removeBlanks(text))...)
	}
	if unrendered.MatchString(text) {
		found = append(found, report.One(report.Broken, report.UnrenderedTemplate, "The providerID holds a variable or template that was never filled in.").
			Advise("Render it before it is used.")...)
	}
	switch scheme, rest := cutScheme(text); {
	case scheme != "" && strings.Trim(rest, "/") == "":
		found = append(found, report.One(report.Broken, report.NothingAfterScheme, "The providerID has nothing after its scheme.").
			Advise("Add the machine's id.")...)
	case strings.HasSuffix(text, "/"):
		found = append(found, report.One(report.Broken, report.TrailingSlash, "The providerID ends with a slash.").
			Advise("Add the machine's id after it, or remove it.")...)
	}
	return found
}

// removeBlanks names trimspace only where it helps: it leaves a byte-order mark, and whatever is inside the text.
func removeBlanks(text string) *report.Fix {
	fix := &report.Fix{Advice: "Remove it where the ID is made."}
	if !strings.ContainsFunc(strings.TrimSpace(text), isBlank) {
		fix.ForHCL = "Remove it where the ID is made, for example with trimspace()."
	}
	return fix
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
