package strict_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/strict"
)

// frames runs a client that wakes once in some ticks, answers, and makes some moves. It returns how many were refused.
func frames(b *strict.Budget, count, ticks, moves int) (refused int) {
	for range count {
		for range moves {
			if b.Spend().Found() {
				refused++
			}
		}
		for lateness := range ticks {
			b.EndTick(lateness)
		}
	}
	return refused
}

func TestAStarvedBotMayMakeUpForItsMovesAndNoMore(t *testing.T) {
	var b strict.Budget
	const owed = 500 * (10 - 4)
	if frames(&b, 500, 10, 4)+frames(&b, owed/3, 1, 4) > 0 {
		t.Error("it was refused while it caught up")
	}
	if frames(&b, 2*second, 1, 4) == 0 {
		t.Error("it went on at that rate")
	}
}

func TestMovesThatAreOwedAreNeitherKeptNorSpentAtOnce(t *testing.T) {
	var rested, hasty strict.Budget
	frames(&rested, 500, 10, 4)
	frames(&rested, strict.MaxLateness, 1, 1)
	if frames(&rested, second, 1, 4) == 0 {
		t.Error("they outlasted 10 calm seconds")
	}
	frames(&hasty, 500, 10, 4)
	if frames(&hasty, 1, 1, strict.MaxStall+2*strict.Reserve) == 0 {
		t.Error("more than one stall's were spent in a tick")
	}
}

func TestPassingThroughALadderAsMineflayerDoesIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 0 4 3 0 7 3 stone")
	b.Command("fill 0 4 2 0 7 2 ladder 2")
	p := b.Join("A", origin, rig.Link{})
	for y := 4; y <= 7; y++ {
		_, err := p.Client.Receive(&packet.BlockChange{Pos: geom.BlockPos{Y: y, Z: 2}, State: int32(block.Vine.With(1))})
		if err != nil {
			t.Fatal(err)
		}
	}
	p.Input.Forward = true
	b.Ticks(30)
	b.wantNoRollback(t)
	if at := b.pos(p); at.Z < 2.69 || at.Y < 5 {
		t.Errorf("it is at %v, and not up the wall", at)
	}
}

func TestABoatEndsAnyNumberOfKnockbacksTowardsItAndNoOther(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", origin, rig.Link{})
	b.Command("fill 3 4 -1 3 4 1 stone")
	b.Command("summon Boat 2.25 4 0.5")
	b.Ticks(second)
	shove := func(x float64) {
		b.with(p, func(s *play.Session) { s.Player.Motion, s.Player.VelocityChanged = geom.Vec{X: x}, true })
		b.Ticks(4)
	}
	for range 12 {
		shove(0.8)
	}
	b.wantNoRollback(t)
	if b.pos(p).X > 1.3 {
		t.Fatalf("the boat did not stop it: %v", b.pos(p))
	}
	at := p.Client.Player.Pos
	p.Script = func() (geom.Vec, bool) { return at, true }
	for range 5 {
		shove(-0.8)
	}
	if len(b.rollbacks) == 0 {
		t.Error("knockbacks away from the boat were ignored")
	}
}
