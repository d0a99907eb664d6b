package manifest

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	kubectl "sigs.k8s.io/yaml"

	"github.com/k8sname/terraform-provider-k8sname/internal/report"
)

const (
	twoObjects = `apiVersion: v1
kind: ConfigMap
metadata:
  name: one
  labels:
    owner: a@b
---
apiVersion: v1
kind: Secret
metadata:
  name: two
  labels:
    owner: a@b
`
	jsonOne = `{"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "one", "labels": {"owner": "a@b"}}, "data": {"k": "\ud83d\ude00\/"}}`
	jsonTwo = `{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "two", "labels": {"owner": "a@b"}}}`
)

func TestHowAManifestIsSavedChangesNothing(t *testing.T) {
	want := mustCheck(t, twoObjects, Options{})
	require.Len(t, want.Problems, 2)
	one, two, _ := strings.Cut(twoObjects, "---\n")

	for name, variant := range map[string]any{
		"CRLF":                 strings.ReplaceAll(twoObjects, "\n", "\r\n"),
		"CR":                   strings.ReplaceAll(twoObjects, "\n", "\r"),
		"byte-order marks":     "\ufeff" + one + "\ufeff---\n\ufeff" + two,
		"comments and empties": "# a\n\n---\n---  # b\n" + one + "...\n---\n# c\n---\nnull\n---\n" + two + "---",
		"anchors":              strings.ReplaceAll("x: &x {owner: a@b}\n"+one, "    owner: a@b", "    <<: *x") + "---\n" + two,
		"JSON stream":          "\ufeff" + jsonOne + "\r\n\t" + jsonTwo + "\n",
		"JSON documents":       jsonOne + " # a\n--- " + jsonTwo,
		"JSON after a comment": "# a\n" + jsonOne + "\n" + jsonTwo,
		"JSON array":           "[" + jsonOne + "," + jsonTwo + "]",
		"List":                 `{"kind": "List", "items": [` + jsonOne + `, {"kind": "List", "items": [` + jsonTwo + `]}]}`,
		"typed list":           one + "---\n{apiVersion: v1, kind: SecretList, items: [{metadata: {name: two, labels: {owner: a@b}}}]}",
		"collections":          map[string]any{"b": []any{two, ""}, "a": one},
	} {
		assert.Equal(t, want, mustCheck(t, variant, Options{}), name)
	}
}

func TestAFaultyDocumentIsPlacedAndTheOthersAreChecked(t *testing.T) {
	for text, want := range map[string]string{
		"a: b\n\tc: d\n":           "document 3, line 16: The document is neither YAML nor JSON: found a tab",
		"a: b\nc: d: e\n":          "document 3, line 16: The document is neither YAML nor JSON: mapping values are not allowed",
		"a: b\nc:\n  - d\n e\n":    "document 3, line 18: The document is neither YAML nor JSON: did not find expected key",
		"# a\nname: {{ .Name }}":   `document 3, line 16: The document is neither YAML nor JSON: it has a key that is a map or a list (is a "{{`,
		"a: .inf":                  "document 3, line 15: The document is neither YAML nor JSON: it has a null key, or an unquoted .inf",
		"{}\n{}\n{\"a\": }}\"":     "document 3, line 16 kind: This is required",
		"\nmanifests/web.yaml":     "document 3, line 16: This is not an object",
		"\napiVersion: v1\n":       "document 3, line 16 kind: This is required",
		"kind: List\nitems: [a]\n": "document 3, line 15, item 1: This is not an object",
	} {
		message := ""
		for _, p := range mustCheck(t, twoObjects+"---\n"+text, Options{}).Problems {
			message += strings.TrimSpace(p.Object+" "+p.Path.String()) + ": " + p.Message()
		}
		assert.Contains(t, message, want)
		assert.Contains(t, message, "Secret/two")
	}
	assert.Contains(t, mustCheck(t, map[string]any{"web.yaml": "a"}, Options{}).Problems.Message(), `manifest["web.yaml"], document 1, line 1`)
}

func TestSecretsAreNeverShown(t *testing.T) {
	for _, text := range []string{
		"a: *s3cr3t", "a: !!int s3cr3t", "a: !!binary s3cr3t!", "? [s3cr3t]\n: a", "null: s3cr3t", "a: &s3cr3t [*s3cr3t]", "a: \"s3cr3t\\q\"",
		"<<: s3cr3t", "s3cr3t", `{"a": s3cr3t"`, "--- s3cr3t",
		yamlObject("v1", "Secret", "name: a, annotations: {a@b: s3cr3t, c: [s3cr3t]}", "stringData: {a@b: s3cr3t}\ndata: s3cr3t"),
		podWith("containers: [{name: a, env: [{name: a=b, value: s3cr3t}, s3cr3t]}]"),
	} {
		problems := mustCheck(t, text, Options{}).Problems
		assert.NotEmpty(t, problems, text)
		assert.NotContains(t, fmt.Sprintf("%#v", problems), "s3cr3t")
	}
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
		"aliases within reason":  {aliasBomb(long(1<<16), 2), nil},
	} {
		_, err := Check(c.manifest, Options{})
		assert.Equal(t, c.want, err, name)
	}
}

func FuzzYAMLIsReadAsKubectlReadsIt(f *testing.F) {
	for _, seed := range []string{
		"a: [no, 1e3, 007, 0x1F, 1_000, ~, 2001-01-01, !!timestamp 2001-01-01, !!binary AA==, 18446744073709551615]",
		"{on: a, 1.10: b, 2: c, .inf: d}", "a: &a {b: c}\nd: {<<: *a}", "a: .nan", "~: a", "a: b\na: c",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := document{text: text}.decodeYAML()
		want, wantErr := kubectl.YAMLToJSON([]byte(text))
		require.Equal(t, wantErr == nil, err == nil, "%v, %v", wantErr, err)
		if err != nil {
			return
		}
		got, err := json.Marshal(value)
		require.NoError(t, err)
		// Where keys merge, kubectl keeps one at random.
		for try := 0; try < 1000 && !sameJSON(got, want); try++ {
			want, _ = kubectl.YAMLToJSON([]byte(text))
		}
		require.JSONEq(t, string(want), string(got))
	})
}

func sameJSON(a, b []byte) bool {
	var treeA, treeB any
	return json.Unmarshal(a, &treeA) == nil && json.Unmarshal(b, &treeB) == nil && assert.ObjectsAreEqual(treeA, treeB)
}
