package ports

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"sigs.k8s.io/yaml"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

const resultsTemplate = `results:
{{- range .Values.calls }}
- {{ if .kind }}{{ include "k8sname.objectName" . | quote }}{{ else }}{{ include "k8sname.labelValue" .input | quote }}{{ end }}
{{- end }}
`

// render passes the calls to a chart that contains the helper.
func render[Call any](t *testing.T, helm string, calls ...Call) ([]string, error) {
	t.Helper()
	helper, err := os.ReadFile(harness.Path("examples/ports/_k8sname.tpl"))
	require.NoError(t, err)
	values, err := json.Marshal(map[string][]Call{"calls": calls})
	require.NoError(t, err)
	values = bytes.ReplaceAll(values, []byte("\x7f"), []byte(`\u007f`)) // YAML needs DEL escaped, but JSON does not.
	chart := filepath.Join(t.TempDir(), "ports")
	require.NoError(t, os.CopyFS(chart, fstest.MapFS{
		"Chart.yaml":             {Data: []byte("apiVersion: v2\nname: ports\nversion: 0.1.0\n")},
		"values.yaml":            {Data: values},
		"templates/_k8sname.tpl": {Data: helper},
		"templates/results.yaml": {Data: []byte(resultsTemplate)},
	}))

	output, err := harness.Output(exec.Command(helm, "template", chart, "--kubeconfig", os.DevNull))
	var rendered struct{ Results []string }
	require.NoError(t, yaml.Unmarshal([]byte(output), &rendered))
	return rendered.Results, err
}

func TestTheHelmHelperAgreesWithTheProvider(t *testing.T) {
	t.Parallel()
	calls := validCalls(t)
	for _, version := range []string{"3.19.0", "4.2.0"} {
		t.Run(version, func(t *testing.T) {
			helm := harness.Tool("helm", version)
			results, err := render(t, helm, calls...)
			require.NoError(t, err)
			requireResults(t, calls, results)

			for _, c := range invalidCalls {
				_, err := render(t, helm, c)
				require.ErrorContains(t, err, c.want)
				assert.NotContains(t, err.Error(), "3cr3t")
			}
			for arguments, want := range map[string]string{
				`{"input": 12345678}`:                                 "must be a string",
				`{"kind": "Namespace"}`:                               "must be a string",
				`{"kind": "Namespace", "input": "a", "suffix": "-b"}`: "only the keys kind, input and prefix",
			} {
				_, err := render(t, helm, json.RawMessage(arguments))
				assert.ErrorContains(t, err, want, arguments)
			}
		})
	}
}
