package cli

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/Tnze/go-mc/offline"
	"github.com/google/uuid"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
)

func firstHotbarCount(p *servertest.Player) int {
	return int(servertest.All[*packet.WindowItems](p)[0].Items[36].Count)
}

func singlePlayerSave(t *testing.T) (dir string) {
	dir = t.TempDir()
	owner, err := nbt.Parse(`{Pos:[7.5d,4.0d,-3.5d],Inventory:[{Slot:0b,id:"minecraft:diamond",Count:9b}]}`)
	expect.NoError(t, err)
	savetest.Edit(t, dir, func(level *anvil.Level) { level.Player = owner })
	return dir
}

func TestWorldClaim(t *testing.T) {
	runWorld(t, []string{"claim", "--world", flatWorld(t, "0"), "Ann"}, exitFailed, "holds no player")

	dir := singlePlayerSave(t)
	env := servertest.Start(t, func(c *config.Config) { c.World = dir })
	ann, bob := env.Connect("Ann"), env.Connect("Bob")
	if ann.Pos != (geom.Vec{X: 7.5, Y: 4, Z: -3.5}) || ann.Pos == bob.Pos {
		t.Errorf("Ann, who came first, is at %v, and Bob at %v", ann.Pos, bob.Pos)
	}
	env.Command("clear Ann diamond -1 2")
	env.Command("save-off")
	checkUntouched(t, dir, func() { runWorld(t, []string{"claim", "--world", dir, "Bob"}, exitFailed, "in use") })
	env.Stop()

	file := "playerdata/" + offline.NameToUUID("Bob").String() + ".dat"
	earlier := savetest.Files(t, dir)[file]
	runWorld(t, []string{"claim", "--world", dir, "Bob"}, exitOK, ".dat.replaced-1")
	if earlier == "" || savetest.Files(t, dir)[file+".replaced-1"] != earlier {
		t.Error("Bob's earlier file is lost")
	}
	env.Restart()
	ofAnn, ofBob := firstHotbarCount(env.Connect("Ann")), firstHotbarCount(env.Connect("Bob"))
	if ofAnn != 0 || ofBob != 7 {
		t.Errorf("Ann has %d diamonds and Bob %d, want 0 and 7", ofAnn, ofBob)
	}
	env.Stop()

	account := uuid.Max.String()
	runWorld(t, []string{"claim", "--world", dir, "--uuid", account}, exitOK)
	runWorld(t, []string{"claim", "--world", dir, "Cat", "--from", account}, exitOK, "now belongs")
	checkUntouched(t, dir, func() {
		runWorld(t, []string{"claim", "--world", dir, "Ann", "--from", account}, exitFailed, account+".dat")
		runWorld(t, []string{"claim", "--world", dir, "Ann", "--from", ""}, exitFailed, "is not a UUID")
	})
	env.Restart()
	if firstHotbarCount(env.Connect("Cat")) != 7 {
		t.Error("Cat lacks the diamonds")
	}
}

func TestASaveKeepsItsOwnDifficultyAndGameMode(t *testing.T) {
	dir := t.TempDir()
	savetest.Edit(t, dir, func(level *anvil.Level) { level.Difficulty, level.GameType = 0, 1 })
	env := servertest.Start(t, func(c *config.Config) { c.World = dir })
	want := func(name string, difficulty, mode uint8) {
		t.Helper()
		got := servertest.One[*packet.JoinGame](env.Connect(name))
		if got.Difficulty != difficulty || got.Gamemode != mode {
			t.Errorf("%s got difficulty %d and mode %d, want %d and %d", name, got.Difficulty, got.Gamemode, difficulty, mode)
		}
	}
	want("Unnamed", 0, 1)
	env.Restart(func(c *config.Config) { c.Named = map[string]bool{"difficulty": true, "gamemode": true} })
	want("NamedDefaults", 1, 0)
	env.Restart(func(c *config.Config) { c.Named = nil })
	want("UnnamedAgain", 0, 1)
	env.Command("difficulty hard")
	env.Restart()
	want("Commanded", 3, 1)
}

func TestANewWorldTakesItsPreset(t *testing.T) {
	dir := t.TempDir()
	runWorld(t, []string{"pregen", "--world", dir, "--radius", "0", "--generator", "flat", "--generator-settings", "2;7,9x12;2"}, exitOK)
	runWorld(t, []string{"pregen", "--world", dir, "--radius", "1", "--generator", "flat", "--generator-settings", ";0"}, exitOK)
	if savetest.Block(t, savetest.Chunks(t, dir)[geom.ChunkPos{X: 1}], geom.BlockPos{X: 16, Y: 9}) != block.Sand.With(0) {
		t.Error("the world does not go on with its own sand")
	}
}

func TestAWrongPathMakesNoWorld(t *testing.T) {
	saves := t.TempDir()
	savetest.Edit(t, filepath.Join(saves, "Home"), nil)
	for path, cause := range map[string]string{".": "Home", "Hmoe": "did you mean", "lost/Home": "no folder"} {
		runWorld(t, []string{"pregen", "--radius", "0", "--world", filepath.Join(saves, path)}, exitFailed, cause)
	}
	entries, err := os.ReadDir(saves)
	if err != nil || len(entries) != 1 {
		t.Errorf("the saves' folder holds %v (%v)", entries, err)
	}
}
