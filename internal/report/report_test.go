package report

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyWarningsAreValid(t *testing.T) {
	assert.True(t, Report{}.Valid())
	assert.True(t, One(Warning, DotInName, "w").Valid())
	assert.False(t, One(Broken, TooLong, "b").Valid())
	assert.False(t, One(Rejected, TooLong, "r").Valid())
}

func TestMessageListsTheWorstFirst(t *testing.T) {
	found := slices.Concat(
		One(Warning, DotInName, "Risky.").At("Pod/a", "metadata.name"),
		One(Rejected, TooLong, "Long.").At("Pod/c", ""),
		One(Rejected, Empty, "Empty."),
	)
	assert.Equal(t, "Empty.\nPod/c: Long.\nPod/a metadata.name: Risky.", found.Sorted().Message())
}

func TestMessageIsCapped(t *testing.T) {
	lines := strings.Split(slices.Repeat(One(Broken, Empty, "Empty."), maxLines+7).Message(), "\n")
	require.Len(t, lines, maxLines+1)
	assert.Contains(t, lines[maxLines], "And 7 more")
}

func TestClip(t *testing.T) {
	assert.Equal(t, "app.kubernetes.io/name", Clip("app.kubernetes.io/name"))
	assert.Equal(t, `a\nb\x1b`, Clip("a\nb\x1b"))
	assert.Equal(t, strings.Repeat("é", 158)+"…", Clip(strings.Repeat("é", 1000)))
}

func TestChooseSuggestsWithoutRepeating(t *testing.T) {
	_, err := Choose("SHROT", "auto", "uid", "short")
	assert.EqualError(t, err, `must be one of auto, uid, short (did you mean "short"?)`)
}

func TestTheGuideListsExactlyTheCodes(t *testing.T) {
	source, err := parser.ParseFile(token.NewFileSet(), "codes.go", nil, 0)
	require.NoError(t, err)
	var declared, listed []string
	for node := range ast.Preorder(source) {
		if literal, ok := node.(*ast.BasicLit); ok {
			declared = append(declared, strings.Trim(literal.Value, `"`))
		}
	}

	guide, err := os.ReadFile("../../docs/guides/problem-codes.md")
	require.NoError(t, err)
	_, tables, _ := strings.Cut(string(guide), "| Code |")
	for _, row := range regexp.MustCompile("(?m)^\\| `(\\w+)` \\|").FindAllStringSubmatch(tables, -1) {
		listed = append(listed, row[1])
	}
	assert.ElementsMatch(t, declared, listed)
}
