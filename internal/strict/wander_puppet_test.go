package strict_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
	"mc47/internal/strict"
)

// A puppet needs no link and no server tick, so it meets more corners of the blocks in the same time.
func TestRandomKeysOfAPuppetAreNeverRefused(t *testing.T) {
	t.Parallel()
	var keys physics.Keys
	inEachYard(t, (*yard).build, func(y *yard, p *puppet) {
		y.disturb(p)
		y.press(&keys, &p.UsingItem)
		p.Yaw += float32(y.random.NormFloat64() * 8)
		p.hold(keys, 1)
	})
}

// The path finder only goes ahead, often along an axis, and turns faster than it reports.
func TestRandomKeysOfABotPuppetAreNeverRefused(t *testing.T) {
	t.Parallel()
	var keys physics.Keys
	var yaw float32
	var ladders []geom.BlockPos
	build := func(y *yard) {
		y.build()
		for _, wrong := range []string{"slime", "ladder"} { // as mineflayer has them
			y.Command("fill 0 0 0 %d 9 %[1]d air 0 replace %s", yardSize, wrong)
		}
		ladders = ladders[:0]
		for range 20 {
			x, z := y.cell()
			y.Command("fill %d 4 %d %[1]d 6 %[2]d bedrock", x, z+1)
			y.Command("fill %d 4 %d %[1]d 5 %[2]d ladder 2", x, z)
			ladders = append(ladders, geom.BlockPos{X: x, Y: 4, Z: z})
		}
	}
	inEachYard(t, build, func(y *yard, p *puppet) {
		for _, foot := range ladders {
			if p.space.Block(foot).Is(block.Ladder) {
				p.thickenLadder(foot, 2)
			}
		}
		p.isBot, ladders = true, nil
		switch n := y.random.IntN(1000); {
		case n < 15:
			y.knock(p)
		case n < 20:
			p.teleport(y.somewhere())
		case n < 30:
			p.stops = true
		case n < 100:
			yaw = float32(90 * y.random.IntN(4))
		case n < 300:
			yaw += float32(y.random.NormFloat64() * 30)
		}
		y.press(&keys, new(bool))
		p.botTick(physics.Keys{Forward: keys.Forward, Jump: keys.Jump, Sprint: keys.Sprint}, yaw)
	})
}

func inEachYard(t *testing.T, build func(*yard), tick func(*yard, *puppet)) {
	const movesPerYardTick = 6
	for i := range uint64(*yards) {
		t.Run(fmt.Sprint("yard ", i), func(t *testing.T) {
			y := &yard{bench: start(t, "strict"), random: rand.New(rand.NewPCG(*seed, i))}
			build(y)
			y.Ticks(2 * second) // for the water to spread
			y.puppet(t, y.somewhere(), func(p *puppet) {
				p.mayBePardoned = true
				for range 3 {
					p.showBoat(y.somewhere().Up(-1.5))
				}
				for range *yardTicks * movesPerYardTick {
					tick(y, p)
				}
			})
		})
	}
}

func (y *yard) knock(p *puppet) {
	p.push(geom.Vec{X: y.random.NormFloat64() * 0.4, Y: min(0.7*y.random.Float64(), 0.5), Z: y.random.NormFloat64() * 0.4})
}

func (y *yard) somewhere() geom.Vec {
	x, z := y.cell()
	return geom.Vec{X: float64(x) + 0.5, Y: 4 + float64(y.random.IntN(4))/2, Z: float64(z) + 0.5}
}

func (y *yard) disturb(p *puppet) {
	switch n := y.random.IntN(1000); {
	case n < 15:
		y.knock(p)
	case n < 20:
		p.teleport(y.somewhere())
	case n < 30:
		powers := strict.Newborn()
		powers.Speed *= []float64{1, 1, 1, 0.4, 0.7, 1.2, 1.8}[y.random.IntN(7)]
		powers.JumpBoost, powers.DepthStrider = max(y.random.IntN(12)-7, 0), 3*(y.random.IntN(3)/2)
		powers.MayFly = y.random.IntN(5) == 0
		p.grant(powers)
	case n < 55:
		p.Yaw = float32(45 * y.random.IntN(8))
	case n < 100 && p.Sprinting && !p.UsingItem:
		p.posture.Attack(true, p.sequence.Applied())
		p.posture.Land()
		p.Recoil()
	}
}
