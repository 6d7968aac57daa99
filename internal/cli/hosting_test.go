package cli

import (
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestVersionNamesTheGameAndTheSystem(t *testing.T) {
	var out strings.Builder
	code := Run(t.Context(), []string{"version"}, &out, io.Discard)
	if want := regexp.MustCompile(`^mc47 \S+ for Minecraft 1\.8\.9 \(protocol 47\), go.+ \w+/\w+\n$`); code != exitOK || !want.MatchString(out.String()) {
		t.Errorf("got exit status %d and %q", code, out.String())
	}
}

func TestAFolderThatCannotBeWrittenIsOneLine(t *testing.T) {
	// A file in the way stops root too, which permissions do not.
	dir := t.TempDir()
	blocked := filepath.Join(dir, "world")
	if err := os.WriteFile(blocked, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	for name, args := range map[string][]string{
		"init":             {"init", "--dir", blocked},
		"serve":            {"serve", "--listen", "127.0.0.1:0", "--dir", dir},
		"serve, elsewhere": {"serve", "--listen", "127.0.0.1:0", "--dir", t.TempDir(), "--world", filepath.Join(blocked, "sub")},
	} {
		var stderr strings.Builder
		code := Run(t.Context(), args, io.Discard, &stderr)
		if said := stderr.String(); code != exitFailed || strings.Count(said, "\n") != 1 || !strings.Contains(said, blocked) {
			t.Errorf("%s: want exit status 1 and one line that names the folder, got %d and %q", name, code, said)
		}
	}
}
