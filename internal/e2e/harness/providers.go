package harness

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// Mirror returns a folder from which both CLIs can install providers such as "helm" or "helm 2.17.0".
func Mirror(t *testing.T, providers ...string) string {
	t.Helper()
	// The packages are laid out for Terraform's registry, and OpenTofu looks under its own.
	mirror := t.TempDir()
	for _, provider := range providers {
		packaged := filepath.Join(Tool(strings.Fields("terraform-provider-"+provider)...), "registry.terraform.io")
		folders, err := fs.Glob(os.DirFS(packaged), "hashicorp/*/*/*")
		require.NoError(t, err)
		require.Len(t, folders, 1)
		for _, host := range []string{"registry.terraform.io", "registry.opentofu.org"} {
			link := filepath.Join(mirror, host, folders[0])
			require.NoError(t, os.MkdirAll(filepath.Dir(link), 0o700))
			require.NoError(t, os.Symlink(filepath.Join(packaged, folders[0]), link))
		}
	}
	return mirror
}
