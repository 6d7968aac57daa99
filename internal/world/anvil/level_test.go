package anvil_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/world/anvil"
)

const oldLevel = `{Mod:{a:1},Data:{Time:500,SpawnX:3s,version:19133,GameRules:{own:x,odd:1b,doFireTick:"false"},` +
	`Player:{XpLevel:7},hardcore:1b,LevelName:old}}`

func (w *world) level() anvil.Level {
	w.t.Helper()
	level, err := anvil.ReadLevel(w.disk, filepath.Join(w.dir, "level.dat"))
	expect.NoError(w.t, err)
	return level
}

func (w *world) writeLevel(level anvil.Level) {
	w.t.Helper()
	data, err := anvil.PackDat(level.Encode())
	expect.NoError(w.t, err)
	put(w.t, w.dir, "level.dat", data)
}

func (w *world) levelTags() []byte { return savetest.Dat(w.t, filepath.Join(w.dir, "level.dat")) }

func TestAnOldLevelGetsDefaultsAndKeepsItsTags(t *testing.T) {
	dir := t.TempDir()
	put(t, dir, "level.dat", append(datFile(t, oldLevel), "stray bytes"...))
	w := open(t, dir)
	level := w.level()
	if level.DayTime != 500 || level.Spawn.X != 3 || level.Difficulty != anvil.NoDifficulty || level.Border.Size != 6e7 ||
		level.Generator != "default" || !level.Player.Has("XpLevel") {
		t.Errorf("read %+v", level)
	}
	if speed, _ := level.Rules.Get("randomTickSpeed"); speed != "3" || len(level.Rules) != 16 ||
		level.Rules[1] != (anvil.Rule{Name: "doFireTick", Value: "false"}) {
		t.Errorf("rules %v", level.Rules)
	}
	w.writeLevel(level)
	if !bytes.Equal(w.levelTags(), encoded(t, parse(t, oldLevel))) {
		t.Error("saving changed the tags")
	}

	level.Time, level.Weather.Raining, level.Player = 600, true, nil
	level.Rules.Set("own", "y")
	w.writeLevel(level)
	want := strings.NewReplacer("Time:500", "Time:600l", "own:x", "own:y", "Player:{XpLevel:7},", "",
		"old}", "old,raining:1b,DayTime:500l}").Replace(oldLevel)
	if got := w.levelTags(); !bytes.Equal(got, encoded(t, parse(t, want))) {
		t.Errorf("saved %v", savetest.Tree(t, got))
	}
}

func TestEveryFieldOfALevelIsSaved(t *testing.T) {
	level := anvil.NewLevel("Wörld 😀", -1<<63)
	level.Generator, level.GeneratorOptions = "flat", "3;minecraft:bedrock;1;"
	level.Spawn, level.Time, level.DayTime, level.LastPlayed = geom.BlockPos{X: -1, Y: 2, Z: 3}, 1<<40, 5, 6
	level.GameType, level.Difficulty, level.Player = 1, 3, parse(t, `{XpLevel:7}`)
	level.Weather = anvil.Weather{Raining: true, Thundering: true, RainTime: 7, ThunderTime: 8, ClearTime: 9}
	level.Border = anvil.Border{
		CentreX: 0.5, CentreZ: -1.5, Size: 10, TargetSize: 11, MillisToTarget: 12,
		SafeZone: 13, DamagePerBlock: 14, WarningBlocks: 16, WarningTime: 17,
	}
	level.Rules.Set("keepInventory", "true")
	level.Rules.Set("own", "x")
	w := newWorld(t)
	w.writeLevel(level)
	diff := cmp.Diff(level, w.level(), cmpopts.IgnoreUnexported(level))
	if diff != "" {
		t.Error(diff)
	}
}
