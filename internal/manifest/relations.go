package manifest

import (
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// A relation spans several fields. It reports once its question has a certain answer, and leaves types to the rows.

// unique finds a text that two fields of the pattern share.
func unique(pattern string) check {
	return func(f field) {
		first := map[string]*report.Path{}
		for _, name := range f.All(pattern) {
			if !f.Certainly(name.Is("").Not()) {
				continue
			}
			if other, taken := first[name.Text()]; taken {
				f.at(name).add(rejected(report.DuplicateName, "This must be unique, and repeats an earlier one.").
					See(report.Place{Path: other}).Advise("Rename one of them."))
			} else {
				first[name.Text()] = name.Path
			}
		}
	}
}

// declared finds a reference to a name that none of the declarations gives.
func declared(what, references string, declarations ...string) check {
	return func(f field) {
		names := f.Texts(declarations...)
		for _, reference := range f.All(references) {
			if f.Certainly(tree.Or(reference.Is(""), names.Holds(reference)).Not()) {
				f.at(reference).add(undeclared(what))
			}
		}
	}
}

func undeclared(what string) report.Report {
	return rejected(report.UndeclaredName, "No %s has this name.", what).Advise("Correct it, or add the %s.", what)
}

// either finds a reference that has neither of its two forms.
func either(name, other string) check {
	return func(f field) {
		if f.Certainly(tree.And(f.Get(name).Is(""), f.Get(other).Present().Not())) {
			f.add(rejected(report.MissingField, "This needs a %s or a %s, and has neither.", name, other).Advise("Give it one."))
		}
	}
}
