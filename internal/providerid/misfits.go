package providerid

import (
	"fmt"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func unexpectedCloud(text string, expected Cloud) report.Report {
	forms := expected.forms()
	return misfits(report.Broken, report.UnexpectedCloud, "The providerID is in no form of the expected cloud.", text, forms).
		Advise("Write it as %s.", listForms(forms, (*Form).Template))
}

// unknownForm only warns, and only of a known scheme, because clouds add forms.
func unknownForm(text string, known []*Form) report.Report {
	if len(known) == 0 {
		return nil
	}
	return misfits(report.Warning, report.UnknownForm, "The providerID has a known scheme in an unknown form.", text, known).
		Advise("Unless the Node's is the same, write it as %s.", listForms(known, (*Form).Template))
}

// misfits adds to a finding how the text misses the forms, where that can be told.
func misfits(severity report.Severity, code report.Code, finding, text string, forms []*Form) report.Report {
	return report.One(severity, code, "%s", strings.TrimSpace(finding+" "+howItMisses(text, forms)))
}

func howItMisses(text string, forms []*Form) string {
	for _, f := range forms {
		// A bare form's outline fits nearly anything.
		if misfit := f.misfit(text); misfit != "" && f.scheme() != "" {
			return misfit
		}
	}
	if scheme, _ := cutScheme(text); len(formsWithScheme(scheme)) > 0 {
		return ""
	}
	for _, f := range formsMeantBy(leadingWord(text)) {
		if f.scheme() != "" && slices.Contains(forms, f) {
			return fmt.Sprintf("Did you mean %q at its start?", f.scheme()+"://")
		}
	}
	return ""
}

func writtenDifferently(f *Form, values []string) report.Report {
	difference := "The providerID has no scheme, and the cloud's controller writes " + f.Template()
	for i, p := range f.parts {
		if p.spell(values[i]) != values[i] {
			difference = fmt.Sprintf("The providerID's %s has %s, and the cloud's controller writes it %s", p.name, p.quirk.has, p.quirk.writes)
			break
		}
	}
	return report.One(report.Warning, report.WrittenDifferently, "%s. So the ID may not equal the Node's.", difference).WithFix(&report.Fix{
		Advice: "Write it as the controller does.",
		ForHCL: "provider::k8sname::provider_id_build(…) writes it as the controller does.",
	})
}
