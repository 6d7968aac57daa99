package main

// The tests here need the real binary. Those of the subcommands are in internal/cli.

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"mc47/internal/expect"
)

// binaryPath is where the one binary of all tests is built.
var binaryPath string

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "mc47-test")
	if err != nil {
		panic(err)
	}
	defer os.RemoveAll(dir)
	binaryPath = filepath.Join(dir, "mc47.exe") // Windows needs the ending
	m.Run()
}

var buildOnce = sync.OnceValue(func() error {
	out, err := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s -w", "-o", binaryPath, ".").CombinedOutput()
	if err != nil {
		return fmt.Errorf("building: %w\n%s", err, out)
	}
	return nil
})

func builtBinary(tb testing.TB) string {
	tb.Helper()
	expect.NoError(tb, buildOnce())
	return binaryPath
}

// runBinary runs mc47 to its end, and requires an exit status and some text in its output.
func runBinary(t *testing.T, args []string, status int, mentions ...string) {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), builtBinary(t), args...)
	printed, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		t.Fatalf("%v ended with %v, want status %d:\n%s", args, err, status, printed)
	}
	for _, part := range mentions {
		expect.Contains(t, "the output", strings.Join(strings.Fields(string(printed)), " "), part)
	}
}
