package load

import (
	"strings"
	"unicode"

	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

// CRD schemas are most of the text of real charts, and no check reads them. So a schema that is clearly valid YAML is
// skipped instead of parsed. Anything doubtful goes to the parser. A fuzz test checks that both ways agree.

const schemaField, skippedSchema = "openAPIV3Schema", "k8sname-skipped-this"

// decodeWithoutSchemas returns false if the text needs a full parse.
func (p *piece) decodeWithoutSchemas() bool {
	const heading = schemaField + ":\n"
	var kept strings.Builder
	skipped, rest := 0, p.text
	for before, after, found := strings.Cut(rest, heading); found; before, after, found = strings.Cut(rest, heading) {
		lineStart := before[strings.LastIndexByte(before, '\n')+1:]
		s, indent := outline{rest: after}, len(lineStart)
		if s.next(); strings.Trim(lineStart, " ") != "" || s.indent <= indent || !s.block() || s.indent > indent ||
			!isPrintable(after[:len(after)-len(s.from)]) {
			return false
		}
		kept.WriteString(before + schemaField + ": " + skippedSchema + "\n")
		skipped, rest = skipped+1, s.from
	}
	if skipped == 0 || mayHaveAlias(p.text) || strings.Contains(p.text, skippedSchema) {
		return false
	}

	// Only the parser can confirm that each heading started a schema, and was not a line inside a string.
	short := piece{text: kept.String() + rest}
	if short.parseYAML() != nil {
		return false
	}
	root := tree.Node{Value: short.value}
	for _, schema := range root.All("spec.versions[].schema." + schemaField) {
		if schema.Value == skippedSchema {
			skipped--
		}
	}
	if skipped != 0 || root.Get("kind").Value != "CustomResourceDefinition" {
		return false
	}
	p.value, p.mayRepeat = short.value, short.mayRepeat
	return true
}

// outline scans the simple YAML that generators write: maps and lists in block style, with plain keys. Its methods
// return false when they meet anything else.
type outline struct {
	// line is the current line without its indentation. from is the text that starts at that line, and rest is the
	// text after it. indent is -1 at the end of the text.
	line, from, rest string
	indent           int
}

func (s *outline) next() {
	s.from = strings.TrimLeft(s.rest, "\n")
	line, rest, _ := strings.Cut(s.from, "\n")
	s.line, s.rest = strings.TrimLeft(line, " "), rest
	if s.indent = len(line) - len(s.line); s.from == "" {
		s.indent = -1
	}
}

func (s *outline) atItem() bool { return strings.HasPrefix(s.line, "- ") }

func (s *outline) block() bool {
	const deepest = 200 // Well within the limit on nesting.
	indent, isList, ok := s.indent, s.atItem(), s.indent < deepest
	for ok && s.indent == indent && s.atItem() == isList {
		if isList {
			ok = s.item(indent)
		} else {
			ok = s.entry(indent)
		}
	}
	return ok && s.indent <= indent
}

func (s *outline) item(indent int) bool {
	s.line, s.indent = s.line[len("- "):], indent+len("- ")
	if _, isEntry := cutKey(s.line); isEntry {
		return s.block()
	}
	return s.value(s.line, indent)
}

func (s *outline) entry(indent int) bool {
	value, isEntry := cutKey(s.line)
	if !isEntry || value != "" {
		return isEntry && s.value(value, indent)
	}
	s.next()
	return s.indent < indent || s.indent == indent && !s.atItem() || s.block()
}

func cutKey(line string) (value string, ok bool) {
	key, value, found := strings.Cut(line, ":")
	isOdd := func(r rune) bool { return !isNameCharacter(r) && r != '$' }
	const longest = 100 // The parser limits the length of a key.
	return value, found && (value == "" || value[0] == ' ') && key != "" && len(key) < longest && !unicode.IsDigit(rune(key[0])) &&
		!strings.ContainsFunc(key, isOdd) && !strings.EqualFold(key, "null")
}

// value consumes a value that starts on this line, and the lines that are indented further than its key or dash.
func (s *outline) value(start string, indent int) bool {
	rest := s.rest
	s.next()
	first, aligned := s.indent, s.line != ""
	for ; s.indent > indent; s.next() {
		aligned = aligned && s.indent >= first
	}
	start, more := strings.TrimLeft(start, " "), rest[:len(rest)-len(s.from)]
	isPlain := func(text string) bool {
		return !strings.Contains(text, ": ") && !strings.Contains(text, ":\n") && !strings.HasSuffix(text, ":") && !strings.Contains(text, " #")
	}

	switch {
	case start == "":
		return false
	case start[0] == '|' || start[0] == '>':
		return aligned && first > indent && (start[1:] == "" || start[1:] == "-")
	case unicode.IsLetter(rune(start[0])) && isPlain(start) && isPlain(more):
		return true
	}
	return (&piece{text: "a: " + start + "\n" + more}).parseYAML() == nil
}

func isPrintable(text string) bool {
	for _, r := range text {
		if (r < ' ' || r > '~') && r != '\n' && (r == unicode.ReplacementChar || !unicode.IsGraphic(r)) {
			return false
		}
	}
	return true
}
