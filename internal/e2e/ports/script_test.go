package ports

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

var script = harness.Path("examples/ports/k8sname.sh")

func (c call) arguments() []string {
	if c.Kind == "" {
		return []string{"label_value", c.Input}
	}
	return []string{"object_name", c.Kind, c.Input, c.Prefix}
}

func TestTheScriptAgreesWithTheProvider(t *testing.T) {
	t.Parallel()
	calls := validCalls(t)

	// The caller's settings must not change a result.
	var program strings.Builder
	program.WriteString("set -euo pipefail; shopt -s nocasematch; IFS=-; export LC_ALL=C.UTF-8; source \"$1\"\n")
	for _, c := range calls {
		for _, argument := range c.arguments() {
			program.WriteString("'" + strings.ReplaceAll(argument, "'", `'\''`) + "' ")
		}
		program.WriteString("\n")
	}
	file := filepath.Join(t.TempDir(), "calls.sh")
	require.NoError(t, os.WriteFile(file, []byte(program.String()), 0o600))

	output, err := harness.Output(exec.Command("bash", file, script))
	require.NoError(t, err)
	requireResults(t, calls, strings.Split(strings.TrimSuffix(output, "\n"), "\n"))
}

func TestTheScriptRejectsInvalidCalls(t *testing.T) {
	rejects := func(want string, arguments ...string) {
		command := exec.Command(script, arguments...)
		var stderr strings.Builder
		command.Stderr = &stderr
		stdout, err := command.Output()
		assert.Error(t, err, arguments)
		assert.Empty(t, stdout, arguments)
		assert.Contains(t, stderr.String(), want)
		assert.NotContains(t, stderr.String(), "3cr3t")
	}
	for _, c := range invalidCalls {
		rejects(c.want, c.arguments()...)
	}
	rejects("not ASCII", "label_value", "Jos\xe9")
	rejects("usage: k8sname.sh")
	rejects("usage: label_value", "label_value", "not", "quoted")
	rejects("usage: object_name", "object_name", "Namespace")
}

func TestTheScriptNeedsOneHashProgram(t *testing.T) {
	runWithOnly := func(programs ...string) (string, error) {
		bin := t.TempDir()
		for _, program := range append(programs, "bash", "tr") {
			path, err := exec.LookPath(program)
			require.NoError(t, err)
			require.NoError(t, os.Symlink(path, filepath.Join(bin, program)))
		}
		command := exec.Command(script, "label_value", "alice@example.com")
		command.Env = []string{"PATH=" + bin}
		return harness.Output(command)
	}

	output, err := runWithOnly("shasum") // As on macOS.
	require.NoError(t, err)
	assert.Equal(t, "alice-example-com-zckdmqrcdc7b\n", output)

	output, err = runWithOnly()
	assert.ErrorContains(t, err, "Install sha256sum or shasum")
	assert.Empty(t, output)
}
