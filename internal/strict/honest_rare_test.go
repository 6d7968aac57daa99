package strict_test

import (
	"math"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/physics"
	"mc47/internal/strict"
)

// A search that tries each yaw from each side of a wall's rim is long, and must leave work for the stop.
func TestMineflayersDeadStopAtAWallIsHonest(t *testing.T) {
	t.Parallel()
	const botTurn = 0.15 * 180 / math.Pi
	b := start(t, "strict")
	b.Command("fill 0 3 9 30 3 10 ice")
	b.Command("fill 0 4 11 30 5 11 stone")
	b.puppet(t, geom.Vec{X: 0.5, Y: 4, Z: 10.69}, func(p *puppet) {
		var told float32
		tick := func(keys physics.Keys) {
			p.Yaw = -70
			p.Tick(&p.space, keys)
			told += botTurn
			p.Yaw = told
			p.wantAccepted()
		}
		for p.Pos.X < 2.3 {
			tick(physics.Keys{Forward: true, Sprint: true})
		}
		p.mover.Push(p.now, geom.Vec{Y: 0.4}, false) // on its way, which doubles the states
		p.Motion.X, p.Motion.Z = 0, 0
		tick(physics.Keys{})
	})
}

func TestSwimmingUnderABoatThroughAStallIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill -5 1 -5 5 3 5 water")
	b.puppet(t, geom.Vec{X: 0.5, Y: 1.2, Z: 0.5}, func(p *puppet) {
		p.showBoat(geom.Vec{X: 0.5, Y: 3.5, Z: 0.5})
		p.hold(physics.Keys{Jump: true}, second)
		p.stalled = true
		for level := range 4 { // news that it has yet to hear
			powers := strict.Newborn()
			powers.Speed, powers.JumpBoost = powers.Speed*(1.2+0.2*float64(level)), level
			p.licence.Note(p.now, powers)
		}
		for range 4 * second {
			p.Yaw += 25
			p.hold(physics.Keys{Jump: true, Forward: true}, 1)
		}
		if p.Box.Max.Y != 3.5 {
			t.Errorf("it is at %v, and not under the boat", p.Pos)
		}
	})
}

// A step under a ceiling takes the place of the jump, and slime keeps the jump's motion.
func TestAJumpThatSlimeHidesIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill -2 3 -2 2 3 4 slime")
	b.Command("setblock 0 6 1 stone")
	b.puppet(t, geom.Vec{X: 0.5, Y: 4, Z: 0.68}, func(p *puppet) {
		p.hold(physics.Keys{}, 2*second)
		for !p.OnGround {
			p.hold(physics.Keys{}, 1)
		}
		p.push(geom.Vec{Z: 0.1})
		p.hold(physics.Keys{Forward: true, Jump: true}, 1)
		if p.Pos.Y != 4 || p.Motion.Y < 0.3 {
			t.Errorf("the jump shows: %v, %v", p.Pos, p.Motion)
		}
		p.hold(physics.Keys{Forward: true}, 5)
	})
}

// A sprinter's hit lifts by 0.5, and so does the step onto a slab.
func TestJumpingWhileKnockedOntoASlabIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 1 4 0 4 4 0 stone_slab")
	b.puppet(t, origin, func(p *puppet) {
		p.hold(physics.Keys{}, second)
		p.push(geom.Vec{X: 0.9, Y: 0.5})
		p.hold(physics.Keys{Jump: true}, 1)
		p.hold(physics.Keys{}, 2)
		if p.Pos.Y != 4.5 {
			t.Errorf("it is at %v, and not on the slab", p.Pos)
		}
	})
}
