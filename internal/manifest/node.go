package manifest

import (
	"encoding/json"
	"fmt"
	"iter"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// node is a place in an object. Reading it as a type notes on the object if it is unknown or of another type, and
// then gives the zero value, so that checks need not care.
type node struct {
	value any
	path  *report.Path
	*object
}

func (n node) add(found report.Report) {
	if len(found) > 0 && n.path != nil {
		found.At(report.Place{Path: n.path})
	}
	n.problems = append(n.problems, found...)
}

func (n node) reject(code report.Code, format string, args ...any) {
	n.add(report.One(report.Rejected, code, format, args...))
}

// as reads the node as a T. The words name T to users.
func as[T any](n node, words string) T {
	value, ok := n.value.(T)
	if _, unknown := n.value.(Unknown); unknown {
		n.unknowns++
	} else if !ok && n.value != nil {
		n.reject(report.WrongType, "This must be %s. Check its indentation and brackets.", words)
	}
	return value
}

func (n node) asMap() map[string]any { return as[map[string]any](n, "a map") }

func (n node) asList() []any { return as[[]any](n, "a list") }

// text reads the node as text, and reports whether it is that. The server takes an absent text for an empty one.
func (n node) text() (text string, ok bool) {
	switch value := n.value.(type) {
	case nil:
		return "", true
	case string:
		return value, true
	case json.Number, bool:
		if n.fromHCL { // kubernetes_manifest converts these, as Terraform does anywhere.
			return fmt.Sprint(value), true
		}
		n.reject(report.NotText, "This is read as a number or boolean, not as text. Put it in quotes (in a chart, use | quote).")
		return "", false
	}
	return as[string](n, "text"), false
}

func (n node) string() string {
	text, _ := n.text()
	return text
}

func (n node) number() int {
	number, _ := json.Number(n.scalar()).Float64()
	return int(min(max(number, 0), 1<<31-1))
}

func (n node) isTrue() bool { return n.scalar() == "true" }

// scalar reads a field that only steers a check, and so raises no problem of its own.
func (n node) scalar() string {
	switch n.value.(type) {
	case Unknown:
		n.unknowns++
	case string, json.Number, bool:
		return fmt.Sprint(n.value)
	}
	return ""
}

// get follows a path such as "spec.template". The node it returns may be absent.
func (n node) get(path string) node {
	for name := range strings.SplitSeq(path, ".") {
		n = node{n.asMap()[name], n.path.Field(name), n.object}
	}
	return n
}

func (n node) entries() iter.Seq2[string, node] {
	return func(yield func(string, node) bool) {
		for key, value := range n.asMap() {
			if !yield(key, node{value, n.path.Key(key), n.object}) {
				return
			}
		}
	}
}

// visit calls f on every node of a pattern such as "ports[].name" or "configMap|secret.name". An absent last field
// is visited too, so that it can be required.
func (n node) visit(pattern string, f func(node)) {
	step, rest, more := strings.Cut(pattern, ".")
	step, isList := strings.CutSuffix(step, "[]")
	arrive := func(child node) {
		if !more {
			f(child)
		} else {
			child.visit(rest, f)
		}
	}

	fields := n.asMap()
	if fields == nil && n.value != nil {
		return
	}
	for name := range strings.SplitSeq(step, "|") {
		value := fields[name]
		if value == nil && (more || isList) {
			continue
		}
		child := node{value, n.path.Field(name), n.object}
		if !isList {
			arrive(child)
			continue
		}
		for i, item := range child.asList() {
			arrive(node{item, child.path.Index(i), n.object})
		}
	}
}

// texts collects the texts of a pattern.
func (n node) texts(patterns ...string) map[string]bool {
	texts := map[string]bool{}
	for _, pattern := range patterns {
		n.visit(pattern, func(found node) { texts[found.string()] = true })
	}
	return texts
}
