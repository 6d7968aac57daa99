package physics_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// The captures of the real client check the motion. These tests are for what
// no capture does.

// lawn is ground up to y = 4, with stone where it says.
type lawn map[geom.BlockPos]bool

func (l lawn) Block(pos geom.BlockPos) block.State {
	if pos.Y < 4 || l[pos] {
		return block.Stone.With(0)
	}
	return 0
}

func playerOn(l lawn) (*physics.Player, *physics.Space) {
	p := physics.NewPlayer()
	p.Place(geom.Vec{X: 0.5, Y: 4, Z: 0.5})
	p.OnGround, p.Motion.Y = true, -0.0784
	return &p, &physics.Space{Source: l, Border: new(geom.DefaultBorder())}
}

func holdKeys(p *physics.Player, s *physics.Space, keys physics.Keys, ticks int) {
	for range ticks {
		p.Tick(s, keys)
	}
}

func TestDoubleTapSprintsWithinSevenTicks(t *testing.T) {
	for pause, want := range map[int]bool{1: true, 5: true, 6: false} {
		p, s := playerOn(nil)
		p.Tick(s, physics.Keys{Forward: true})
		holdKeys(p, s, physics.Keys{}, pause)
		p.Tick(s, physics.Keys{Forward: true})
		if p.Sprinting != want {
			t.Errorf("after a pause of %d, sprinting is %v", pause, p.Sprinting)
		}
	}
}

func TestSprintEndsAfter600Ticks(t *testing.T) {
	p, s := playerOn(nil)
	p.Tick(s, physics.Keys{Forward: true, Sprint: true})
	holdKeys(p, s, physics.Keys{Forward: true}, 599)
	if !p.Sprinting {
		t.Error("it ended early")
	}
	p.Tick(s, physics.Keys{Forward: true})
	if p.Sprinting {
		t.Error("it goes on")
	}
}

func TestWhoMaySprint(t *testing.T) {
	for name, c := range map[string]struct {
		prepare func(*physics.Player)
		want    bool
	}{
		"food 7":             {func(p *physics.Player) { p.Food = 7 }, true},
		"food 6":             {func(p *physics.Player) { p.Food = 6 }, false},
		"hungry but may fly": {func(p *physics.Player) { p.Food, p.MayFly = 0, true }, true},
		"blind":              {func(p *physics.Player) { p.Blind = true }, false},
		"dead":               {func(p *physics.Player) { p.Dead = true }, false},
	} {
		p, s := playerOn(nil)
		c.prepare(p)
		p.Tick(s, physics.Keys{Forward: true, Sprint: true})
		if p.Sprinting != c.want {
			t.Errorf("%s: sprinting is %v", name, p.Sprinting)
		}
	}
}

func TestPlayerInAWallIsPushedToOpenSpace(t *testing.T) {
	p, s := playerOn(lawn{{Y: 5}: true, {X: -1, Y: 4}: true, {Y: 4, Z: 1}: true, {Y: 4, Z: -1}: true})
	p.Tick(s, physics.Keys{})
	if want := (geom.Vec{X: 0.5 + float64(float32(0.1)), Y: 4, Z: 0.5}); p.Pos != want {
		t.Errorf("at %v, want %v", p.Pos, want)
	}
}

func TestPlayerSinksSlowlyWithoutItsChunk(t *testing.T) {
	p, s := playerOn(nil)
	s.Lacks = func(geom.ChunkPos) bool { return true }
	p.Place(geom.Vec{Y: 50})
	holdKeys(p, s, physics.Keys{}, 10)
	if p.Motion.Y != -0.1*float64(float32(0.98)) {
		t.Errorf("the motion is %v", p.Motion)
	}
}

func TestSpectatorFliesThroughTheGround(t *testing.T) {
	p, s := playerOn(nil)
	p.MayFly, p.NoClip = true, true
	holdKeys(p, s, physics.Keys{Sneak: true}, 10)
	if !p.Flying || p.Pos.Y > 2 {
		t.Errorf("flying %v at %v", p.Flying, p.Pos)
	}
}

func TestCopyOfAPlayerReplaysTheSame(t *testing.T) {
	p, s := playerOn(lawn{{Y: 4, Z: 6}: true})
	keys := physics.Keys{Forward: true, Jump: true, Sprint: true}
	holdKeys(p, s, keys, 5)
	earlier := *p
	holdKeys(p, s, keys, 30)
	holdKeys(&earlier, s, keys, 30)
	if earlier != *p {
		t.Errorf("got %+v, want %+v", earlier, *p)
	}
}

func BenchmarkPlayerTick(b *testing.B) {
	p, s := playerOn(nil)
	for b.Loop() {
		p.Yaw += 3
		p.Tick(s, physics.Keys{Forward: true, Jump: true, Sprint: true})
	}
}
