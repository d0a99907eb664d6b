// Package harness runs the real programs that the end-to-end tests and the benchmarks need, on loopback only.
package harness

import (
	"bytes"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
)

var root = sync.OnceValue(func() string {
	for dir, _ := os.Getwd(); dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "GNUmakefile")); err == nil {
			return dir
		}
	}
	log.Fatal("run this from inside the checkout")
	return ""
})

// Path returns the absolute path of a file in the checkout.
func Path(elements ...string) string {
	return filepath.Join(root(), filepath.Join(elements...))
}

// Tool returns the path of a tool, given its name and an optional version. It installs the tool if necessary.
// Nothing can be tested without it, so a failure ends the run.
func Tool(nameAndVersion ...string) string {
	path, err := Output(exec.Command(Path("internal/tools/find-tool"), nameAndVersion...))
	if err != nil {
		log.Fatal(err)
	}
	return strings.TrimSpace(path)
}

// Output runs a command and returns what it prints. An error holds all its output.
func Output(command *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	command.Stdout, command.Stderr = &stdout, &stderr
	if err := command.Run(); err != nil {
		return stdout.String(), fmt.Errorf("%s: %w\n%s%s", command, err, &stdout, &stderr)
	}
	return stdout.String(), nil
}
