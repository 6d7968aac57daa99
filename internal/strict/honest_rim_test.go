package strict_test

import (
	"fmt"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

// A wall leaves a bot's side exactly in line with the bank below it. Past the wall, a client's wider box would land on that bank.
func TestABotThatFallsInLineWithABankIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 17 2 17 22 3 22 water")
	b.Command("fill 16 4 20 16 6 22 stone")
	b.Command("fill 23 4 17 23 6 19 stone")
	for yaw, side := range map[float32]float64{190: -1, 10: 1} {
		for news := range 4 {
			t.Run(fmt.Sprint("side ", side, " with ", news, " pushes on their way"), func(t *testing.T) {
				b.puppet(t, geom.Vec{X: 20 + 2.65*side, Y: 4.3, Z: 20 + 0.2*side}, func(p *puppet) {
					p.isBot = true
					p.push(geom.Vec{X: 0.2 * side, Y: -0.2, Z: 0.11 * side})
					p.stalled = true
					for range news {
						p.mover.Push(p.now, geom.Vec{Y: 0.4}, false)
					}
					for range 2 {
						p.botTick(physics.Keys{Forward: true, Sprint: true}, yaw)
					}
					if p.Pos.Y >= 4 {
						t.Errorf("it is at %v, and not in the pond", p.Pos)
					}
				})
			})
		}
	}
}

// Keys straight at its ladder leave no trace in the move, and yet turn the rest of the jump into a climb.
func TestABotThatJumpsAlongItsLadderAndStopsIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 4 4 4 5 6 4 stone")
	b.Command("fill 5 4 3 5 5 3 ladder 2")
	b.puppet(t, geom.Vec{X: 4.8, Y: 4, Z: 3.5125 - 1e-12}, func(p *puppet) {
		p.isBot = true
		p.thickenLadder(geom.BlockPos{X: 5, Y: 4, Z: 3}, 2)
		p.push(geom.Vec{X: 0.12, Y: 0.42})
		p.botTick(physics.Keys{}, 0)
		p.botTick(physics.Keys{Forward: true}, 0)
		p.stops = true
		p.botTick(physics.Keys{Forward: true}, 0)
		if p.Pos.X != 5.5 || p.Pos.Y > 4.9 {
			t.Errorf("it is at %v", p.Pos)
		}
	})
}

// Of two yaws that go as far along a wall, the one that points away from it nearly fits too.
func TestABotThatIsKnockedAlongAWallWhileItTurnsIsHonest(t *testing.T) {
	t.Parallel()
	b := start(t, "strict")
	b.Command("fill 4 4 10 9 5 10 stone")
	b.puppet(t, geom.Vec{X: 7.5, Y: 4, Z: 11.31}, func(p *puppet) {
		const yaw = 123.7
		p.isBot = true
		for range 4 {
			p.botTick(physics.Keys{Forward: true}, yaw)
		}
		p.push(geom.Vec{X: 0.3969, Y: 0.3608, Z: -0.0496})
		p.HitWall = false // a bot sprints on against one
		p.botTick(physics.Keys{Forward: true, Sprint: true}, yaw)
	})
}
