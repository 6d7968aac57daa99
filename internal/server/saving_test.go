package server_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

var goldAt = geom.BlockPos{X: 3, Y: 10, Z: 3}

func checkGoldIsSaved(t *testing.T, env *servertest.Env, want bool) {
	t.Helper()
	tags, stored := savetest.Chunks(t, env.Config.WorldDir())[goldAt.Chunk()]
	expect.Equal(t, "the gold is saved", stored && savetest.Block(t, tags, goldAt) == block.GoldBlock.With(0), want)
}

// takeServer makes the test responsible for how the server ends.
func takeServer(env *servertest.Env) *server.Server {
	s := env.Server
	env.Server = nil
	return s
}

func TestAFailureToSaveIsToldAndFailsTheHealthCheck(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	operator, guest := env.Connect("A"), env.Connect("B")
	env.Command("op A")
	wantTold := func(ticks int, part string, health int) {
		t.Helper()
		env.Command("tick step %d", ticks-1)
		env.Tick()
		expect.Equal(t, "times that the operator is told", strings.Count(fmt.Sprint(operator.Messages()), part), 1)
		expect.Equal(t, "times that the guest is told", strings.Count(fmt.Sprint(guest.Messages()), part), 0)
		status, _ := env.GetPage("/healthz")
		expect.Equal(t, "the health", status, health)
	}
	env.Disk.FailWrites(syscall.ENOSPC)
	expect.Contains(t, "the reply", env.Command("save-all"), "Saving failed")
	wantTold(2, syscall.ENOSPC.Error(), http.StatusServiceUnavailable)
	wantTold(6000, syscall.ENOSPC.Error(), http.StatusServiceUnavailable)
	expect.Equal(t, "warnings", env.Logs.FilterMessageSnippet("until saving works again").Len(), 2)

	env.Disk.FailWrites(nil)
	env.Command("save-all")
	wantTold(2, "Saving works again", http.StatusOK)

	env.Command("save-off")
	wantTold(6001, "Saving is still off", http.StatusOK)
	wantTold(6000, "Saving is still off", http.StatusOK)
	expect.Equal(t, "warnings", env.Logs.FilterMessageSnippet("until save-on").Len(), 3)
}

func TestStopWaitsForRoomUntilTheHostInsists(t *testing.T) {
	for _, insists := range []bool{false, true} {
		env := servertest.Start(t)
		env.Command("setblock 3 10 3 gold_block")
		env.Disk.FailWrites(syscall.ENOSPC)
		s := takeServer(env)
		s.Stop()
		s.Stop() // signals may come in pairs, before the host knows anything
		env.AwaitLog("waits and keeps trying")
		if insists {
			s.Console(strings.NewReader("stop\n"), io.Discard)
		} else {
			env.Disk.FailWrites(nil)
		}
		expect.Equal(t, "it ends with the disk's error", errors.Is(s.Wait(), syscall.ENOSPC), insists)
		checkGoldIsSaved(t, env, !insists)
	}
}

func TestAServerThatCanNeverSaveAgainStops(t *testing.T) {
	env := servertest.StartParallel(t)
	expect.NoError(t, os.WriteFile(filepath.Join(env.Config.WorldDir(), save.SessionFile), []byte("stranger"), 0o600))
	s := takeServer(env)
	s.Between((*play.Game).Commit)
	expect.Equal(t, "it ends because the world is in use", errors.Is(s.Wait(), save.ErrLocked), true)
}

func TestAPanicInAWorkerSavesTheWorld(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("setblock 3 10 3 gold_block")
	s := takeServer(env)
	s.Between(func(g *play.Game) { g.Home().World.Jobs.Go(func() { panic("a bug") }, func() {}) })
	s.Console(strings.NewReader("tick step\n"), io.Discard)
	expect.Contains(t, "the error", fmt.Sprint(s.Wait()), "a worker failed: a bug")
	checkGoldIsSaved(t, env, true)
}

func TestASaveHasWhatIsOnTheCursorAndInGrids(t *testing.T) {
	diamonds := item.Stack{ID: item.Diamond, Count: 64}
	for _, station := range []string{"own", "crafting_table", "anvil", "enchanting_table"} {
		for _, full := range []bool{false, true} {
			env := servertest.Start(t)
			a := env.Join("A", geom.Vec{X: 0.5, Y: 4, Z: 0.5})
			env.Command("give A diamond 64")
			env.Command("give A diamond 64")
			env.Ticks(3)
			window, hotbar, input := uint8(0), int16(36), int16(1)
			if station != "own" {
				env.Command("setblock 1 4 0 %s", station)
				a.Send(&packet.Place{Pos: geom.BlockPos{X: 1, Y: 4}, Face: 1, Item: diamonds})
				env.Tick()
				window, hotbar = 1, int16(len(servertest.One[*packet.WindowItems](a).Items)-9)
			}
			if station == "enchanting_table" { // which takes one, so the rest stays on the cursor
				input = 0
				a.Send(&packet.Click{Window: window, Slot: hotbar, Item: diamonds}, &packet.Click{Window: window, Slot: input})
			} else {
				a.Send(&packet.Click{Window: window, Slot: hotbar, Item: diamonds}, &packet.Click{Window: window, Slot: input},
					&packet.Click{Window: window, Slot: hotbar + 1, Item: diamonds})
			}
			env.Tick()
			expect.Equal(t, "the clicks are accepted", servertest.All[*packet.ServerTransaction](a)[1].Accepted, true)
			for i := 0; full && i < 36; i++ {
				env.Command("give A stone 64")
			}
			env.Command("save-all flush")
			killed := t.TempDir()
			expect.NoError(t, os.CopyFS(killed, os.DirFS(env.Config.WorldDir())))

			env.Config.World = killed
			env.Restart()
			env.Connect("A")
			env.Restart() // what found no room has to last
			env.Connect("A")
			env.Command("clear A stone")
			env.Tick()
			expect.Contains(t, fmt.Sprintf("diamonds after %s, full %t", station, full), env.Command("clear A diamond -1 0"), "128")
		}
	}
}

func TestAListThatCannotBeSavedCountsLikeTheWorld(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	obstacle := filepath.Join(env.Config.Dir, "ops.json.tmp")
	expect.NoError(t, os.MkdirAll(filepath.Join(obstacle, "full"), 0o750))
	a := env.Connect("A")
	env.Command("op A")
	env.Tick()
	expect.Contains(t, "what the operator is told", fmt.Sprint(a.Messages()), "cannot save")
	status, _ := env.GetPage("/healthz")
	expect.Equal(t, "the health", status, http.StatusServiceUnavailable)

	s := takeServer(env)
	s.Stop()
	env.AwaitLog("waits and keeps trying")
	expect.NoError(t, os.RemoveAll(obstacle))
	expect.NoError(t, s.Wait())
	expect.Contains(t, "the list", savetest.Files(t, env.Config.Dir)["ops.json"], `"A"`)
}
