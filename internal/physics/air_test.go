package physics_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

func TestSurveyedAirIsForgottenWhenABlockChanges(t *testing.T) {
	var version uint64
	world := blocks{}
	space := physics.Space{Source: world, Border: new(geom.DefaultBorder()), Version: &version}
	body := physics.Body{Width: physics.PlayerWidth, Height: physics.PlayerHeight}
	body.Place(geom.Vec{X: 0.5, Y: 1, Z: 0.5})
	expect.Equal(t, "empty", space.Survey(&body.Box), true)

	world[geom.BlockPos{Y: 2}] = block.Stone.With(0)
	version++
	expect.Equal(t, "clear", space.Clear(&body, body.Box), false)
	expect.Equal(t, "touches", space.Touches(body.Box, block.Stone.Matches), true)
}

func TestAFenceReachesIntoSurveyedAir(t *testing.T) {
	space := physics.Space{Source: blocks{{}: block.Fence.With(0)}, Border: new(geom.DefaultBorder()), Version: new(uint64)}
	body := physics.Body{Width: physics.PlayerWidth, Height: physics.PlayerHeight}
	body.Place(geom.Vec{X: 0.5, Y: 1.25, Z: 0.5})
	expect.Equal(t, "empty", space.Survey(&body.Box), true)
	expect.Equal(t, "clear", space.Clear(&body, body.Box), false)
}
