package physics_test

import (
	"testing"

	"mc47/internal/geom"
	"mc47/internal/physics"
)

func TestRemoteArrivesInThreeStepsTheShortWayRound(t *testing.T) {
	r := physics.Remote{Look: geom.Look{Yaw: 170}}
	r.Chase(geom.Vec{X: 3}, geom.Look{Yaw: -160})
	for _, step := range []float64{1, 2, 3, 3} {
		r.Tick()
		if r.Pos.X != step || float64(r.Yaw) != 170+10*step {
			t.Errorf("step %v is at %v with yaw %v", step, r.Pos, r.Yaw)
		}
	}
}

func TestRemoteIgnoresATeleportThatIsNearlyReached(t *testing.T) {
	for to, moves := range map[geom.Vec]bool{{X: 0.031, Y: 0.015, Z: -0.031}: false, {X: 1.0 / 32}: true, {Y: 1.0 / 64}: true} {
		var r physics.Remote
		r.ChaseTeleport(to, geom.Look{})
		r.Tick()
		if (r.Pos != geom.Vec{}) != moves {
			t.Errorf("toward %v it is at %v", to, r.Pos)
		}
	}
}
