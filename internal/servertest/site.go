package servertest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
)

// Site is a world in which a player builds, and a spectator reads blocks back.
type Site struct {
	*Env
	T                *testing.T
	Builder, Watcher *Player
}

// NewSite has its builder at 8.5, 4, 8.5 in a mode, at a lasting noon and without random ticks.
func NewSite(t *testing.T, mode string) *Site {
	t.Helper()
	s := &Site{Env: Start(t, func(c *config.Config) { c.Seed = 47 }), T: t}
	s.Run("gamerule randomTickSpeed 0", "gamerule doDaylightCycle false", "time set 6000")
	s.Builder = s.Join("A", geom.Vec{X: 8.5, Y: 4, Z: 8.5})
	s.Watcher = s.Join("W", geom.Vec{X: 8.5, Y: 4, Z: -0.5})
	s.Run("gamemode spectator W", "gamemode "+mode+" A")
	s.Builder.Stand(1)
	s.Tick()
	return s
}

// Run runs commands in turn.
func (s *Site) Run(commands ...string) {
	s.T.Helper()
	for _, command := range commands {
		s.Command("%s", command)
	}
}

// Set sets a block by command.
func (s *Site) Set(pos geom.BlockPos, state block.State) {
	s.Command("setblock %d %d %d %s %d", pos.X, pos.Y, pos.Z, state.Kind().Name, state.Meta())
}

// Hold puts a stack in the builder's hand.
func (s *Site) Hold(stack string) { s.Command("replaceitem entity A slot.hotbar.0 %s", stack) }

// Wait steps some ticks, and runs one more that brings their packets.
func (s *Site) Wait(ticks int) {
	s.Command("tick step %d", ticks)
	s.Tick()
}

// ClickTop has the builder click on the top of a block, and takes a tick.
func (s *Site) ClickTop(pos geom.BlockPos) {
	s.Builder.Send(&packet.Place{Pos: pos, Face: uint8(geom.Up), CursorY: 16})
	s.Tick()
}

// UseInAir has the builder use what it holds, and takes a tick.
func (s *Site) UseInAir(look geom.Look) {
	s.Builder.Send(&packet.Move{HasLook: true, Look: look, OnGround: true}, &packet.Place{Face: packet.NoFace})
	s.Tick()
}

// Dig has the server finish a dig by itself, and returns the ticks that it took.
func (s *Site) Dig(pos geom.BlockPos) (ticks int) {
	s.T.Helper()
	s.Builder.Send(&packet.Dig{Status: packet.StartDigging, Pos: pos, Face: 1}, &packet.Dig{Status: packet.FinishDigging, Pos: pos})
	for ticks = 1; ticks < 400; ticks++ {
		s.Tick()
		for _, effect := range All[*packet.WorldEffect](s.Watcher) {
			if effect.Effect == 2001 && effect.Pos == pos {
				return ticks
			}
		}
	}
	s.T.Fatalf("the block at %v never broke", pos)
	return 0
}

// Read takes a tick. It learns the cells from the answers to the spectator's clicks.
func (s *Site) Read(cells ...geom.BlockPos) (states []block.State) {
	s.T.Helper()
	for _, pos := range cells {
		s.Watcher.Send(&packet.Place{Pos: pos, Face: uint8(geom.Up)})
	}
	s.Tick()
	seen := map[geom.BlockPos]block.State{}
	for _, change := range All[*packet.BlockChange](s.Watcher) {
		seen[change.Pos] = block.State(change.State)
	}
	for _, pos := range cells {
		state, ok := seen[pos]
		if !ok {
			s.T.Fatalf("no answer about %v", pos)
		}
		states = append(states, state)
	}
	return states
}

// Expect reads a cell, which has to hold a state.
func (s *Site) Expect(pos geom.BlockPos, want block.State) {
	s.T.Helper()
	if got := s.Read(pos)[0]; got != want {
		s.T.Errorf("%v holds %s:%d, want %s:%d", pos, got.Kind().Name, got.Meta(), want.Kind().Name, want.Meta())
	}
}

// Count reads cells, and counts those that hold a block.
func (s *Site) Count(cells []geom.BlockPos, id block.ID) (n int) {
	s.T.Helper()
	for _, state := range s.Read(cells...) {
		if state.Is(id) {
			n++
		}
	}
	return n
}

// Dropped lists the stacks that the spectator saw appear in the last ticks.
func (s *Site) Dropped() (stacks []item.Stack) {
	seen := map[packet.EntityID]bool{}
	for _, update := range All[*packet.Metadata](s.Watcher) {
		for _, entry := range update.Metadata {
			if !entry.Item.Empty() && !seen[update.Entity] {
				seen[update.Entity], stacks = true, append(stacks, entry.Item)
			}
		}
	}
	return stacks
}

// ExpectDrops takes a list such as "coal:0 coal:0", in any order.
func (s *Site) ExpectDrops(want string) {
	s.T.Helper()
	var got []string
	for _, stack := range s.Dropped() {
		got = append(got, slices.Repeat([]string{fmt.Sprintf("%s:%d", stack.Kind().Name, stack.Damage)}, stack.Size())...)
	}
	if !slices.Equal(slices.Sorted(slices.Values(got)), slices.Sorted(strings.FieldsSeq(want))) {
		s.T.Errorf("dropped %v, want [%s]", got, want)
	}
}
