package load

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

func long(length int) string { return strings.Repeat("a", length) }

func loadAll(manifest any) (all []*Object, err error) {
	documents, err := Gather(manifest)
	for i := 0; i < len(documents) && err == nil; i++ {
		var objects []*Object
		objects, err = documents[i].Objects()
		all = append(all, objects...)
	}
	return all, err
}

// aliasBomb is a document that grows tenfold at each level.
func aliasBomb(leaf string, levels int) string {
	lines := []string{"l0: &l0 " + leaf + "\n"}
	for level := range levels {
		lines = append(lines, fmt.Sprintf("l%d: &l%[1]d [%s]\n", level+1, strings.Repeat(fmt.Sprintf("*l%d,", level), 10)))
	}
	return strings.Join(lines, "")
}

func TestLimits(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	comment := func(size int) string { return "#" + long(size-1) }
	for name, c := range map[string]struct {
		manifest any
		want     error
	}{
		"largest":                {comment(report.MaxManifestBytes), nil},
		"too large in all":       {[]any{comment(report.MaxManifestBytes), "#"}, errTooLarge},
		"deepest":                {nested(report.MaxDepth), nil},
		"too deep as JSON":       {nested(report.MaxDepth + 1), errTooDeep},
		"too deep as YAML":       {"a: " + nested(report.MaxDepth), errTooDeep},
		"too deep to parse":      {nested(20_000), errTooDeep},
		"too many items":         {make([]any, report.MaxItems+1), errTooMany},
		"too many documents":     {strings.Repeat("---\na\n", report.MaxItems+1), errTooMany},
		"too long a JSON stream": {strings.Repeat("[]", report.MaxItems+1), errTooMany},
		"many small aliases":     {aliasBomb("a", 30), errExpandsTooFar},
		"few large aliases":      {aliasBomb(long(1<<20), 2), errExpandsTooFar},
		"aliases over documents": {strings.Repeat("---\n"+aliasBomb(long(1<<16), 2), 10), errExpandsTooFar},
		"aliases after JSON":     {"{}\n" + aliasBomb(long(1<<20), 2), errExpandsTooFar},
		"aliases within reason":  {aliasBomb(long(1<<16), 2), nil},
	} {
		_, err := loadAll(c.manifest)
		assert.Equal(t, c.want, err, name)
	}
}

func TestALargeCollectionIsFoundWithoutParsing(t *testing.T) {
	many := func(item string) string { return strings.Repeat(item, report.MaxItems+2) }
	for name, text := range map[string]string{
		"flow list":          "a: &a !!seq [" + many("a,") + "]",
		"flow map":           "a: it's\nb: {" + many("a,") + "}",
		"JSON":               `{"a\"":[` + many(`"]",`) + "1]}",
		"over lines":         "- [\n" + many("'a', # ]\n") + "]",
		"block list":         "a: |\n  '\nb:\n" + many("-\n"),
		"block list of maps": many("- a:\n  - b\n"),
		"block map":          "a:\n" + many(" b: c\n"),
	} {
		assert.True(t, hasTooManyItems(text), name)
	}
	for name, text := range map[string]string{
		"at the limit":  "[" + strings.Repeat("a,", report.MaxItems) + "]",
		"many lists":    "a: [" + strings.Repeat("[a,a,a],", report.MaxItems/2) + "]",
		"lists by key":  strings.Repeat("a:\n- b\n- b\n- b\n", report.MaxItems/2),
		"quoted":        `a: "\"[` + many("a,") + `]"`,
		"single quoted": "a: 'it''s\n" + many(" - a\n") + "'",
		"plain":         "a: b [" + many("a,") + "]",
		"comment":       "a: # [" + many("a,") + "]",
		"block text":    "- a: >-\n" + many("   - [a,\n"),
	} {
		assert.False(t, hasTooManyItems(text), name)
	}
}
