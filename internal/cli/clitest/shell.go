// Package clitest runs command lines for the tests of the commands.
package clitest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"tichu-bowl/internal/cli"
	"tichu-bowl/internal/store"
)

// Outcome is what a command line gave.
type Outcome struct {
	Status   int
	Out, Err string
}

// Shell runs command lines in an English locale, on a data folder of its own.
type Shell struct{ Data store.Folder }

// NewShell sets the environment until the test ends.
func NewShell(t testing.TB) Shell {
	data := t.TempDir()
	t.Setenv("TICHU_BOWL_DATA", data)
	t.Setenv("LC_ALL", "C")
	return Shell{store.Folder(data)}
}

// Run runs a command line with no input.
func (s Shell) Run(args ...string) Outcome { return s.Pipe("", args...) }

// Pipe runs a command line on some standard input.
func (Shell) Pipe(input string, args ...string) Outcome {
	var out, errOut strings.Builder
	status := cli.Run(args, strings.NewReader(input), &out, &errOut)
	return Outcome{status, out.String(), errOut.String()}
}

// ReadFile returns a file's text.
func ReadFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	return string(data)
}

// Corpus returns the path of data that is kept outside the repository, or skips the test.
func Corpus(t testing.TB, name string) string {
	t.Helper()
	path := filepath.Join("../../../../shared/data", name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("%s is data kept outside the repository, and is absent", name)
	}
	return path
}
