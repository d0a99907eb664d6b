package manifest

import (
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// The tables are written in the words of this file.

type check func(node)

// fields maps the patterns of [node.visit] to their checks.
type fields map[string]check

// with checks the fields of a map that is present, and then anything that spans several of them.
func with(table fields, relations ...check) check {
	return func(n node) {
		if n.asMap() == nil {
			return
		}
		for pattern, c := range table {
			n.visit(pattern, c)
		}
		for _, relation := range relations {
			whenKnown(relation)(n)
		}
	}
}

func all(checks ...check) check {
	return func(n node) {
		for _, c := range checks {
			c(n)
		}
	}
}

// whenKnown drops what a check found if it met an unknown value, which might yet put things right.
func whenKnown(c check) check {
	return func(n node) {
		problems, unknowns := len(n.problems), n.unknowns
		if c(n); n.unknowns > unknowns {
			n.problems = n.problems[:problems]
		}
	}
}

// when applies a check to a map if one of its fields has one of the values. An absent field has the empty value.
func when(field string, values []string, c check) check {
	return func(n node) {
		unknowns := n.unknowns
		if value := n.get(field).scalar(); n.unknowns == unknowns && slices.Contains(values, value) {
			c(n)
		}
	}
}

func is(values ...string) []string { return values }

// always applies a rule, taking an absent text for an empty one.
func always(rule kube.Rule) check {
	return func(n node) {
		if text, ok := n.text(); ok {
			n.add(rule(text, n.version))
		}
	}
}

// required applies a rule to a text that must be there.
func required(rule kube.Rule) check {
	apply := always(rule)
	return func(n node) {
		if n.value == nil || n.value == "" {
			n.reject(report.MissingField, "This is required, and is missing or empty. Give it a value.")
			return
		}
		apply(n)
	}
}

// optional applies a rule to a text that may be absent or empty.
func optional(rule kube.Rule) check {
	apply := always(rule)
	return func(n node) {
		if n.value != nil && n.value != "" {
			apply(n)
		}
	}
}

// ifSet applies a rule to a text that may be absent, but not empty.
func ifSet(rule kube.Rule) check {
	apply := always(rule)
	return func(n node) {
		if n.value != nil {
			apply(n)
		}
	}
}

func anyText(string, kube.Version) report.Report { return nil }

// keys applies a rule to the keys of a map, and leaves its values unread.
func keys(rule kube.Rule) check {
	return func(n node) {
		for key, entry := range n.entries() {
			entry.add(rule(key, n.version))
		}
	}
}

func values(c check) check {
	return func(n node) {
		for _, entry := range n.entries() {
			c(entry)
		}
	}
}

// unique finds a text that two nodes of the pattern share.
func unique(pattern string) check {
	return func(n node) {
		first := map[string]node{}
		n.visit(pattern, func(name node) {
			text := name.string()
			if other, taken := first[text]; taken {
				name.reject(report.DuplicateName, "This repeats %s, and must be unique. Rename one of them.", other.path)
			} else if text != "" {
				first[text] = name
			}
		})
	}
}

// declared finds a reference to a name that none of the declarations gives.
func declared(what, references string, declarations ...string) check {
	return func(n node) {
		names := n.texts(declarations...)
		n.visit(references, func(reference node) {
			if name := reference.string(); name != "" && !names[name] {
				reference.reject(report.UndeclaredName, "No %s has this name. Correct it, or add the %[1]s.", what)
			}
		})
	}
}

// either finds a reference that has neither of its two forms.
func either(name, other string) check {
	return func(n node) {
		if n.get(name).string() != "" {
			return
		}
		alternative := n.get(other)
		if alternative.scalar(); alternative.value == nil {
			n.reject(report.MissingField, "This needs a %s or a %s, and has neither. Give it one.", name, other)
		}
	}
}
