package release

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// install runs "make install" in a checkout, and returns the home folder that it installed into.
func install(t *testing.T, checkout string) (home string) {
	t.Helper()
	// Go keeps its caches and settings under the home folder, which the test replaces.
	goSettings := []string{"GOPATH", "GOMODCACHE", "GOCACHE", "GOENV"}
	for i, value := range strings.Fields(run(t, nil, "go", append([]string{"env"}, goSettings...)...)) {
		goSettings[i] += "=" + value
	}
	home = t.TempDir()
	run(t, goSettings, "make", "-C", checkout, "install", "HOME="+home)
	return home
}

func TestMakeInstall(t *testing.T) {
	home := install(t, harness.Path())
	for _, cli := range harness.CLIs {
		t.Run(cli, func(t *testing.T) {
			w := harness.Example(t, cli, "demo")
			w.Env = append(w.Env, "HOME="+home)
			w.Must(t, "init")
			runDemo(t, w)
		})
	}
}

func TestTheSameSourceInstallsTheSameBytes(t *testing.T) {
	installed := func(checkout string) string {
		binaries, err := filepath.Glob(filepath.Join(install(t, checkout), ".terraform.d/plugins/registry.terraform.io/*/*/*/*/*"))
		require.NoError(t, err)
		require.Len(t, binaries, 1)
		return digest(read(t, binaries[0]))
	}
	want := installed(harness.Path())

	elsewhere := t.TempDir()
	require.NoError(t, os.CopyFS(filepath.Join(elsewhere, "internal"), os.DirFS(harness.Path("internal"))))
	for _, name := range []string{"GNUmakefile", "go.mod", "go.sum", "main.go"} {
		require.NoError(t, os.WriteFile(filepath.Join(elsewhere, name), read(t, harness.Path(name)), 0o600))
	}
	assert.Equal(t, want, installed(elsewhere), "in another folder, without git")

	for _, command := range []string{"init", "add .", "-c user.name=test -c user.email=test@example.com commit --message=test"} {
		run(t, []string{"GIT_CONFIG_GLOBAL=" + os.DevNull}, "git", append([]string{"-C", elsewhere}, strings.Fields(command)...)...)
	}
	assert.Equal(t, want, installed(elsewhere), "at another commit")
}
