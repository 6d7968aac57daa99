package play_test

import (
	"testing"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// The motion that the server simulates is swept, and widens the speed limit.
func TestPushesCannotBuildUpAHugeMove(t *testing.T) {
	env := servertest.StartParallel(t)
	pusher, silent := env.Join("A", servertest.Here), env.Join("B", servertest.Here.Add(geom.Vec{X: 0.6, Z: 0.6}))
	pusher.Stand(conn.MaxBurst / 2)
	env.Tick()
	silent.Move(silent.Pos.Add(geom.Vec{X: 50}), true)
	env.Tick()
	servertest.One[*packet.Teleport](silent)
}
