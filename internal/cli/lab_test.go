package cli

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runLab(t *testing.T, args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = Run(t.Context(), append([]string{"lab"}, args...), &out, &errs)
	return status, out.String(), errs.String()
}

func TestLabPrintsTheExample(t *testing.T) {
	const want = `
  tick  predicted    server      wire  displayed  received
  1      0.200000  0.200000  0.000000   0.000000
  2      0.400000  0.400000  0.000000   0.000000
  3      0.600000  0.600000  0.000000   0.000000
  4      0.800000  0.800000  0.375000   0.125000       +12
  5      0.800000  0.800000  0.375000   0.250000
  6      0.800000  0.800000  0.781250   0.427083       +13
  7      0.800000  0.800000  0.781250   0.604167
  8      0.800000  0.800000  0.781250   0.781250
`
	if status, stdout, stderr := runLab(t); status != exitOK || !strings.Contains(stdout, want) {
		t.Errorf("status %d with %s%s", status, stdout, stderr)
	}
}

func TestLabPlotsInOneFileAndLeavesNoOther(t *testing.T) {
	dir := t.TempDir()
	t.Setenv("TMPDIR", dir)
	path := filepath.Join(dir, "lab.html")
	if status, _, stderr := runLab(t, "--course", "dodge", "--jitter", "100ms", "--stall", "200ms", "-o", path); status != exitOK {
		t.Fatal(stderr)
	}
	data, err := os.ReadFile(path)
	if files, _ := os.ReadDir(dir); err != nil || len(files) != 1 {
		t.Fatalf("it left %v, %v", files, err)
	}
	// ZgotmplZ stands where a template refused a value.
	for part, want := range map[string]int{"<svg": 6, "<polyline": 22, "<table": 2, "NaN": 0, "ZgotmplZ": 0, "<script": 0, "://": 0} {
		if got := strings.Count(string(data), part); got != want {
			t.Errorf("the page has %s %d times, want %d", part, got, want)
		}
	}
}

func TestLabRefusesBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"--course waltz":     `course must be dodge|sprint|steady|steps, not "waltz"`,
		"--ticks 1":          "ticks must be from 5 to 2000, not 1",
		"--latency 70ms":     "in whole ticks of 50ms, not 70ms",
		"--latency 100":      "missing unit",
		"--jitter -50ms":     "jitter must be from 0s",
		"--stall 1h":         "stall must be from 0s to 2s",
		"--stall-every 0s":   "stall-every must be from 500ms",
		"dodge":              `"dodge" is not a flag`,
		"-o absent/lab.html": "cannot write the plot: open absent/lab.html",
	} {
		status, stdout, stderr := runLab(t, strings.Fields(line)...)
		if status != exitFailed || stdout != "" || !strings.Contains(stderr, want) {
			t.Errorf("%s: status %d with %q and %q; want a failure that says %q", line, status, stdout, stderr, want)
		}
	}
}
