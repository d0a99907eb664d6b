package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// The shape of 748 public charts: 16 objects each, and 65 MB, of which two thirds are the schemas of CRDs.
const charts, objectsPerChart, chartsPerDefinition = 748, 16, 2

func chartFiles() map[string]string {
	files := map[string]string{}
	for chart := range charts {
		text := joined(objectsPerChart, "", func(i int) string {
			return fmt.Sprintf("---\n# Source: app/templates/%d.yaml\n%s", i, ordinaryObject(chart*objectsPerChart+i)+bulk[i%len(bulk)])
		})
		if chart%chartsPerDefinition == 0 {
			text += fmt.Sprintf(definition, chart) + schema(4, strings.Repeat(" ", 10))
		}
		files[fmt.Sprintf("chart-%d.yaml", chart)] = text
	}
	return files
}

// bulk brings each of the ordinaryObjects to the size that it has in a chart.
var bulk = []string{
	"  annotations:\n" + numbered(8, "    example.com/setting-%d: a value of some length\n"),
	"  start.sh: |\n" + numbered(60, "    test -f /etc/app/%d.conf && cat /etc/app/*.conf\n"),
	numbered(4, "    - name: port-%d\n      port: 900%[1]d\n      protocol: TCP\n"),
	"      initContainers:\n        - name: setup\n          image: example.com/setup:1\n          env:\n" +
		numbered(25, "            - name: SETTING_%d\n              value: \"a value\"\n"),
}

func numbered(count int, format string) string {
	return joined(count, "", func(i int) string { return fmt.Sprintf(format, i) })
}

const definition = `---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: widgets.v%d.example.com
spec:
  group: v%[1]d.example.com
  names: {plural: widgets, kind: Widget}
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
`

func schema(depth int, indent string) string {
	lines := []string{
		"description: |-",
		`  Selects the widgets that this applies to, where "*" is any & none is all.`,
		"  It cannot be changed once the widget is ready, and an empty text leaves it to the operator.",
	}
	text := indent + strings.Join(lines, "\n"+indent) + "\n"
	if depth == 0 {
		return text + indent + "type: string\n"
	}
	return text + indent + "type: object\n" + indent + "properties:\n" + joined(4, "", func(i int) string {
		return fmt.Sprintf("%s  property%d:\n%s", indent, i, schema(depth-1, indent+"    "))
	})
}

const checkAllFiles = `provider::k8sname::manifest_check({ for name in fileset(".", "*.yaml") : name => file(name) }, { links = "likely" })`

func checkCharts(s setup) (trial, error) {
	return plan{
		files: chartFiles, output: strings.ReplaceAll(validObjects, "R", checkAllFiles),
		want: fmt.Sprint("result = ", charts*objectsPerChart+charts/chartsPerDefinition),
	}.prepare(s)
}

// lintCharts has kube-linter make its default checks.
func lintCharts(linter string) contender {
	return func(setup) (trial, error) {
		dir, err := os.MkdirTemp("", "k8sname-bench")
		for name, text := range chartFiles() {
			// It compares each object with all in its folder, so one folder would take it many minutes.
			folder := filepath.Join(dir, strings.TrimSuffix(name, ".yaml"))
			err = cmp.Or(err, os.Mkdir(folder, 0o700), os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600))
		}
		return trial{
			run: func(bool) (int, error) {
				// It finds much that we do not look for, such as missing limits, and then fails.
				if _, err := harness.Output(exec.Command(linter, "lint", dir)); err != nil && !strings.Contains(err.Error(), "lint errors") {
					return 0, err
				}
				return 0, nil
			},
			close: func() { _ = os.RemoveAll(dir) },
		}, err
	}
}

// badKeys is a ConfigMap of 3 MB. With a long name, its report is too large for the protocol.
func badKeys(name string) contender {
	return plan{
		input: func() string {
			return "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: " + name + "\n  namespace: " + name + "\n  labels:\n" +
				joined(240_000, "", func(i int) string { return fmt.Sprintf("    _%x@:\n", i) })
		},
		output: "provider::k8sname::manifest_check(" + text + ").valid", want: "result = false",
	}.prepare
}
