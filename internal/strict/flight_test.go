package strict_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/lab/rig"
	"mc47/internal/play"
)

func TestFlightIsJudgedByThePlayersOwnSpeed(t *testing.T) {
	t.Parallel()
	const fast = 4 * entity.DefaultFlySpeed
	for _, granted := range []float32{fast, entity.DefaultFlySpeed} {
		b := start(t, "strict")
		p := b.Join("A", origin, rig.Link{})
		b.with(p, func(s *play.Session) { s.Player.FlySpeed = granted })
		b.Command("gamemode creative A")
		b.Ticks(5)
		p.Client.Player.FlySpeed, p.Client.Player.Flying = fast, true
		p.Input.Forward, p.Input.Jump, p.Input.Sprint = true, true, true
		b.Ticks(12)
		if (len(b.rollbacks) == 0) != (granted == fast) {
			t.Errorf("with a speed of %v granted, the rollbacks are %+v", granted, b.rollbacks)
		}
	}
}
