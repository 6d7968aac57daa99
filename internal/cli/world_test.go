package cli

import (
	"image/png"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/uuid"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

// runWorld runs mc47 world, and requires an exit status and some text in its output.
func runWorld(t *testing.T, line []string, status int, mentions ...string) {
	t.Helper()
	var printed strings.Builder
	if got := Run(t.Context(), append([]string{"world"}, line...), &printed, &printed); got != status {
		t.Fatalf("%v ended with %d, want %d:\n%s", line, got, status, &printed)
	}
	for _, part := range mentions {
		if !strings.Contains(strings.Join(strings.Fields(printed.String()), " "), part) {
			t.Errorf("%v does not mention %q:\n%s", line, part, &printed)
		}
	}
}

func checkUntouched(t *testing.T, dir string, during func()) {
	t.Helper()
	before := savetest.Files(t, dir)
	during()
	if !maps.Equal(before, savetest.Files(t, dir)) {
		t.Errorf("%s has changed", dir)
	}
}

func flatWorld(t *testing.T, radius string) (dir string) {
	dir = t.TempDir()
	runWorld(t, []string{"pregen", "--world", dir, "--generator", "flat", "--radius", radius}, exitOK)
	return dir
}

func TestWorldCheckCountsWhatVanillaSaved(t *testing.T) {
	dir := savetest.Unpack(t, savetest.Survival189)
	checkUntouched(t, dir, func() {
		runWorld(t, []string{"check", "--world", dir}, exitOK,
			"seed 20151209", "Chunks 361", "x -144 to 159, z -64 to 239", "46 Sheep", "Block entities 18", "Pending ticks 15", "Players 1", "Damage none")
	})
}

func TestWorldCheckListsEachFault(t *testing.T) {
	dir := flatWorld(t, "1")
	player := filepath.Join("playerdata", uuid.Max.String()+".dat")
	region, err := os.ReadFile(filepath.Join(dir, "region", "r.-1.-1.mca"))
	expect.NoError(t, err)
	for name, contents := range map[string]string{
		"level.dat": "broken", player: "broken", "region/r.7.7.mca": "short", "region/r.8.8.mca": "short", "region/r.-1.-1.mca": string(region[:8200]),
	} {
		expect.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(contents), 0o600))
	}
	checkUntouched(t, dir, func() {
		runWorld(t, []string{"check", "--world", dir}, exitFailed,
			"Chunks 8", "level.dat: damaged", player, "r.7.7.mca", "r.8.8.mca", "chunk -1, -1", "at byte 8192", "faults: 5")
		runWorld(t, []string{"map", "--world", dir, "-o", filepath.Join(t.TempDir(), "m.png")}, exitOK, "faults: 3")
	})
}

func TestWorldCommandsRefuseBadInputAndCreateNothing(t *testing.T) {
	dir := t.TempDir()
	for line, cause := range map[string]string{
		"check": "level.dat", "map -o m.png": "level.dat", "claim A": "level.dat",
		"map -o level.dat": ".png", "map": "output", "pregen": "radius", "pregen --radius -1": "0 to 5000",
		"pregen --radius 1 --generator hilly": "hilly", "check --listen :1": "unknown flag",
		"claim": "name a player", "claim --uuid 7": "not a UUID", "claim ANameThatIsFarTooLong": "1 to 16",
	} {
		checkUntouched(t, dir, func() { runWorld(t, append(strings.Fields(line), "--dir", dir), exitFailed, cause) })
	}
}

func TestWorldPregenAddsOnlyWhatIsMissing(t *testing.T) {
	dir := t.TempDir()
	world := filepath.Join(dir, "world")
	expect.NoError(t, os.WriteFile(filepath.Join(dir, "config.yaml"), []byte("seed: 5\n"), 0o600))
	runWorld(t, []string{"pregen", "--dir", dir, "--radius", "1"}, exitOK, "Generated 9 of the 9", "seed 5")
	first := savetest.Chunks(t, world)
	runWorld(t, []string{"pregen", "--dir", dir, "--radius", "2", "--seed", "6"}, exitOK, "Generated 16 of the 25", "seed 5")
	runWorld(t, []string{"check", "--dir", dir}, exitOK, "Chunks 25 (0 not lit")

	atOnce := t.TempDir()
	runWorld(t, []string{"pregen", "--world", atOnce, "--radius", "2", "--seed", "5"}, exitOK)
	want := savetest.Chunks(t, atOnce)
	for pos, tags := range savetest.Chunks(t, world) {
		if string(tags) != string(want[pos]) || first[pos] != nil && string(tags) != string(first[pos]) {
			t.Errorf("chunk %v depends on how it was made", pos)
		}
	}
	runWorld(t, []string{"check", "--world", flatWorld(t, "17")}, exitOK, "Chunks 1225 (0 not lit") // in four tiles
}

func TestWorldMapDrawsWhatIsOnTop(t *testing.T) {
	dir, output := flatWorld(t, "1"), filepath.Join(t.TempDir(), "map.png")
	env := servertest.Start(t, func(c *config.Config) { c.World = dir })
	env.Command("fill 1 4 1 5 4 5 gold_block")
	env.Command("setblock 3 9 3 glass")
	env.Command("setblock 9 3 9 water")
	env.Command("setblock 1000000 4 1000000 stone")
	env.Stop()
	runWorld(t, []string{"map", "--world", dir, "-o", output}, exitOK, "3907 by 3907 pixels at 1:256")

	runWorld(t, []string{"map", "--world", dir, "-o", output, "--radius", "5"}, exitOK, "48 by 48 pixels at 1:1")
	file, err := os.Open(output)
	expect.NoError(t, err)
	defer file.Close()
	picture, err := png.Decode(file)
	expect.NoError(t, err)
	at := func(x, z int) (r, g, b uint32) {
		r, g, b, _ = picture.At(16+x, 16+z).RGBA()
		return r, g, b
	}
	grassR, grassG, grassB := at(-5, -5)
	goldR, goldG, goldB := at(3, 3)
	waterR, _, waterB := at(9, 9)
	_, shadowG, _ := at(6, 3)
	if grassG <= max(grassR, grassB) || min(goldR, goldG) < 2*goldB || waterB < 2*waterR || shadowG >= grassG {
		t.Error("the grass is not green, the gold not yellow, the water not blue, or the gold casts no shade")
	}
}
