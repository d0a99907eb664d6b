package cluster

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

func fileOf(t *testing.T, w *harness.Workspace, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(w.Dir, name))
	require.NoError(t, err)
	return string(content)
}

func TestAdoptingTheProviderChangesNothing(t *testing.T) {
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := example(t, cli, "guides/adopting", start(t, defaultServer, nil))
			before, after := fileOf(t, w, "names.before.hcl"), fileOf(t, w, "names.tf")
			plan := func(names string, arguments ...string) string {
				require.NoError(t, w.Write("names.tf", names))
				return harness.OneLine(w.Must(t, "plan", arguments...))
			}
			existing := fileOf(t, w, "existing.hcl")
			plan(before+existing, "-out=plan")
			w.Must(t, "apply", "plan")
			printed := harness.OneLine(w.Must(t, "output"))
			assert.Contains(t, harness.OneLine(after), printed, "the guide must pin what the output prints")

			after += existing
			assert.Contains(t, plan(strings.Replace(after, ", local.existing)", ")", 1)), `team["2048-game"] must be replaced`)
			assert.Contains(t, plan(after, "-detailed-exitcode"), "No changes")

			const teams = `-var=teams=["payments", "2048-game", "Data Science", "Team Blue", `
			grown := plan(after, teams+`"R&D", "kube-system"]`)
			assert.Contains(t, grown, "2 to add, 0 to change, 0 to destroy")
			assert.Contains(t, grown, `"example.com/team" = "team-r-d-w5tlp7xfvfkt" } + name = "team-r-d-w5tlp7xfvfkt"`)
			assert.Contains(t, grown, `name = "team-kube-system"`)

			_, err := w.Run("plan", teams+`"blue"]`)
			assert.ErrorContains(t, err, "Duplicate object key")
		})
	}
}
