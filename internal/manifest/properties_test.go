package manifest

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
)

func filledDocuments(t testing.TB) (documents []document) {
	files, err := filepath.Glob("testdata/filled/*.yaml")
	require.NoError(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		documents = slices.AppendSeq(documents, split(string(content)))
	}
	return documents
}

// replaceSomewhere returns a copy of a tree in which one random place below the root holds the replacement.
func replaceSomewhere(t *rapid.T, tree, replacement any) any {
	descend := func(child any) any {
		if rapid.IntRange(0, 7).Draw(t, "stop") == 7 {
			return replacement
		}
		return replaceSomewhere(t, child, replacement)
	}
	if entries, _ := tree.(map[string]any); len(entries) > 0 {
		entries = maps.Clone(entries)
		key := rapid.SampledFrom(slices.Sorted(maps.Keys(entries))).Draw(t, "key")
		entries[key] = descend(entries[key])
		return entries
	}
	if items, _ := tree.([]any); len(items) > 0 {
		items = slices.Clone(items)
		i := rapid.IntRange(0, len(items)-1).Draw(t, "index")
		items[i] = descend(items[i])
		return items
	}
	return replacement
}

func TestWhatIsKnownAtPlanTimeHoldsAtApply(t *testing.T) {
	values := rapid.SampledFrom([]any{nil, "", "main", "a@b", true, json.Number("200"), []any{}, map[string]any{}, long(60)})
	documents := filledDocuments(t)
	testkit.Property(t, func(t *rapid.T) {
		original, err := rapid.SampledFrom(documents).Draw(t, "document").decodeYAML()
		require.NoError(t, err)
		for range 20 {
			applied := replaceSomewhere(t, original, values.Draw(t, "value"))
			planned := replaceSomewhere(t, applied, Unknown{})

			atPlan, atApply := mustCheck(t, planned, Options{}), mustCheck(t, applied, Options{})
			if !atPlan.Partial {
				require.Equal(t, atApply, atPlan)
			}
			require.True(t, atPlan.Problems.Valid() || !atApply.Problems.Valid(), atPlan.Problems.Message())
		}
	})
}

func FuzzCheck(f *testing.F) {
	for _, d := range filledDocuments(f) {
		f.Add(d.text)
	}
	f.Add(jsonOne + jsonTwo + "\n---\n" + aliasBomb("a", 2))
	f.Fuzz(func(t *testing.T, text string) {
		result, err := Check(text, Options{})
		again, errAgain := Check(text, Options{})
		require.Equal(t, err == nil, errAgain == nil)
		require.Equal(t, result, again)
		require.False(t, result.Partial)
		for _, problem := range result.Problems {
			require.NotEmpty(t, problem.Object)
			require.NotContains(t, problem.Message(), "\n")
		}
	})
}

func BenchmarkCheck(b *testing.B) {
	documents := filledDocuments(b)
	for _, size := range []int{500, 5000} {
		var text strings.Builder
		for i := range size {
			text.WriteString("---\n" + strings.Replace(documents[i%len(documents)].text, "name: ", fmt.Sprint("name: a", i), 1))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				mustCheck(b, text.String(), Options{})
			}
		})
	}
}
