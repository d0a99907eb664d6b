package links

import (
	"fmt"
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/load"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// results collects what the rules report.
type results struct {
	level               Level
	problems, unchecked report.Report
	tree.Doubt
	uncheckedPending bool
}

func warn(code report.Code, format string, args ...any) report.Report {
	return report.One(report.Warning, code, format, args...)
}

func (out *results) add(o *object, path *report.Path, problem report.Report) {
	out.problems = append(out.problems, problem.At(o.place(path))...)
}

// A gap is something that a reference needs and does not find: an object, a key, a port or a pod.
type gap struct {
	from *object
	path *report.Path
	code report.Code
	// what says what is missing, in a whole sentence.
	what string

	// missing is Maybe if an unknown value may still fill the gap.
	missing tree.Truth
	isTypo  bool
	// since is the first level that reports the gap if it is not a typo and no guess explains it.
	since Level
	guess explanation
}

// explanation is the first guess that applies.
type explanation struct {
	applies tree.Truth
	reason  string
}

// explain tries the guesses, unless the level has no use for them.
func explain[T any](g *graph, out *results, guesses []guess[T], subject T) (e explanation) {
	for i := 0; i < len(guesses) && e.applies != tree.Yes && out.level != Strict; i++ {
		answer := guesses[i].applies(g, subject)
		out.uncheckedPending = out.uncheckedPending || answer == tree.Maybe
		if answer > e.applies {
			e = explanation{answer, guesses[i].reason}
		}
	}
	return e
}

// reports decides whether the level reports the gap. If it does not, the gap is listed as unchecked.
func (out *results) reports(g gap) bool {
	var isProblem tree.Truth
	switch {
	case out.level == Strict, out.level.includes(Likely) && (g.isTypo || g.missing == tree.Maybe):
		isProblem = g.missing
	case out.level.includes(g.since):
		isProblem = tree.And(g.missing, g.guess.applies.Not())
	}
	out.uncheckedPending = out.uncheckedPending || g.missing == tree.Maybe
	if out.Certainly(isProblem) {
		return true
	}
	if g.missing == tree.Yes {
		out.unchecked = append(out.unchecked, warn(report.UnresolvedReference, "%s This is not reported, because %s.", g.what, out.whyNot(g)).
			At(g.from.place(g.path)).WithFix(useStrict)...)
	}
	return false
}

var useStrict = &report.Fix{Advice: `To check it, set links = "strict", and list what exists outside the input in the option external.`}

func (out *results) whyNot(g gap) string {
	switch {
	case g.guess.applies == tree.Yes:
		return g.guess.reason
	case g.guess.applies == tree.Maybe && out.level.includes(g.since):
		return "a value that is unknown until apply may explain it"
	}
	return fmt.Sprintf("it may exist outside the input, and links = %q allows for that", out.level)
}

// problem says what is missing, followed by the sentences that are not empty.
func (g gap) problem(more ...string) report.Report {
	return warn(g.code, "%s", strings.Join(slices.DeleteFunc(append([]string{g.what}, more...), func(s string) bool { return s == "" }), " "))
}

// list prints the first names of a property. It defers the result if the list may change at apply.
func list[T any](out *results, items found[T], p property[T]) string {
	const most = 10
	set := items.sure[0].set(p)
	out.Pending = out.Pending || set.Has() == tree.Maybe || len(items.unsure) > 0 || items.open
	switch names := set.sorted(); {
	case len(names) == 0:
		return "none"
	case len(names) > most:
		return fmt.Sprintf("%s and %d more", report.Clip(strings.Join(names[:most], ", ")), len(names)-most)
	default:
		return report.Clip(strings.Join(names, ", "))
	}
}

func quoted(name string) string { return `"` + report.Clip(name) + `"` }

func quotedList(names []string) string {
	items := make([]string, len(names))
	for i, name := range names {
		items[i] = quoted(name)
	}
	return strings.Join(items, ", ")
}

// inNamespace is as in ` in namespace "shop"`. It is empty if there is no namespace to name.
func inNamespace(namespace load.Namespace) string {
	if name := reachOf(namespace).Name; name != "" {
		return " in namespace " + quoted(name)
	}
	return ""
}

// sentence is empty if the value is.
func sentence(format, value string) string {
	if value == "" {
		return ""
	}
	return fmt.Sprintf(format, value)
}
