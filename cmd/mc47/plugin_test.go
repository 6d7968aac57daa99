package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"mc47/internal/expect"
)

func TestAModuleOutsideTheCheckoutByTheManual(t *testing.T) {
	if testing.Short() {
		t.Skip("it links the server twice more")
	}
	t.Parallel()
	page, err := os.ReadFile("../../docs/plugins.md")
	expect.NoError(t, err)
	source, err := filepath.Abs("../..")
	expect.NoError(t, err)
	text := strings.ReplaceAll(string(page), "\r\n", "\n")
	blocks := regexp.MustCompile("(?s)## In Go.*?```sh\n(.*?)```.*?```go\n(.*?)```").FindStringSubmatch(text)
	if blocks == nil {
		t.Fatal("the manual has no steps for Go")
	}

	dir, inReality := t.TempDir(), strings.NewReplacer("/path/to/mc47", source, "mc47", builtBinary(t))
	var printed []byte
	for step := range strings.Lines(blocks[1]) {
		words := strings.Fields(step)
		if words[0] == "cd" {
			dir = filepath.Join(dir, words[1])
			continue
		}
		for i := range words {
			words[i] = inReality.Replace(words[i])
		}
		cmd := exec.CommandContext(t.Context(), words[0], words[1:]...)
		cmd.Dir, cmd.Stdin = dir, strings.NewReader("hello\nstop\n")
		cmd.Env = append(cmd.Environ(), "GOPROXY=off", "MC47_LISTEN=127.0.0.1:0", "MC47_GENERATOR=flat")
		printed, err = cmd.CombinedOutput()
		if err != nil {
			t.Fatalf("%s: %v\n%s", step, err, printed)
		}
	}
	expect.Contains(t, "the console", string(printed), "Hello, console!")
	written, err := os.ReadFile(filepath.Join(dir, "main.go"))
	expect.NoError(t, err)
	expect.Contains(t, "main.go", strings.ReplaceAll(string(written), "\r\n", "\n"), blocks[2])
}
