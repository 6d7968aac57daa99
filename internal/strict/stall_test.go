package strict_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/strict"
)

// pace has a client run as many ticks as a function says, in place of the rig's one. If it does not answer, its answers wait.
func pace(p *rig.Player, frame func() (ticks int, answers bool)) {
	var waiting []packet.Packet
	var player physics.Player
	var reported client.Reported
	p.Steer = func() client.Input {
		player, reported = p.Client.Player, p.Client.Reported
		return p.Input
	}
	p.Tamper = func(rigged []packet.Packet) (sent []packet.Packet) {
		p.Client.Player, p.Client.Reported = player, reported
		waiting = append(waiting, rigged[:len(rigged)-1]...)
		ticks, answers := frame()
		if answers {
			sent, waiting = waiting, nil
		}
		for range ticks {
			sent = append(sent, p.Client.Tick(p.Input)...)
		}
		return sent
	}
}

// A starved mineflayer sends each move as it is made, and reads only after four.
func TestFallingInFramesThatTakeSeveralTicksIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("tp A 0.5 250 0.5")
	b.Ticks(3)
	tick := 0
	pace(p, func() (int, bool) {
		tick++
		return tick % 2, tick%8 == 0
	})
	b.Ticks(5 * second)
	b.wantNoRollback(t)
	if b.pos(p).Y > 200 {
		t.Errorf("it is still at %v", b.pos(p))
	}
}

// Each spell begins after the last stall is forgotten, and has no silence that would count as one.
func TestFallingThroughSpellsOfStarvationIsHonest(t *testing.T) {
	t.Parallel()
	const spell, period, mostInFrame = second, 8 * second, 4
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("tp A 0.5 9000 0.5")
	b.Ticks(3)
	random := rand.New(rand.NewPCG(*seed, 0))
	var tick, due, leftInFrame, wait int
	pace(p, func() (moves int, answers bool) {
		tick, due, wait = tick+1, due+1, wait-1
		if wait > 0 {
			return 0, false
		}
		if leftInFrame == 0 {
			leftInFrame, answers = min(due, mostInFrame), true
		}
		moves = leftInFrame
		if tick%period < spell {
			moves, wait = 1, 1+random.IntN(3)
		}
		due, leftInFrame = due-moves, leftInFrame-moves
		return moves, answers
	})
	b.Ticks(8 * period)
	b.wantNoRollback(t)
	if y := b.pos(p).Y; y > 5000 || y == origin.Y {
		t.Errorf("it is at a height of %v", y)
	}
}

func TestMovesThatAStallLeftOutAreLostAtTheFirstCalmFrame(t *testing.T) {
	t.Parallel()
	const stall = 5 * second
	for calmFrames, want := range map[int][]strict.Rule{0: nil, 3: {strict.TooManyMoves}} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		p.Input.Forward = true
		ticks := 0
		pace(p, func() (int, bool) { return ticks, ticks > 0 })
		b.Ticks(stall)
		ticks = 1
		b.Ticks(calmFrames)
		ticks = 4
		b.Ticks(second)
		if got := b.refusals(); !slices.Equal(slices.Compact(got), want) {
			t.Errorf("catching up after %d calm frames: %q", calmFrames, got)
		}
	}
}

func TestOneWhoPutsOffAKnockbackCannotFightAfterASecond(t *testing.T) {
	t.Parallel()
	for waited, want := range map[int][]strict.Rule{strict.MaxRewind - 2: nil, strict.MaxRewind + 2: {strict.PutOff}} {
		b := start(t, "strict")
		p, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{Z: 2}), rig.Link{})
		p.Tamper = without[*packet.ClientTransaction]
		takesKnockback(0, 0)(b, p)
		b.Ticks(waited)
		if b.hurts(p, victim) != (want == nil) || !slices.Equal(b.refusals(), want) {
			t.Errorf("after %d ticks: %q", waited, b.refusals())
		}
	}
}

func TestOneWhoTakesAKnockbackCanFightHoweverLateItsAnswersAre(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p, victim := b.Join("A", origin, rig.Link{}), b.Join("B", origin.Add(geom.Vec{X: 2, Z: 2}), rig.Link{})
	p.Tamper = without[*packet.ClientTransaction]
	b.knock(p)
	b.Ticks(2 * strict.MaxRewind)
	look := lookAt(p.Client.Player.Eye(), b.pos(victim).Up(1))
	p.Input.Look = &look
	if !b.hurts(p, victim) {
		t.Errorf("at %v: %q", b.pos(p), b.refusals())
	}
	b.wantNoRollback(t)
}
