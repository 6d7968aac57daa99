//go:build unix

package replay_test

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mc47/internal/conform/diff"
	"mc47/internal/conform/lockstep"
	"mc47/internal/conform/replay"
	"mc47/internal/conform/report"
	"mc47/internal/conform/scenes"
	"mc47/internal/expect"
)

// The tests of packages diff and scenes are here, where the test binary can be their servers.

func servers(t *testing.T, flags string) lockstep.Fresh {
	o := options(t, flags)
	runner, err := replay.NewRunner(o)
	expect.NoError(t, err)
	return runner.Servers(o.Command)
}

func fightScene() diff.Scene {
	all := diff.Scenes(1)
	return all[slices.IndexFunc(all, func(s diff.Scene) bool { return s.Name() == "fights/1" })]
}

func TestDiffFindsNothingBetweenEqualServers(t *testing.T) {
	t.Parallel()
	pair := diff.Pair{Reference: servers(t, "--seed 1"), Server: servers(t, "--seed 2")}
	for _, scene := range diff.Scenes(1) {
		result, err := pair.Judge(t.Context(), scene, t.TempDir())
		expect.NoError(t, err)
		if result.Status != report.Passed {
			t.Errorf("got %+v", result)
		}
	}
}

func TestDiffShrinksADifferenceToATrace(t *testing.T) {
	t.Parallel()
	folder := t.TempDir()
	pair := diff.Pair{Reference: servers(t, ""), Server: servers(t, "--pvp=false")}
	result, err := pair.Judge(t.Context(), fightScene(), folder)
	expect.NoError(t, err)
	if result.Status != report.Failed || !strings.Contains(result.Detail[len(result.Detail)-1], " to 1 packets") {
		t.Fatalf("one attack shows the difference, but got %+v", result)
	}
	file := filepath.Join(folder, "fights", "1.jsonl")
	onReference, onServer := run(t.Context(), t, options(t, ""), file), run(t.Context(), t, options(t, "--pvp=false"), file)
	if onReference.Passed != 1 || onServer.Failed != 1 {
		t.Errorf("the trace gave %+v on the reference, and %+v on the server", onReference, onServer)
	}
}

func TestDiffDoesNotReportWhatTheReferenceLeavesToChance(t *testing.T) {
	t.Parallel()
	usual, peaceful := servers(t, ""), servers(t, "--pvp=false")
	next := usual
	fickle := func(ctx context.Context, use func(*lockstep.Session)) ([]string, error) {
		this := next
		next = peaceful
		return this(ctx, use)
	}
	folder := t.TempDir()
	result, err := diff.Pair{Reference: fickle, Server: peaceful}.Judge(t.Context(), fightScene(), folder)
	expect.NoError(t, err)
	written, err := os.ReadDir(folder)
	expect.NoError(t, err)
	if result.Status != report.Skipped || len(written) > 0 {
		t.Errorf("got %+v, and the files %v", result, written)
	}
}

func TestScenesPassAndFail(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		scene, flags string
		status       report.Status
		shows        string
	}{
		{"bosses/dragon-death", "", report.Passed, "ok  experience: 12000 (vanilla 12000)"},
		{"monsters/senses", "--gamemode creative", report.Failed, "OUT shots at a player standing: 0 (vanilla 14 to 41)"},
	} {
		all := scenes.All()
		scene := all[slices.IndexFunc(all, func(s scenes.Scene) bool { return s.Name == c.scene })]
		result, err := scene.Judge(t.Context(), servers(t, c.flags))
		expect.NoError(t, err)
		if result.Status != c.status || !slices.Contains(result.Detail, c.shows) {
			t.Errorf("got %+v", result)
		}
	}
}
