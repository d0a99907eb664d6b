package report

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// Pattern picks the problems that match all of its fields that are set. In each, "*" matches any text.
type Pattern struct {
	Code, Object, Path, File *string
}

// NewPattern reads an entry of "ignore". Its error completes a sentence that starts with the entry.
func NewPattern(fields map[string]string) (Pattern, error) {
	var p Pattern
	names := []string{"code", "object", "path", "file"}
	for i, field := range []**string{&p.Code, &p.Object, &p.Path, &p.File} {
		if text, given := fields[names[i]]; given {
			*field = &text
		}
	}
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		if !slices.Contains(names, name) {
			return p, fmt.Errorf("has the unknown field %q%s: the fields are %s", Clip(name), Suggest(name, names), strings.Join(names, ", "))
		}
	}
	if len(fields) == 0 {
		return p, errors.New("is empty, and would match every problem: give it a code, an object, a path or a file")
	}

	var codes []string
	for _, topic := range Topics {
		for _, code := range topic.Codes {
			codes = append(codes, string(code))
		}
	}
	if !slices.ContainsFunc(codes, func(code string) bool { return matches(p.Code, code) }) {
		return p, fmt.Errorf(`has an unknown code%s: the guide "Problem codes" lists them`, Suggest(*p.Code, codes))
	}
	return p, nil
}

// Without drops the problems that a pattern picks.
func (r Report) Without(patterns []Pattern) Report {
	if len(patterns) == 0 {
		return r
	}
	// A long list is mostly of single objects, so each problem tries only those for its own.
	var general []Pattern
	byObject := map[string][]Pattern{}
	for _, p := range patterns {
		if p.Object == nil || strings.Contains(*p.Object, "*") {
			general = append(general, p)
		} else {
			byObject[*p.Object] = append(byObject[*p.Object], p)
		}
	}
	return slices.DeleteFunc(r, func(problem Problem) bool {
		path := problem.Path.String()
		picks := func(p Pattern) bool {
			return matches(p.Code, string(problem.Code)) && matches(p.Object, problem.Object) && matches(p.Path, path) && matches(p.File, problem.File())
		}
		return slices.ContainsFunc(general, picks) || slices.ContainsFunc(byObject[problem.Object], picks)
	})
}

// matches is no path.Match, to which the brackets and slashes of paths and objects would mean something.
func matches(pattern *string, text string) bool {
	if pattern == nil {
		return true
	}
	start, rest, isOpen := strings.Cut(*pattern, "*")
	text, found := strings.CutPrefix(text, start)
	if !isOpen {
		return found && text == ""
	}
	for found {
		var middle string
		if middle, rest, isOpen = strings.Cut(rest, "*"); !isOpen {
			return strings.HasSuffix(text, middle)
		}
		_, text, found = strings.Cut(text, middle)
	}
	return false
}
