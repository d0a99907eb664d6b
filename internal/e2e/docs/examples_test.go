package main

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/k8sname/terraform-provider-k8sname/internal/e2e/harness"
)

// An example is the files that a reader pastes into one folder, by path.
type example map[string]string

var (
	// codeBlock captures the file name that ends the paragraph before the block, if any, then the language and the code.
	codeBlock   = regexp.MustCompile("(?ms)(?:`([\\w/.-]+\\.\\w+)`:\n\n)?^```(\\w*)\n(.*?)^```$")
	helmCreate  = regexp.MustCompile("`helm create (\\w+)`")
	moduleFile  = regexp.MustCompile(`\$\{path\.module\}/([\w/.-]+)"|fileset\(path\.module, "(\w+)/`)
	variable    = regexp.MustCompile(`(?ms)^variable "(\w+)" \{\n(.*?)^\}`)
	aliasOfKube = regexp.MustCompile(`provider += kubernetes\.(\w+)`)
)

// examplesOf follows a page as a reader would. Each code block adds a file to the example, and a second terraform block
// starts a new example. When the page replaces a file, both versions must work.
func examplesOf(page string) (all []example) {
	current, hasTerraformBlock := example{}, false
	for i, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		name, language, code := block[1], block[2], block[3]
		if name == "" && language != "terraform" && language != "hcl" {
			continue
		}
		if name == "" {
			name = fmt.Sprintf("block-%d.tf", i+1)
		}
		isTerraformBlock := strings.HasPrefix(code, "terraform {") && !strings.Contains(name, "/")
		if isTerraformBlock && hasTerraformBlock {
			all, current = append(all, current), example{}
		} else if _, replaces := current[name]; replaces {
			all = append(all, maps.Clone(current))
		}
		current[name], hasTerraformBlock = code, hasTerraformBlock || isTerraformBlock
	}
	if len(current) > 0 {
		all = append(all, current)
	}
	return all
}

func TestHowAPageSplitsIntoExamples(t *testing.T) {
	block := func(language, code string) string { return "```" + language + "\n" + code + "\n```\n\n" }
	page := "In `child/main.tf`:\n\n" + block("terraform", "terraform {}") + block("terraform", "terraform {}") +
		block("text", "output") + "Save `a.yaml`:\n\n" + block("yaml", "old") + "Replace `a.yaml`:\n\n" + block("yaml", "new") +
		block("hcl", "terraform { }") + block("terraform", "locals {}")
	assert.Equal(t, []example{
		{"child/main.tf": "terraform {}\n", "block-2.tf": "terraform {}\n", "a.yaml": "old\n"},
		{"child/main.tf": "terraform {}\n", "block-2.tf": "terraform {}\n", "a.yaml": "new\n"},
		{"block-6.tf": "terraform { }\n", "block-7.tf": "locals {}\n"},
	}, examplesOf(page))
}

func TestEveryExampleWorksWhenPasted(t *testing.T) {
	all, mirror, helm := readPages(t), harness.Mirror(t, "helm", "kubernetes"), harness.Tool("helm")
	readme, err := os.ReadFile(harness.Path("README.md"))
	require.NoError(t, err)
	all["README.md"] = string(readme)

	// The providers get this address so that they never fall back to a default cluster.
	noCluster := httptest.NewServer(http.NotFoundHandler())
	t.Cleanup(noCluster.Close)

	for _, name := range slices.Sorted(maps.Keys(all)) {
		examples := examplesOf(all[name])
		if !strings.HasPrefix(name, "guides/") {
			assert.NotEmpty(t, examples, "%s has no example", name)
		}
		for _, files := range examples {
			t.Run(name, func(t *testing.T) {
				t.Parallel()
				w := harness.NewWorkspace("terraform", t.TempDir())
				for _, command := range helmCreate.FindAllStringSubmatch(all[name], -1) {
					create := exec.Command(helm, "create", command[1])
					create.Dir, create.Env = w.Dir, w.Env
					_, err := harness.Output(create)
					require.NoError(t, err)
				}
				files.paste(t, w)
				require.NoError(t, w.Write("providers.tf", files.providerSettings(noCluster.URL)))
				require.NoError(t, w.Init(mirror))
				if files.contains(`data "kubernetes_`) {
					w.Must(t, "validate") // A plan would read from the cluster.
				} else {
					w.Must(t, "plan", files.requiredVariables()...)
				}
			})
		}
	}
}

func (e example) paste(t *testing.T, w *harness.Workspace) {
	t.Helper()
	for name, code := range e {
		require.NoError(t, os.MkdirAll(filepath.Join(w.Dir, filepath.Dir(name)), 0o700))
		require.NoError(t, w.Write(name, code))
	}
	// Validation does not open a chart, and fileset accepts a missing folder.
	for name, code := range e {
		for _, match := range moduleFile.FindAllStringSubmatch(code, -1) {
			_, err := os.Stat(filepath.Join(w.Dir, filepath.Dir(name), match[1]+match[2]))
			require.NoError(t, err, "the example reads a file that the page does not show")
		}
	}
}

func (e example) code() string { return strings.Join(slices.Collect(maps.Values(e)), "\n") }

func (e example) contains(code string) bool { return strings.Contains(e.code(), code) }

// providerSettings is the only thing that a reader has to add.
func (e example) providerSettings(host string) (settings string) {
	if e.contains(` "helm_`) {
		settings += fmt.Sprintf("provider \"helm\" {\n  kubernetes = { host = %q }\n}\n", host)
	}
	if e.contains(` "kubernetes_`) {
		settings += fmt.Sprintf("provider \"kubernetes\" {\n  host = %q\n}\n", host)
	}
	if alias := aliasOfKube.FindStringSubmatch(e.code()); alias != nil {
		settings += fmt.Sprintf("provider \"kubernetes\" {\n  alias = %q\n  host = %q\n}\n", alias[1], host)
	}
	return settings
}

// requiredVariables answers the prompts of the root module's variables that have no default.
func (e example) requiredVariables() (flags []string) {
	for name, code := range e {
		for _, match := range variable.FindAllStringSubmatch(code, -1) {
			if !strings.Contains(name, "/") && !strings.Contains(match[2], "default") {
				flags = append(flags, "-var="+match[1]+"=example")
			}
		}
	}
	return flags
}
