package report

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agext/levenshtein"
)

// Character names a character so that a reader can find it, even an invisible one.
func Character(r rune) string {
	switch {
	case r == ' ':
		return "a space"
	case r == '\t':
		return "a tab"
	case r == '\n':
		return "a newline"
	case r == '\r':
		return "a carriage return (from a Windows line end?)"
	case r == '\ufeff':
		return "a byte-order mark"
	case 'A' <= r && r <= 'Z':
		return fmt.Sprintf(`the upper-case letter "%c"`, r)
	case !unicode.IsPrint(r):
		return fmt.Sprintf("the invisible character %U", r)
	case r > unicode.MaxASCII:
		return fmt.Sprintf(`"%c" (%U)`, r, r)
	}
	return fmt.Sprintf(`"%c"`, r)
}

// Locate names the first offending character and its position, as in `"@" at position 4`. It is empty if there is none.
func Locate(text string, offends func(rune) bool) string {
	position := 0
	for _, r := range text {
		if position++; offends(r) {
			return fmt.Sprintf("%s at position %d", Character(r), position)
		}
	}
	return ""
}

// Clip makes a key or an object's name fit to print on one line. Every valid one that Kubernetes limits is left whole.
func Clip(name string) string {
	const longestKey = 253 + 1 + 63
	if len(name) > longestKey {
		name = strings.ToValidUTF8(name[:longestKey], "") + "…"
	}
	if strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsPrint(r) }) {
		quoted := strconv.Quote(name)
		return quoted[1 : len(quoted)-1]
	}
	return name
}

// Nearest returns the candidate that a mistyped word most resembles.
func Nearest(word string, candidates []string) string {
	word = strings.ToLower(Clip(word))
	distance := func(candidate string) int { return levenshtein.Distance(word, strings.ToLower(candidate), nil) }
	return slices.MinFunc(candidates, func(a, b string) int { return distance(a) - distance(b) })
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
	return "", fmt.Errorf("must be one of %s (did you mean %q?)", strings.Join(names, ", "), Nearest(word, names))
}
