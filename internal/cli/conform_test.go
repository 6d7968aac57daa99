package cli

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"mc47/internal/conform/report"
)

func TestConformCannotRunExitsWithTwo(t *testing.T) {
	dir := t.TempDir()
	broken := filepath.Join(dir, "broken.jsonl")
	const content = "{\"compare\":[]}\nnonsense\n"
	if err := os.WriteFile(broken, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	for cause, args := range map[string][]string{
		"needs a part":       {},
		"unknown command":    {"sever"},
		"unknown flag":       {"server", "--fast"},
		"takes one address":  {"server"},
		"is not HOST:PORT":   {"server", "localhost"},
		`"server" not set`:   {"traces"},
		"broken.jsonl:2":     {"traces", "--server", "exit", broken},
		"before it accepted": {"traces", "--server", "exit"},
		"looks like a trace": {"traces", "--server", "exit", "--json", broken},
		"--junit":            {"traces", "--server", "exit", "--junit", filepath.Join(dir, "absent", "out.xml")},
	} {
		var stderr strings.Builder
		status := Run(t.Context(), append([]string{"conform"}, args...), io.Discard, &stderr)
		if message := stderr.String(); status != exitCouldNotRun || !strings.Contains(message, cause) || strings.Count(message, "\n") != 1 {
			t.Errorf("%v: want status 2 and one line that says %q, got %d and %q", args, cause, status, message)
		}
	}
	if kept, _ := os.ReadFile(broken); string(kept) != content {
		t.Errorf("the trace became %q", kept)
	}
}

func TestConformPartGivesTheVerdictAndTheFiles(t *testing.T) {
	passed, failed, skipped := report.Check("a", true, "1", "1"), report.Check("b", false, "1", "2"), report.Skip("c", "no ground")
	for _, c := range []struct {
		results     []report.Result
		stopped     error
		want        error
		json, junit string
	}{
		{[]report.Result{passed, skipped}, nil, nil, `"passed": 1`, `skipped="1"`},
		{[]report.Result{passed, failed}, nil, errRuleBroken, `"failed": 1`, `failures="1"`},
		{[]report.Result{skipped}, nil, report.ErrNothingJudged, `"error": "no rule`, `errors="1"`},
		{[]report.Result{passed}, io.EOF, io.EOF, `"error": "EOF"`, `errors="1"`},
	} {
		conform := conformCommand()
		conform.AddCommand(conformPart(&cobra.Command{Use: "sample"}, func(_ context.Context, _ []string, results *report.Report) error {
			for _, result := range c.results {
				results.Add(result)
			}
			return c.stopped
		}))
		jsonFile, junitFile := filepath.Join(t.TempDir(), "out.json"), filepath.Join(t.TempDir(), "out.xml")
		conform.SetArgs([]string{"sample", "--json", jsonFile, "--junit", junitFile})
		conform.SetOut(io.Discard)
		conform.SetErr(io.Discard)
		if err := conform.Execute(); !errors.Is(err, c.want) && (err == nil || c.want == nil || err.Error() != c.want.Error()) {
			t.Errorf("%+v ended in %v, want %v", c.results, err, c.want)
		}
		for file, want := range map[string]string{jsonFile: c.json, junitFile: c.junit} {
			if text, _ := os.ReadFile(file); !strings.Contains(string(text), want) {
				t.Errorf("%+v: want %s in\n%s", c.results, want, text)
			}
		}
	}
}
