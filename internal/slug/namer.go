// Package slug makes names and label values out of any text.
//
// A text that already works is kept. Any other becomes a readable stem and a hash of the original, so that
// alice@example.com and Alice@example.com stay two users. A changed name replaces a namespace or a volume, so no
// result of this package may ever change: the vectors in testdata are frozen.
package slug

import (
	"slices"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

// Options shape a name. A MaxLength of 0 leaves the rule's own limit.
type Options struct {
	Prefix, Suffix string
	MaxLength      int
	// KeepValid keeps every name that works, even one that looks derived. It is for trusted input.
	KeepValid bool
}

// Namer makes names under one rule and one set of options.
type Namer struct {
	rule           Rule
	prefix, suffix string
	keepValid      bool
}

// NewNamer refuses options that some input would fail under, so that no later input can break a configuration.
func NewNamer(rule Rule, options Options) (Namer, error) {
	if options.MaxLength != 0 {
		rule.limit = min(rule.limit, options.MaxLength)
		rule.kept.limit = min(rule.kept.limit, options.MaxLength)
	}
	n := Namer{rule, options.Prefix, options.Suffix, options.KeepValid}

	const separators = "-."
	switch {
	case rule.limit < HashLength:
		return n, report.Reject("max_length", "must be at least %d, the length of the hash", HashLength)
	case n.room() < HashLength:
		longer := "prefix"
		if len(n.suffix) > len(n.prefix) {
			longer = "suffix"
		}
		return n, report.Reject(longer, "leaves no room for the hash: under this kind and max_length, "+
			"prefix and suffix together can have %d characters", min(rule.limit, maxDerived)-HashLength)
	case n.prefix != "" && !strings.ContainsAny(n.prefix[len(n.prefix)-1:], separators):
		return n, report.Reject("prefix", "must end with a hyphen or a dot")
	case n.suffix != "" && !strings.ContainsAny(n.suffix[:1], separators):
		return n, report.Reject("suffix", "must start with a hyphen or a dot")
	case !rule.takes(n.prefix + "x"):
		return n, report.Reject("prefix", "must start with a letter, not with a word that the kind reserves, and hold only %s", rule.characters())
	case !rule.takes("x" + n.suffix):
		return n, report.Reject("suffix", "must end with a letter or digit, and hold only %s", rule.characters())
	}
	return n, nil
}

func (r Rule) characters() string {
	if r.dots {
		return "lower-case letters, digits, hyphens, and dots between letters or digits"
	}
	return "lower-case letters, digits and hyphens"
}

// Limit is the length of the longest name that n takes.
func (n Namer) Limit() int { return n.rule.limit }

// Takes reports whether the rule takes a whole name.
func (n Namer) Takes(name string) bool { return n.rule.takes(name) }

// Keeps reports whether the input goes into its name as it is. Several parts never do, or [a-b, c] and [a, b-c] would meet.
func (n Namer) Keeps(parts ...string) bool {
	if len(parts) != 1 {
		return false
	}
	name := n.prefix + parts[0] + n.suffix
	if n.keepValid {
		return n.rule.works(name)
	}
	return n.Takes(name) && !looksDerived(parts[0])
}

// Name makes the name for one text, or for a list of parts.
func (n Namer) Name(parts ...string) (string, error) {
	switch {
	case !slices.ContainsFunc(parts, func(part string) bool { return part != "" }):
		return "", report.Reject("input", "is empty: give some text to make a name from")
	case n.Keeps(parts...):
		return n.prefix + parts[0] + n.suffix, nil
	}
	return n.Derive(strings.Join(parts, "-"), parts...), nil
}

// Derive makes a name whose stem reads like the first text, and whose hash is of the identity.
func (n Namer) Derive(readable string, identity ...string) string {
	stem, digest := squash(readable), hash(identity...)
	if name := n.assemble(stem, digest); n.rule.takesWellFormed(name) { // NewNamer has vouched for the rest.
		return name
	}
	return n.assemble("x-"+stem, digest)
}

func (n Namer) assemble(stem, digest string) string {
	stemRoom := max(n.room()-len("-")-HashLength, 0)
	if stem = strings.TrimRight(stem[:min(len(stem), stemRoom)], "-"); stem != "" {
		stem += "-"
	}
	return n.prefix + stem + digest + n.suffix
}

// maxDerived lets every derived name serve as a label value too.
const maxDerived = 63

func (n Namer) room() int {
	return min(n.rule.limit, maxDerived) - len(n.prefix) - len(n.suffix)
}
