package manifest

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/k8sname/terraform-provider-k8sname/internal/kube"
	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// field is a place in the object under inspection. The reads of its node are silent. Its own reads are for the
// tables: they report a value of the wrong type, and wait for an unknown one.
type field struct {
	tree.Node
	*inspection
}

// inspection gathers what is found in one object.
type inspection struct {
	version           kube.Version
	converts, builtIn bool
	isSecret          bool

	problems   report.Report
	references []Reference
	// unknown collects the fields that had to be skipped. It is a pointer so that copies of the inspection share it.
	unknown *[]*report.Path
	tree.Doubt
}

func (f field) at(n tree.Node) field { return field{n, f.inspection} }

func (f field) get(path string) field { return f.at(f.Get(path)) }

func (f field) add(found report.Report) {
	f.problems = append(f.problems, found.At(report.Place{Path: f.Path})...)
}

func rejected(code report.Code, format string, args ...any) report.Report {
	return report.One(report.Rejected, code, format, args...)
}

// isKnown records a value that is unknown until apply.
func (f field) isKnown() bool {
	if f.Known() {
		return true
	}
	f.Pending = true
	if f.unknown != nil {
		*f.unknown = append(*f.unknown, f.Path)
	}
	return false
}

// unknownFields is for the root of an object. It lists an unknown map or list once, and not the fields inside it.
func (f field) unknownFields() (paths []*report.Path) {
	for _, path := range *f.unknown {
		for path != nil && !f.Follow(path.Parent).Known() {
			path = path.Parent
		}
		if path != nil && f.isSecret && path.Step == report.ToKey && !kube.AnnotationKey(path.Name, f.version).Valid() {
			path = path.Parent // An invalid key in a Secret may be part of a secret value.
		}
		if path != nil {
			paths = append(paths, path)
		}
	}
	slices.SortFunc(paths, (*report.Path).Compare)
	return slices.CompactFunc(paths, func(a, b *report.Path) bool { return a.Compare(b) == 0 })
}

// isMap is false for an absent map too.
func (f field) isMap() bool {
	if f.isKnown() && f.Value != nil && f.Map() == nil {
		f.misfit(f.Node, "a map")
	}
	return f.Map() != nil
}

var (
	checkBrackets = &report.Fix{Advice: "Check its indentation and brackets."}
	escapeDots    = &report.Fix{
		Advice: checkBrackets.Advice,
		ForChart: `If it comes from a set, its name has unescaped dots, each of which opens a map: ` +
			`escape those of the key, as in "annotations.example\\.com/name". Otherwise check the indentation.`,
	}
	addQuotes = &report.Fix{
		Advice:   "Put it in quotes.",
		ForChart: `If it comes from a set, give that type = "string". If it is text already, the template needs | quote.`,
	}
)

func (f field) misfit(n tree.Node, needed string) {
	fix := checkBrackets
	if n.Map() != nil && n.Path.Step == report.ToKey {
		fix = escapeDots
	}
	f.at(n).add(rejected(report.WrongType, "This must be %s.", needed).WithFix(fix))
}

// text reports whether the field is text. The server takes an absent one for an empty one.
func (f field) text() (text string, ok bool) {
	switch f.Value.(type) {
	case nil, string:
		return f.Text(), true
	case json.Number, bool:
		if !f.converts {
			f.add(rejected(report.NotText, "This is read as a number or boolean, not as text.").WithFix(addQuotes))
		}
		return f.Text(), f.converts
	}
	if f.isKnown() {
		f.misfit(f.Node, "text")
	}
	return "", false
}

func (f field) entries() iter.Seq2[string, field] {
	return func(yield func(string, field) bool) {
		if !f.isMap() {
			return
		}
		for key, entry := range f.Entries() {
			if !yield(key, f.at(entry)) {
				return
			}
		}
	}
}

// visit applies a check to every field of a pattern of [tree.Node.Walk].
func (f field) visit(pattern string, c check) {
	f.Walk(pattern, func(n tree.Node) { c(f.at(n)) }, f.misfit)
}
