package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/agext/levenshtein"
)

// Nearest returns the candidate of which a word is likely a misspelling, if there is one.
func Nearest(word string, candidates []string) (nearest string, found bool) {
	word = strings.ToLower(Clip(word))
	fewest := 0
	for _, candidate := range candidates {
		if slips, near := compare(word, strings.ToLower(candidate)); near && (!found || slips < fewest) {
			nearest, fewest, found = candidate, slips, true
		}
	}
	return nearest, found
}

// compare counts the slips between two words. They are near with a slip in four letters, or if one is most of the other.
func compare(a, b string) (slips int, near bool) {
	if len(a) > len(b) {
		a, b = b, a
	}
	slips = levenshtein.Distance(a, b, nil)
	if slips == 2 && slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b)))) {
		slips = 1 // Two letters changed places.
	}
	return slips, slips <= min((len(a)+1)/4, 2) || strings.HasPrefix(b, a) && len(a) >= max(4, slips)
}

// Suggest is ` (did you mean "x"?)` if a candidate is near, and otherwise empty.
func Suggest(word string, candidates []string) string {
	if nearest, found := Nearest(word, candidates); found {
		return fmt.Sprintf(" (did you mean %q?)", nearest)
	}
	return ""
}

// Choose returns word if it is one of the choices. Its error completes a sentence that starts with the argument.
func Choose[T ~string](word string, choices ...T) (T, error) {
	if slices.Contains(choices, T(word)) {
		return T(word), nil
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = string(choice)
	}
	return "", fmt.Errorf("must be one of %s%s", strings.Join(names, ", "), Suggest(word, names))
}
