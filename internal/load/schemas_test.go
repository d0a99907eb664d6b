package load

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

const definition = `kind: CustomResourceDefinition
spec:
  versions:
  - schema:
      openAPIV3Schema:
        description: |-
          One: line.

            And "another".
        required:
        - a
        - 'b: c'
        properties:
          a:
            description: Two lines
              of text.
            anyOf:
              - type: integer
                default: {}
              - "a
                b"
    name: v1
`

func TestOnlyTheSchemaOfACRDIsSkipped(t *testing.T) {
	assert.True(t, (&piece{text: definition}).decodeWithoutSchemas())
	inAnAnnotation := "kind: CustomResourceDefinition\na: |\n " + strings.ReplaceAll(definition, "\n", "\n ")
	assert.False(t, (&piece{text: inAnAnnotation}).decodeWithoutSchemas())
}

func requireTheParsersReading(t require.TestingT, text string) {
	quick, whole := piece{text: text}, piece{text: text}
	if !quick.decodeWithoutSchemas() {
		return
	}
	require.NoError(t, whole.parseYAML())
	for _, p := range []piece{quick, whole} {
		for _, schema := range (tree.Node{Value: p.value}).All("spec.versions[].schema") {
			delete(schema.Map(), schemaField)
		}
	}
	require.Equal(t, whole.value, quick.value)
}

func TestASyntaxErrorInASchemaIsNeverSkipped(t *testing.T) {
	slips := []string{"", " ", "  ", "\n", "\t", "- ", ":", ": ", " #", "'", `"`, "|", "|2", "[", "{{ a }}", "*a", "&a ", "!!int ", ".inf", "null: ", "? ", "\x00", "\u2028"}
	testkit.Property(t, func(t *rapid.T) {
		text := definition
		for range rapid.IntRange(1, 3).Draw(t, "slips") {
			at := rapid.IntRange(0, len(text)-2).Draw(t, "at")
			at = (at*7 + len(text)/3) % (len(text) - 2) // The draws favour small numbers.
			text = text[:at] + rapid.SampledFrom(slips).Draw(t, "slip") + text[at+rapid.IntRange(0, 2).Draw(t, "cut"):]
		}
		requireTheParsersReading(t, text)
	})
}

func FuzzASkippedSchemaIsOneThatParses(f *testing.F) {
	f.Add(definition)
	f.Fuzz(func(t *testing.T, text string) { requireTheParsersReading(t, text) })
}
