package load

import (
	"errors"
	"regexp"
	"strconv"
	"strings"

	"go.yaml.in/yaml/v2"
)

// parseYAML uses the parser of kubectl and Helm. Their wrapper, sigs.k8s.io/yaml, goes on to JSON text, which
// doubles the time, and picks at random between keys such as 1 and "1". A fuzz test holds the two readings together.
func (p *piece) parseYAML() error {
	var value any
	err := yaml.UnmarshalStrict([]byte(p.text), &value)
	if _, repeats := errors.AsType[*yaml.TypeError](err); repeats {
		p.mayRepeat, value = true, nil
		err = yaml.Unmarshal([]byte(p.text), &value)
	}
	if err != nil {
		return p.explain(err)
	}
	switch value, err = asJSON(value, 0); {
	case errors.Is(err, errNoJSON):
		return &syntaxError{0, err.Error()}
	case err == nil:
		p.value = value
	}
	return err
}

var (
	atLine = regexp.MustCompile(`^yaml: (?:line (\d+): )?(.*)`)
	// The scanner's and the parser's complaints are fixed texts. The decoder's quote the document.
	fixedComplaint = regexp.MustCompile(`^(did not find|could not find|found|mapping|block sequence|control characters)[^"]*$`)
	// The scanner counts lines from one, and the parser from zero.
	countsFromZero = regexp.MustCompile(`^did not find expected (key|node content|'-' indicator|',' or)`)
)

func (p *piece) explain(err error) error {
	failure := &syntaxError{0, "it has a key, tag or merge that cannot be read"}
	match := atLine.FindStringSubmatch(err.Error())
	if match == nil {
		return failure
	}
	if line, err := strconv.Atoi(match[1]); err == nil {
		failure.line = p.line + line - 1
		if countsFromZero.MatchString(match[2]) {
			failure.line++
		}
	}
	switch complaint := match[2]; {
	case complaint == "document contains excessive aliasing":
		return errExpandsTooFar
	case strings.HasPrefix(complaint, "exceeded max depth"):
		return errTooDeep
	case strings.HasPrefix(complaint, "unknown anchor"), strings.HasPrefix(complaint, "anchor"):
		failure.reason = `it has an alias with no anchor before it (quote a value that starts with "*")`
	case strings.HasPrefix(complaint, "invalid map key"):
		failure.reason = `it has a key that is a map or a list (is a "{{ … }}" still unrendered?)`
	case fixedComplaint.MatchString(complaint):
		failure.reason = complaint
		if failure.line == 0 && !strings.HasPrefix(complaint, "control") { // The parser leaves the first line unsaid.
			failure.line = p.line
		}
		failure.reason += p.likelyCause(failure.line)
	}
	return failure
}

// likelyCause names what editors and chat windows leave in a text, which the parser's complaint does not.
func (p *piece) likelyCause(line int) string {
	number := p.line
	for text := range strings.Lines(p.text) {
		switch content := strings.TrimLeft(text, " "); {
		case number != line && number != line-1:
		case strings.HasPrefix(content, "\t"):
			return " (a line is indented with a tab)"
		case strings.HasPrefix(content, "```"):
			return " (a line is a Markdown fence)"
		case strings.Contains(content, "\u00a0"):
			return " (a line has a no-break space)"
		}
		number++
	}
	return ""
}
