//go:build unix

package main

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"syscall"
	"testing"
	"time"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/savetest"
)

var (
	kills  = flag.Int("kills", 4, "how often each part of TestKills kills the server")
	seed   = flag.Uint64("seed", 1, "of the bots' actions and the moments of the kills")
	tested = flag.String("mc47", "", "the binary to kill, in place of one built from this tree")
)

// TestKills ends the real binary with SIGKILL. The long form is
//
//	go test ./cmd/mc47 -run TestKills -v -kills 200
func TestKills(t *testing.T) {
	binary := *tested
	if binary == "" {
		binary = builtBinary(t)
	}
	t.Run("during a large save", func(t *testing.T) { killDuringSaves(t, binary) })
	t.Run("during trade", func(t *testing.T) { killDuringTrade(t, binary) })
}

func killDuringTrade(t *testing.T, binary string) {
	world, book := t.TempDir(), &ledger{}
	random := rand.New(rand.NewPCG(*seed, 47))
	var mostLost int64
	completed, held := 0, map[string]int{}
	for round := 0; round <= *kills && !t.Failed(); round++ {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			ageAtKill := book.age
			m := openMarket(t, binary, world, book, random)
			if round == 0 {
				m.build()
			} else {
				found := m.auditRestart(ageAtKill)
				mostLost = max(mostLost, ageAtKill-found.age)
				completed += strings.Count(m.printed.String(), "completed the save")
				for holder, items := range found.where {
					held[holder] += items
				}
			}
			if round < *kills {
				m.tradeUntilKilled()
			}
		})
	}
	t.Logf("%d kills left a commit to complete; at most %d ticks were lost; items were found in %v", completed, mostLost, held)
}

// auditRestart checks what a server that has only just started has made of the last one's files.
func (m *market) auditRestart(ageAtKill int64) stock {
	found := takeStock(m.t, m.world)
	m.audit(found, found.age)
	if ageAtKill-found.age > autosaveTicks {
		m.t.Errorf("the world is %d ticks old, and was %d at the kill", found.age, ageAtKill)
	}
	m.issued = m.issued[:min(found.items[receipt], len(m.issued))]
	return found
}

// tradeUntilKilled goes through a few events, and kills the server at about the
// time that a commit takes after the last one has begun.
func (m *market) tradeUntilKilled() {
	m.gather()
	began := time.Now()
	m.command("save-all")
	commitTakes := time.Since(began)
	for range m.random.IntN(3) {
		m.tradeUpToEvent()()
		m.awaitAutosave()
	}
	event := m.tradeUpToEvent()
	expect.NoError(m.t, m.err)

	var killed atomic.Bool
	process := m.cmd.Process
	timer := time.AfterFunc(time.Duration(1.5*m.random.Float64()*float64(commitTakes)), func() {
		killed.Store(true)
		_ = process.Kill() // one that has ended by itself is caught below
	})
	defer timer.Stop()
	event()
	for m.err == nil {
		m.awaitAutosave()
		m.trade()
	}
	if !killed.Load() {
		m.t.Fatalf("the trade ended before the kill: %v", m.err)
	}
	if m.exitCode() != -1 {
		m.t.Fatalf("the server ended by itself:\n%s", &m.printed)
	}
}

// tradeUpToEvent trades, and returns a step that may reach the disk.
func (m *market) tradeUpToEvent() (event func()) {
	tradeFor := func(ticks int) {
		for range ticks {
			m.trade()
			m.awaitAutosave()
		}
	}
	tradeFor(5 + m.random.IntN(15))
	switch m.random.IntN(4) {
	case 0:
		return func() { m.command("save-all") }
	case 1:
		return func() { m.logOut(m.anyOnline()) }
	case 2: // a stall is left, and unloads
		stall := stalls[m.random.IntN(len(stalls))]
		for _, tr := range m.traders {
			m.enter(tr, stall)
		}
		return func() { m.wait(min(unloadTicks, m.ticksToAutosave())) }
	}
	m.wait(m.ticksToAutosave() - 20)
	m.trade() // several ticks if traders come and go, but fewer than are left
	return func() { m.wait(m.ticksToAutosave()) }
}

func (m *market) anyOnline() *trader {
	tr := m.traders[m.random.IntN(len(m.traders))]
	if !tr.online {
		m.enter(tr, stalls[0])
	}
	return tr
}

func (m *market) ticksToAutosave() int { return autosaveTicks - m.ticks%autosaveTicks }

// awaitAutosave holds the game until the last autosave has begun to reach the
// disk. Stepped ticks take no time, and could otherwise outrun any disk.
func (m *market) awaitAutosave() {
	if m.ticks < autosaveTicks {
		return
	}
	ageAtAutosave := m.age - int64(m.ticks%autosaveTicks)
	for m.err == nil && savedAge(m.t, m.world) < ageAtAutosave {
		m.command("tick status") // fails once the server has been killed, or has outlived serveLifetime
	}
}

// Each save is marked with its number: as the colour of a layer of wool over four
// regions, as the time of day, and as the player's x.
const (
	markY     = 200
	markReach = 3 // chunks from the origin
	colours   = 16

	twoMoments = "part new"
)

func killDuringSaves(t *testing.T, binary string) {
	dir := t.TempDir()
	random := rand.New(rand.NewPCG(*seed, 2))
	outcomes := map[string]int{}
	for round := 0; round < *kills && !t.Failed(); round++ {
		t.Run(fmt.Sprint(round), func(t *testing.T) {
			s := launchServe(t, binary, "--world", dir, "--generator", "default", "--seed", "3")
			s.join(s.address())
			s.typeIn("tick freeze\n")
			flushed := 2*round + 1
			beginMarkedSave(s, flushed)
			began := time.Now()
			s.expect("Saved the world")
			saveTakes := time.Since(began)

			beginMarkedSave(s, flushed+1)
			time.Sleep(time.Duration(random.Float64() * float64(saveTakes)))
			s.signal(syscall.SIGKILL)
			oldest := flushed
			for s.readLine() {
				if s.output.Text() == "Saved the world" {
					oldest++
				}
			}
			s.exitCode()

			restarted := launchServe(t, binary, "--world", dir)
			restarted.address()
			restarted.signal(syscall.SIGKILL)
			restarted.exitCode()
			runBinary(t, []string{"world", "check", "--world", dir}, 0)
			marks := savedMarks(t, dir)
			for what, mark := range marks {
				if mark != oldest%colours && mark != (flushed+1)%colours {
					t.Errorf("%s has the mark %d after save %d was flushed", what, mark, oldest)
				}
			}
			left := outcome(marks, flushed%colours)
			if left == twoMoments {
				t.Errorf("the save is of two moments: %v", marks)
			}
			outcomes[left]++
		})
	}
	t.Logf("what the kills left: %v", outcomes)
}

func beginMarkedSave(s *serveProcess, number int) {
	mark, lo, hi := number%colours, -16*markReach, 16*markReach-1
	s.typeIn(fmt.Sprintf("fill %d %d %[1]d %[3]d %[2]d %[3]d wool %d\n", lo, markY, hi, mark))
	s.typeIn(fmt.Sprintf("tp Alice %d.5 210 0.5\ntime set %[1]d\nsave-all flush\n", mark))
	s.expect("Set the time")
}

// savedMarks reads all with the independent reader, which fails on a torn chunk.
func savedMarks(t *testing.T, dir string) map[string]int {
	level := savetest.Tree(t, savetest.Dat(t, filepath.Join(dir, "level.dat")))["Data"].(map[string]any)
	player := savetest.Tree(t, savetest.Dat(t, filepath.Join(dir, "playerdata", offline.NameToUUID("Alice").String()+".dat")))
	marks := map[string]int{"level.dat": int(level["DayTime"].(int64)), "the player": int(player["Pos"].([]any)[0].(float64))}
	chunks := savetest.Chunks(t, dir)
	for pos := range geom.Chunks(geom.ChunkPos{X: -markReach, Z: -markReach}, geom.ChunkPos{X: markReach - 1, Z: markReach - 1}) {
		layer := savetest.Layer(t, chunks[pos], markY)
		if states := slices.Compact(layer[:]); len(states) != 1 || !states[0].Is(block.Wool) {
			t.Errorf("chunk %v is not whole: its layer has %v", pos, states)
		}
		marks[fmt.Sprint("chunk ", pos)] = layer[0].Meta()
	}
	return marks
}

func outcome(marks map[string]int, old int) string {
	olds := 0
	for _, mark := range marks {
		if mark == old {
			olds++
		}
	}
	switch olds {
	case 0:
		return "all new"
	case len(marks):
		return "all old"
	}
	return twoMoments
}
