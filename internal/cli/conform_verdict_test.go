package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/expect"
)

func TestExportedFilesAreJudgedWithExpectedFailures(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "kit")
	conform := func(status int, says string, args ...string) {
		t.Helper()
		var output strings.Builder
		expect.Equal(t, strings.Join(args, " "), Run(t.Context(), append([]string{"conform"}, args...), &output, &output), status)
		expect.Contains(t, "the output", output.String(), says)
	}
	conform(0, "Wrote ", "export", dir)
	conform(2, "not a new or empty folder", "export", dir)
	conform(2, `"nothing" matches no rule`, "traces", "--server", "exit", filepath.Join(dir, "traces", "combat", "fist.jsonl"), "--only", "nothing")
	packets, err := os.ReadFile(filepath.Join(dir, "packets.jsonl"))
	expect.NoError(t, err)
	expect.Equal(t, "the packets", strings.Count(string(packets), "\n"), 2132)

	walk, doors := filepath.Join(dir, "client", "walk.jsonl"), filepath.Join(dir, "client", "doors.jsonl")
	capture, err := os.ReadFile(doors)
	expect.NoError(t, err)
	expect.NoError(t, os.WriteFile(doors, []byte(strings.ReplaceAll(string(capture), "256.5979999899864", "256.5980000899864")), 0o600))
	known := filepath.Join(dir, "known.txt")
	expect.NoError(t, os.WriteFile(known, []byte("\ufeffdoors # rounding\r\n"), 0o600))
	conform(1, "[differs] expected 113 ticks", "physics", walk, doors)
	conform(0, "1 passed, 0 failed", "physics", walk, doors, "--skip", "do*")
	conform(0, "2 passed", "physics", walk, doors, "--tolerance", "1e-6")
	conform(0, "1 known to fail", "physics", walk, doors, "--expected-failures", known)
	conform(1, "listed among the expected ones", "physics", walk, doors, "--expected-failures", known, "--tolerance", "1e-6")
	conform(2, `the expected failure "doors" is no rule`, "physics", walk, "--expected-failures", known)
	conform(2, "from 0 to 1 block", "client", "--tolerance", "NaN")
	conform(2, "movement or survival", "client", "--scene", "all")
}
