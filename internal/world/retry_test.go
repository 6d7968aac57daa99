package world_test

import (
	"path/filepath"
	"sync/atomic"
	"syscall"
	"testing"

	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

// failReads fails the opening of a folder's files, and counts the attempts.
func failReads(disk *savetest.Disk, folder string) *atomic.Int32 {
	var attempts atomic.Int32
	disk.Intercept(func(op savetest.Op) error {
		if op.Action != savetest.Open || filepath.Base(filepath.Dir(op.Path)) != folder {
			return nil
		}
		attempts.Add(1)
		return syscall.EMFILE
	})
	return &attempts
}

func TestAPassingErrorIsTriedAgainAndIsNoDamage(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	env.Command("setblock 1000 3 1000 gold_block")
	env.Restart()
	a := env.Join("A", onTheGround)
	env.Command("give A diamond 64")

	attempts := failReads(env.Disk, "region")
	env.Command("tp A 1000.5 4 1000.5")
	env.Command("tick step 200")
	if attempts.Load() < 9*5 || attempts.Load() > 9*15 {
		t.Errorf("nine chunks were tried %d times in 200 ticks", attempts.Load())
	}
	checkMentions(t, env.Command("setblock 1000 3 1000 stone"), "cannot be read")
	checkMentions(t, env.Command("fill 1000 3 1000 1001 3 1000 stone"), "cannot be read")
	a.Send(&packet.Dig{Status: packet.DropStack})
	env.Tick()

	env.Disk.Intercept(nil)
	env.Ticks(41)
	a.Settle()
	checkMentions(t, env.Command("clear A diamond -1 0"), "64")
	expect.Equal(t, "the reply", env.Command("fill 1000 3 1000 1001 3 1000 diamond_block 0 replace gold_block"), "1 blocks filled")
	expect.Equal(t, "the reply", env.Command("save-all flush"), "Saved the world")
	expect.Equal(t, "the block", onDisk(t, env.Config.WorldDir(), geom.BlockPos{X: 1000, Y: 3, Z: 1000}), diamond)
	expect.Equal(t, "warnings", env.Logs.FilterMessageSnippet("fails to give a chunk").Len(), 1)
	expect.Equal(t, "verdicts of damage", logged(env, "stand-in"), "")
}

func TestARespawnWaitsForItsGround(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	env.Join("A", onTheGround)
	env.Command("setblock 1000 4 1000 stone")
	env.Command("spawnpoint A 1000 5 1000")
	env.Restart()
	a := env.Join("A", onTheGround)

	failReads(env.Disk, "region")
	env.Command("kill A")
	a.Send(&packet.Request{Action: packet.RequestRespawn})
	env.Ticks(25)
	expect.Equal(t, "respawns on a failing disk", len(servertest.All[*packet.Respawn](a)), 0)
	env.Disk.Intercept(nil)
	env.Ticks(25)
	expect.Equal(t, "respawns", len(servertest.All[*packet.Respawn](a)), 1)
	expect.Equal(t, "the place", a.Pos.Block(), geom.BlockPos{X: 1000, Y: 5, Z: 1000})
}

func TestALoginOutlastsAPassingError(t *testing.T) {
	t.Parallel()
	env := servertest.Start(t, seeing(2))
	env.Join("A", onTheGround)
	env.Command("give A diamond 64")
	env.Restart()

	var attempts atomic.Int32
	env.Disk.Intercept(func(op savetest.Op) error {
		if op.Action == savetest.Read && filepath.Base(filepath.Dir(op.Path)) == "playerdata" && attempts.Add(1) <= 3 {
			return syscall.EIO
		}
		return nil
	})
	env.Command("tick unfreeze")
	conn, err := watchtest.Join(t.Context(), t, env.Addr(), "A")
	expect.NoError(t, err)
	defer conn.Close()
	checkMentions(t, env.Command("clear A diamond -1 0"), "64")
	if attempts.Load() <= 3 {
		t.Error("no read failed")
	}
}
