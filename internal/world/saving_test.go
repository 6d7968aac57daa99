package world_test

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/Tnze/go-mc/offline"
	"go.uber.org/zap"
	"go.uber.org/zap/zaptest/observer"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/server"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
)

var (
	marked        = geom.BlockPos{X: 3, Y: 10, Z: -3}
	gold, diamond = block.GoldBlock.With(0), block.DiamondBlock.With(0)
)

// console runs a command as if it were typed.
func console(s *server.Server, line string) string {
	var reply strings.Builder
	s.Console(strings.NewReader(line), &reply)
	return strings.TrimSpace(reply.String())
}

func settings(t *testing.T, dir string) config.Config {
	cfg := config.Default()
	cfg.Dir, cfg.World, cfg.Generator, cfg.Listen = t.TempDir(), dir, "flat", "127.0.0.1:0"
	return cfg
}

func TestAFullDiskIsReportedAndLosesNothing(t *testing.T) {
	t.Parallel()
	disk, dir := new(savetest.Disk), t.TempDir()
	core, logs := observer.New(zap.InfoLevel)
	s, err := server.StartOn(disk, settings(t, dir), zap.New(core))
	expect.NoError(t, err)
	defer s.Close()
	console(s, "tick freeze")
	console(s, "setblock 3 10 -3 gold_block")
	expect.Equal(t, "the reply", console(s, "save-all flush"), "Saved the world")
	level := savetest.Dat(t, filepath.Join(dir, "level.dat"))

	disk.FailWrites(syscall.ENOSPC)
	console(s, "setblock 3 10 -3 diamond_block")
	console(s, "tick step 200") // which unloads the chunks that only the command needed
	console(s, "setblock 500 10 500 diamond_block")
	console(s, "tick step 200")
	checkMentions(t, console(s, "save-all flush"), "Saving failed", syscall.ENOSPC.Error())
	expect.Equal(t, "errors in the log", logs.FilterMessageSnippet("cannot save").Len(), 1)
	expect.Equal(t, "the block on the full disk", onDisk(t, dir, marked), gold)
	expect.Equal(t, "level.dat on the full disk", savetest.Dat(t, filepath.Join(dir, "level.dat")), level)

	disk.FailWrites(nil)
	expect.Equal(t, "the reply", console(s, "save-all flush"), "Saved the world")
	expect.Equal(t, "the block", onDisk(t, dir, marked), diamond)
	expect.Equal(t, "the block that was unloaded meanwhile", onDisk(t, dir, geom.BlockPos{X: 500, Y: 10, Z: 500}), diamond)
	expect.Equal(t, "all-clears in the log", logs.FilterMessageSnippet("saving works again").Len(), 1)

	disk.FailWrites(syscall.ENOSPC)
	console(s, "setblock 3 10 -3 stone")
	if err := s.Close(); !errors.Is(err, syscall.ENOSPC) {
		t.Errorf("stopping on a full disk gave %v", err)
	}
	expect.Equal(t, "the block after that", onDisk(t, dir, marked), diamond)
	expect.Equal(t, "open files", disk.OpenFiles(), 0)
}

func TestAutosaveWaitsForSaveOn(t *testing.T) {
	t.Parallel()
	disk, dir := new(savetest.Disk), t.TempDir()
	s, err := server.StartOn(disk, settings(t, dir), zap.NewNop())
	expect.NoError(t, err)
	defer func() { expect.NoError(t, s.Close()) }()
	console(s, "tick freeze")
	expect.Equal(t, "the reply", console(s, "save-off"), "Turned off world auto-saving")
	before := savetest.Files(t, dir)
	console(s, "setblock 3 10 -3 gold_block")
	console(s, "tick step 900")
	expect.Equal(t, "the folder after save-off", savetest.Files(t, dir), before)

	writing := make(chan struct{}, 1)
	disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Write && len(writing) == 0 {
			writing <- struct{}{}
		}
		return nil
	})
	expect.Equal(t, "the reply", console(s, "save-on"), "Turned on world auto-saving")
	select {
	case <-writing:
	case <-time.After(time.Minute):
		t.Fatal("nothing was saved")
	}
	console(s, "save-off") // which waits for the write
	expect.Equal(t, "the autosaved block", onDisk(t, dir, marked), gold)

	console(s, "setblock 3 10 -3 diamond_block")
	console(s, "save-all flush")
	expect.Equal(t, "the block after save-off and save-all flush", onDisk(t, dir, marked), diamond)
}

func TestAChunkComesBackFromMemoryAndFromDisk(t *testing.T) {
	t.Parallel()
	w := open(t, t.TempDir(), "flat")
	sign := tagsAt(t, marked, `{id:Sign,Text1:kept}`)
	w.Load(marked.Chunk())
	w.SetBlock(marked, block.StandingSign.With(0))
	w.SetBlockEntity(marked, world.Stored(sign))
	for _, from := range []string{"memory", "disk"} {
		for range 101 {
			w.Tick()
		}
		expect.Equal(t, "loaded chunks", w.LoadedChunks(), 0)
		if from == "disk" {
			expect.NoError(t, w.commit())
		}
		w.Load(marked.Chunk())
		if be := w.BlockEntity(marked); w.Block(marked) != block.StandingSign.With(0) || be == nil || !nbt.Equal(be.Saved(), sign) {
			t.Errorf("from %s came %v with %v", from, w.Block(marked), be)
		}
	}
}

func TestPendingTicksOutliveUnloading(t *testing.T) {
	t.Parallel()
	w := open(t, t.TempDir(), "flat")
	var ran []int64
	w.Behaviours[block.GoldBlock].ScheduledTick = func(geom.BlockPos, block.State) { ran = append(ran, w.Age) }
	w.Load(marked.Chunk())
	w.SetBlock(marked, gold)
	w.Schedule(marked, block.GoldBlock, 150, 0)
	for range 1000 {
		w.Tick()
	}
	w.Load(marked.Chunk())
	for range 100 {
		w.Tick()
	}
	expect.Equal(t, "the tick, which was 50 away on unloading", ran, []int64{1050})
}

func TestRefusedWorldsAreLeftUntouched(t *testing.T) {
	t.Parallel()
	withTag := func(name string, tag nbt.Tag) string {
		dir := t.TempDir()
		savetest.WriteDat(t, filepath.Join(dir, "level.dat"), nbt.Compound{{Name: "Data", Tag: nbt.Compound{{Name: name, Tag: tag}}}})
		return dir
	}
	running := servertest.Start(t)
	running.Command("save-off")
	for cause, dir := range map[string]string{
		"in use by another server":   running.Config.WorldDir(),
		`Minecraft version "1.12.2"`: withTag("Version", nbt.Compound{{Name: "Name", Tag: nbt.String("1.12.2")}}),
		"McRegion":                   withTag("version", nbt.Int(19132)),
	} {
		before := savetest.Files(t, dir)
		s, err := server.Start(settings(t, dir), zap.NewNop())
		if err == nil {
			t.Fatalf("a world that is %s opened; closing it gave %v", cause, s.Close())
		}
		checkMentions(t, err.Error(), cause, dir)
		expect.Equal(t, "the folder", savetest.Files(t, dir), before)
	}
	expect.Equal(t, "the first server's reply", running.Command("save-all flush"), "Saved the world")
}

func logged(env *servertest.Env, snippet string) (text string) {
	for _, entry := range env.Logs.FilterMessageSnippet(snippet).All() {
		text += fmt.Sprintln(entry.Message, entry.ContextMap())
	}
	return text
}

func TestADamagedChunkIsReportedAndNeverReplaced(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	dir := env.Config.WorldDir()
	env.Command("setblock 3 10 -3 gold_block")
	env.Stop()
	path := filepath.Join(dir, "region", "r.0.-1.mca")
	region, err := os.ReadFile(path)
	expect.NoError(t, err)
	const offset = 2 * 4096 // of its only chunk
	copy(region[offset+20:], "not a zlib stream")
	expect.NoError(t, os.WriteFile(path, region, 0o600))

	env.Restart()
	s := watch(t, env, "A")
	checkMentions(t, logged(env, "cannot read a chunk"), path, "chunk 0, -1", "at byte 8192")
	expect.Equal(t, "the stand-in's ground", s.block(marked.Add(0, -7, 0)), block.Grass.With(0))
	env.Command("setblock 3 10 -3 diamond_block")
	env.Command("setblock 16 4 -3 glowstone") // next door, so it lights the stand-in
	expect.Equal(t, "the reply", env.Command("save-all flush"), "Saved the world")
	env.Stop()

	after, err := os.ReadFile(path)
	expect.NoError(t, err)
	if len(after) <= len(region) || !bytes.Equal(after[offset:offset+4096], region[offset:]) {
		t.Error("the damaged bytes are gone, or the neighbour is not saved")
	}
	save := anvil.OpenRegions(new(savetest.Disk), dir, anvil.ReadOnly, zap.NewNop())
	defer save.Close()
	if _, err := save.ReadChunk(marked.Chunk()); !errors.Is(err, anvil.ErrDamaged) {
		t.Errorf("the chunk now reads with %v", err)
	}
}

func TestADamagedPlayerFileKeepsOnlyItsPlayerOut(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t)
	path := filepath.Join(env.Config.WorldDir(), "playerdata", offline.NameToUUID("A").String()+".dat")
	expect.NoError(t, os.WriteFile(path, []byte("not gzip"), 0o600))
	env.Command("tick unfreeze")
	if _, err := watchtest.Join(t.Context(), t, env.Addr(), "A"); err == nil || !strings.Contains(err.Error(), "cannot be read") {
		t.Errorf("joining gave %v", err)
	}
	env.Command("tick freeze")
	env.Join("B", onTheGround)
	env.Stop()
	checkMentions(t, logged(env, "cannot read a player"), path, "damaged")
	kept, err := os.ReadFile(path)
	expect.NoError(t, err)
	expect.Equal(t, "the file", string(kept), "not gzip")
}
