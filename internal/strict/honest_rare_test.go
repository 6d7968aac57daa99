package strict_test

import (
	"math"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/lab/rig"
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
	b.puppet(t, origin, func(p *puppet) {
		p.hold(physics.Keys{}, 2*second)
		for !p.OnGround {
			p.hold(physics.Keys{}, 1)
		}
		p.push(geom.Vec{Z: 0.1})
		p.hold(physics.Keys{}, 2)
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

// Keys along the boat's side give the same move as keys against it, which alone make it climb.
func TestClimbingAVineAgainstABoatIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 0 4 1 0 9 1 stone")
	b.Command("fill 0 4 0 0 9 0 vine 1")
	b.puppet(t, geom.Vec{X: 0.5, Y: 4, Z: 0.1}, func(p *puppet) {
		p.showBoat(geom.Vec{X: 1.5625, Y: 5.25})
		for i := range 14 {
			p.Yaw = -45
			if i%4 >= 2 {
				p.Yaw = -135
			}
			p.hold(physics.Keys{Forward: true}, 1)
		}
		if p.Pos.Y < 5 {
			t.Errorf("it has climbed to %v", p.Pos)
		}
	})
}

func TestHoveringWithBothJumpAndSneakIsHonest(t *testing.T) {
	t.Parallel()
	start(t, "strict").puppet(t, origin.Up(5), func(p *puppet) {
		powers := strict.Newborn()
		powers.MayFly = true
		p.grant(powers)
		p.Flying, p.hidesFlight = true, true
		p.hold(physics.Keys{Forward: true, Jump: true, Sneak: true}, 2*second)
	})
}

// Rounding puts its new box into the wall, which then does not stop it. Its last report is still outside.
func TestWalkingThroughAWallAfterAShortTeleportIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("setblock -1 4 0 glass")
	b.puppet(t, geom.Vec{X: 0.32, Y: 4, Z: 0.5}, func(p *puppet) {
		p.hold(physics.Keys{}, 3)
		p.teleport(geom.Vec{X: 0.3, Y: 4, Z: 0.5})
		p.hold(physics.Keys{}, 3)
		p.Yaw = 90
		p.hold(physics.Keys{Forward: true}, 5)
		if p.Pos.X > 0 {
			t.Errorf("the wall stopped it at %v", p.Pos)
		}
	})
}

func TestWalkingIntoABlockThatAppearedWhileCreepingIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	p := b.Join("A", geom.Vec{X: 0.69, Y: 4, Z: 0.5}, rig.Link{})
	p.Input.Sneak, p.Input.Look = true, &geom.Look{Yaw: -90}
	b.until(func() bool { return p.Client.Reported.TicksSincePosition == 0 })
	b.Ticks(2)
	p.Client.Player.Place(geom.Vec{X: 0.71, Y: 4, Z: 0.5})
	b.Tick()
	b.Command("setblock 1 4 0 glass")
	b.Ticks(4)
	p.Input.Forward = true
	b.Ticks(second)
	b.wantNoRollback(t)
	if b.pos(p).X < 1 {
		t.Errorf("the block stopped it at %v", b.pos(p))
	}
}

// A step up looks the same with a jump and without, but only the latter leaves it on the ground, and slows it.
func TestEndingASprintHalfwayUpStairsIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("setblock 19 4 5 oak_stairs 1")
	b.puppet(t, geom.Vec{X: 21.62, Y: 4, Z: 7.25}, func(p *puppet) {
		p.Yaw = 120
		for p.Pos.Y == 4 {
			p.hold(physics.Keys{Forward: true, Sprint: true}, 1)
		}
		p.hold(physics.Keys{}, 1)
		if p.Pos.Y != 5 {
			t.Errorf("it is at %v, and not on top", p.Pos)
		}
		p.hold(physics.Keys{}, 4)
	})
}

func TestAKnockbackInAWebThatWasEnteredUnreportedIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("setblock 0 4 1 web")
	b.puppet(t, geom.Vec{X: 0.5, Y: 4, Z: 0.695}, func(p *puppet) {
		p.hold(physics.Keys{Sneak: true}, 3)
		p.Place(p.Pos.Add(geom.Vec{Z: 0.02}))
		p.hold(physics.Keys{Sneak: true}, 3)
		if !p.InWeb {
			t.Error("it is not in the web")
		}
		p.push(geom.Vec{X: 0.4, Y: 0.4})
		p.hold(physics.Keys{Sneak: true}, 3)
	})
}
