package gate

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
	"sigs.k8s.io/yaml"

	"github.com/k8sname/terraform-provider-k8sname/internal/links"
	"github.com/k8sname/terraform-provider-k8sname/internal/testkit"
	"github.com/k8sname/terraform-provider-k8sname/internal/tree"
)

func filledDocuments(t testing.TB) (documents []string) {
	files, err := filepath.Glob("../manifest/testdata/filled/*.yaml")
	require.NoError(t, err)
	for _, file := range files {
		content, err := os.ReadFile(file)
		require.NoError(t, err)
		documents = slices.AppendSeq(documents, strings.SplitSeq(string(content), "\n---\n"))
	}
	return documents
}

// asHCL gives YAML as an object written in HCL would arrive, with "<unknown>" for an unknown value.
func asHCL(t require.TestingT, text string) (value any) {
	require.NoError(t, yaml.Unmarshal([]byte(text), &value, func(d *json.Decoder) *json.Decoder { d.UseNumber(); return d }))
	for _, s := range append(sites(value, nil), nil) {
		if s.in(value) == "<unknown>" {
			value = s.set(value, tree.Unknown{})
		}
	}
	return value
}

// A site is the keys and indexes that lead to a value.
type site []any

func sites(value any, at site) (found []site) {
	entries, _ := value.(map[string]any)
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		below := append(slices.Clone(at), key)
		found = append(append(found, below), sites(entries[key], below)...)
	}
	items, _ := value.([]any)
	for i, item := range items {
		below := append(slices.Clone(at), i)
		found = append(append(found, below), sites(item, below)...)
	}
	return found
}

func (s site) in(value any) any {
	for _, step := range s {
		if key, isKey := step.(string); isKey {
			value = value.(map[string]any)[key]
		} else {
			value = value.([]any)[step.(int)]
		}
	}
	return value
}

// set returns a copy that has the replacement at the site.
func (s site) set(value, replacement any) any {
	if len(s) == 0 {
		return replacement
	}
	if key, isKey := s[0].(string); isKey {
		entries := maps.Clone(value.(map[string]any))
		entries[key] = s[1:].set(entries[key], replacement)
		return entries
	}
	items, i := slices.Clone(value.([]any)), s[0].(int)
	items[i] = s[1:].set(items[i], replacement)
	return items
}

// faults leaves the objects' names out, as an unknown one is not shown.
func faults(result Result) map[string]bool {
	found := map[string]bool{}
	for _, p := range result.Problems {
		found[fmt.Sprint(p.Origin.Input, " ", p.Severity, " ", p.Code, " ", p.Path)] = true
	}
	return found
}

var probes = []any{nil, "", "main", "a@b", "a.b", true, json.Number("200"), []any{}, map[string]any{}, long(60)}

func TestThePlanHasJustTheProblemsThatNoUnknownCanMend(t *testing.T) {
	var originals []any
	for _, text := range filledDocuments(t) {
		originals = append(originals, asHCL(t, text))
	}
	testkit.Property(t, func(t *rapid.T) {
		original := rapid.SampledFrom(originals).Draw(t, "object")
		faulty := rapid.SampledFrom(sites(original, nil)).Draw(t, "fault")
		fault := rapid.SampledFrom(probes).Draw(t, "value")
		applied := faulty.set(original, fault)
		unknown := rapid.SampledFrom(sites(applied, nil)).Draw(t, "unknown")
		atPlan := mustCheck(t, unknown.set(applied, tree.Unknown{}), Options{})

		certain := faults(mustCheck(t, applied, Options{}))
		try := func(value any) {
			atApply := mustCheck(t, unknown.set(applied, value), Options{})
			found := faults(atApply)
			maps.DeleteFunc(certain, func(fault string, _ bool) bool { return !found[fault] })
			if !atPlan.Pending {
				require.Equal(t, atApply.Problems.Message(), atPlan.Problems.Message(), "a known result changed with %v", value)
			}
		}
		for _, value := range probes {
			try(value)
		}
		spec := tree.Node{Value: applied}.Get("spec")
		dictated := spec.Get("names.plural").Text() + spec.Get("version").Text() + "." + spec.Get("group").Text()
		try(dictated)
		try(map[string]any{"name": dictated})
		// A fault depends on the unknown if some value mends it: the one that was there, or one that agrees with the fault.
		for _, s := range sites(original, nil) {
			if len(certain) > len(faults(atPlan)) && len(s) == len(unknown) {
				try(s.in(original))
				for _, inside := range sites(s.in(original), nil) {
					if slices.Equal(s, unknown) {
						try(inside.set(s.in(original), fault))
					}
				}
			}
		}
		require.Equal(t, certain, faults(atPlan))
	})
}

func FuzzCheck(f *testing.F) {
	for _, text := range filledDocuments(f) {
		f.Add(text)
	}
	f.Add(jsonOne + jsonTwo + "\n---\na: &a {labels: {b: c, b: d}}\nmetadata: {<<: *a}")
	f.Fuzz(func(t *testing.T, text string) {
		result, err := Check(text, Options{Links: links.Complete})
		again, errAgain := Check(text, Options{Links: links.Complete})
		require.Equal(t, err, errAgain)
		require.Equal(t, result, again)
		require.False(t, result.Pending)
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
			text.WriteString("\n---\n" + strings.Replace(documents[i%len(documents)], "name: ", fmt.Sprint("name: a", i), 1))
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			b.SetBytes(int64(text.Len()))
			for b.Loop() {
				mustCheck(b, text.String(), Options{})
			}
		})
	}
}
