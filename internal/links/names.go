package links

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// maxCandidates bounds the objects that are tried for one selector or one near miss, so that time stays linear. A rule
// that would need more reports nothing.
const maxCandidates = 1000

// nameSet is a set of names, keys or ports, with the searches for one that is nearly in it.
type nameSet struct {
	tree.Set
	// acceptsAny means that the set is not known offline, as for the keys of a Secret that a controller fills.
	acceptsAny tree.Truth

	// These are built when a search first needs them.
	inOrder              []string
	byWord, byRarestWord map[string][]string
}

func (s *nameSet) openIf(condition tree.Truth) { s.acceptsAny = tree.Or(s.acceptsAny, condition) }

func (s *nameSet) addAll(nodes []tree.Node) {
	for _, n := range nodes {
		s.Add(n)
	}
}

func (s *nameSet) addNames(names ...string) {
	for _, name := range names {
		s.Add(text(name))
	}
}

// addKeys counts a key as unknown if its value is, because Terraform leaves out an entry that turns out null.
func (s *nameSet) addKeys(entries tree.Node) {
	if !entries.Known() {
		s.Add(unknown)
	}
	for key := range entries.Map() {
		s.Add(onlyIf(entries.Has(key), text(key)))
	}
}

func (s *nameSet) has(name tree.Node) tree.Truth { return tree.Or(s.acceptsAny, s.Holds(name)) }

func (s *nameSet) sorted() []string {
	if s.inOrder == nil {
		s.inOrder = slices.DeleteFunc(slices.Sorted(maps.Keys(s.Known)), func(name string) bool { return name == "" })
	}
	return s.inOrder
}

// similar lists the names that are one edit away, or that have all the words of the name in order, or the reverse.
func (s *nameSet) similar(name string) []string {
	if len(name) > longestName {
		return nil
	}
	s.indexWords()
	names, own := s.oneEditFrom(name), words(name)
	add := func(candidates []string, passes func(other []string) bool) {
		for _, other := range candidates[:min(len(candidates), maxCandidates)] {
			if passes(words(other)) {
				names = append(names, other)
			}
		}
	}
	add(s.byWord[s.rarest(own)], func(other []string) bool { return inOrder(own, other) })
	for _, word := range slices.Backward(own) {
		add(s.byRarestWord[word], func(other []string) bool { return inOrder(other, own) })
	}
	return names
}

func (s *nameSet) indexWords() {
	if s.byWord != nil {
		return
	}
	s.byWord, s.byRarestWord = map[string][]string{}, map[string][]string{}
	for _, name := range s.sorted() {
		for _, word := range words(name) {
			s.byWord[word] = append(s.byWord[word], name)
		}
	}
	for _, name := range s.sorted() {
		word := s.rarest(words(name))
		s.byRarestWord[word] = append(s.byRarestWord[word], name)
	}
}

func (s *nameSet) rarest(words []string) string {
	if len(words) == 0 {
		return ""
	}
	return slices.MinFunc(words, func(a, b string) int { return len(s.byWord[a]) - len(s.byWord[b]) })
}

func words(name string) []string {
	return strings.FieldsFunc(name, func(r rune) bool { return r == '-' || r == '.' || r == ':' })
}

// inOrder reports whether all the words of part occur in whole, in the same order.
func inOrder(part, whole []string) bool {
	for _, word := range whole {
		if len(part) > 0 && part[0] == word {
			part = part[1:]
		}
	}
	return len(part) == 0
}

// around lists the names that sort next to the name. In a small set, that is all of them.
func (s *nameSet) around(name string) []string {
	const each = 20
	names := s.sorted()
	at, _ := slices.BinarySearch(names, name)
	return names[max(at-each, 0):min(at+each, len(names))]
}

// closest lists up to three of the candidates, the most similar first.
func closest(name string, candidates []string) []string {
	distances := map[string]int{}
	for _, other := range candidates {
		distances[other] = levenshtein.Distance(report.Clip(name), report.Clip(other), nil)
	}
	names := slices.SortedFunc(maps.Keys(distances), func(a, b string) int { return cmp.Or(distances[a]-distances[b], strings.Compare(a, b)) })
	return names[:min(len(names), 3)]
}
