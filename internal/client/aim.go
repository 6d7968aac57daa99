package client

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

const (
	blockReach, creativeBlockReach   = 4.5, 5
	playerReach, creativePlayerReach = 3, 6

	// hitMargin grows a player's box for the crosshair.
	hitMargin = float64(float32(0.1))
)

// Target is what the crosshair is on: a player, a block or neither.
type Target struct {
	Player           *Other
	OnBlock          bool
	physics.BlockHit // of a player, only the Point
}

// Aim finds the target. Players count where they are displayed. As in vanilla,
// a change of pitch counts at once, and one of yaw only after the next tick.
func (c *Client) Aim() (target Target) {
	toBlocks, toPlayers := blockReach, float64(playerReach)
	if c.Mode == Creative {
		toBlocks, toPlayers = creativeBlockReach, creativePlayerReach
	}
	eye, sight := c.Player.Eye(), lineOfSight(geom.Look{Yaw: c.HeadYaw, Pitch: c.Player.Pitch})
	nearest := math.Inf(1)
	if hit, ok := c.World.Space.Ray(eye, eye.Add(sight.Scale(toBlocks)), block.State.Outline); ok {
		target, nearest = Target{OnBlock: true, BlockHit: hit}, hit.Point.DistSq(eye)
	}
	end := eye.Add(sight.Scale(max(toBlocks, toPlayers)))
	for _, other := range c.Others.All() {
		if point, distSq, ok := other.crossedBy(eye, end); ok && distSq < nearest {
			target, nearest = Target{Player: other}, distSq
			target.Point = point
		}
	}
	if target.Player != nil && nearest > toPlayers*toPlayers {
		return Target{} // out of reach, and still hiding what is behind
	}
	return target
}

func (o *Other) crossedBy(eye, end geom.Vec) (point geom.Vec, distSq float64, ok bool) {
	box := o.Box().Grow(hitMargin, hitMargin, hitMargin)
	hit, ok := box.Intercept(eye, end)
	if box.Overlaps(&geom.Box{Min: eye, Max: eye}) {
		if !ok {
			hit.Point = eye
		}
		return hit.Point, 0, true
	}
	return hit.Point, hit.Point.DistSq(eye), ok
}

func lineOfSight(look geom.Look) geom.Vec {
	yaw, pitch := float32(geom.RadiansScaled(-look.Yaw))-math.Pi, geom.RadiansScaled(-look.Pitch)
	level := -geom.Cos(pitch)
	return geom.Vec{X: float64(geom.Sin(yaw) * level), Y: float64(geom.Sin(pitch)), Z: float64(geom.Cos(yaw) * level)}
}
