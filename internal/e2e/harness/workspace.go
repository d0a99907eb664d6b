package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// CLIs are the names of Terraform's and OpenTofu's programs.
var CLIs = []string{"terraform", "tofu"}

// Workspace is a configuration in a folder, and the CLI that runs it. It sees none of the user's settings.
type Workspace struct {
	Dir string
	Env []string
	cli string
}

// NewWorkspace uses dir as the configuration's folder and as the home folder.
func NewWorkspace(cli, dir string) *Workspace {
	env := slices.DeleteFunc(os.Environ(), func(setting string) bool {
		return strings.HasPrefix(setting, "TF_") || strings.HasPrefix(setting, "XDG_") || strings.HasPrefix(setting, "KUBE")
	})
	return &Workspace{Dir: dir, Env: append(env, "HOME="+dir, "CHECKPOINT_DISABLE=1", "TF_INPUT=0"), cli: Tool(cli)}
}

// Example copies an example, as it is written, into a workspace outside the checkout.
func Example(t *testing.T, cli, name string) *Workspace {
	t.Helper()
	dir := t.TempDir()
	require.NoError(t, os.CopyFS(dir, os.DirFS(Path("examples", name))))
	return NewWorkspace(cli, dir)
}

// Command prepares one of the CLI's commands.
func (w *Workspace) Command(verb string, arguments ...string) *exec.Cmd {
	command := exec.Command(w.cli, append([]string{verb, "-no-color"}, arguments...)...)
	command.Dir, command.Env = w.Dir, w.Env
	return command
}

// Run runs one of the CLI's commands.
func (w *Workspace) Run(verb string, arguments ...string) (string, error) {
	return Output(w.Command(verb, arguments...))
}

// Must runs a command that has to succeed.
func (w *Workspace) Must(t *testing.T, verb string, arguments ...string) string {
	t.Helper()
	output, err := w.Run(verb, arguments...)
	require.NoError(t, err)
	return output
}

// Init installs the provider that "make build" built, and others from further mirrors.
func (w *Workspace) Init(mirrors ...string) error {
	var arguments []string
	for _, mirror := range append(mirrors, Path(".build/mirror")) {
		arguments = append(arguments, "-plugin-dir="+mirror)
	}
	_, err := w.Run("init", arguments...)
	return err
}

// Write puts a file into the workspace.
func (w *Workspace) Write(name, content string) error {
	return os.WriteFile(filepath.Join(w.Dir, name), []byte(content), 0o600)
}

// OneLine undoes the CLI's wrapping of its messages.
func OneLine(output string) string {
	return strings.Join(strings.Fields(output), " ")
}
