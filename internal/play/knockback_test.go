package play_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/trace"
)

// ring is an attacker who faces a victim, 2 blocks toward +Z.
type ring struct {
	*servertest.Env
	attacker, victim *servertest.Player
}

func openRing(t *testing.T, tweaks ...servertest.Tweak) ring {
	env := servertest.Start(t, tweaks...)
	r := ring{env, env.Join("A", geom.Vec{X: 0.5, Y: 4, Z: 0.5}), env.Join("B", geom.Vec{X: 0.5, Y: 4, Z: 2.5})}
	env.Command("effect B resistance 1000 4")
	r.wait(60)
	return r
}

// wait keeps the victim on the ground, and returns the velocities that it is sent.
func (r ring) wait(ticks int) (speeds []packet.Speed) {
	for range ticks {
		r.victim.Send(&packet.Move{OnGround: true})
		r.Tick()
		for _, v := range servertest.All[*packet.Velocity](r.victim) {
			if v.Entity == r.victim.ID {
				speeds = append(speeds, v.Speed)
			}
		}
	}
	return speeds
}

func (r ring) hit() []packet.Speed {
	r.attacker.Send(&packet.UseEntity{Target: r.victim.ID, Action: packet.Attack})
	return r.wait(1)
}

func withProfile(c *config.Config) {
	c.KnockbackProfiles = map[string]config.Profile{"wide": {
		Friction: 4, Horizontal: 0.75, Vertical: 0.5, VerticalLimit: 1, SprintHorizontal: 0.25, SprintVertical: 0.125, HitDelay: 3,
	}}
}

var (
	vanillaSpeed = packet.Speed{VY: 2886, VZ: 3200}
	wideSpeed    = packet.Speed{VY: 3843, VZ: 6000} // 0.5 - 0.0784/4, and 0.75
)

func TestAProfileLeftEmptyIsVanillas(t *testing.T) {
	if got := entity.Knockback(config.NewProfile()); got != entity.VanillaKnockback() {
		t.Errorf("got %+v", got)
	}
}

func TestKnockbackIsAssignedAndTunedLive(t *testing.T) {
	t.Parallel()
	r := openRing(t, withProfile, func(c *config.Config) { c.KnockbackPlayers = map[string]string{"b": "wide"} })
	for _, step := range []struct {
		command, reply string
		want           packet.Speed
	}{
		{"knockback list", "Knockback profiles: vanilla, wide\nThe server uses vanilla\nB uses wide", wideSpeed},
		{"knockback reset B", "B now uses the server's", vanillaSpeed},
		{"knockback use wide A", "A now uses", vanillaSpeed},
		{"knockback use WIDE", "The server now uses", wideSpeed},
		{"knockback set wide vertical-limit 0.25", "Changed wide: {friction: 4,", packet.Speed{VY: 2000, VZ: 6000}},
		{"knockback use vanilla @a", "B now uses", vanillaSpeed},
		{"knockback set vanilla vertical 1", "vanilla cannot be changed", vanillaSpeed},
		{"knockback set flat horizontal 9", "use a number from 0 to 3.9", vanillaSpeed},
		{"knockback use flat B", "no knockback profile 'flat'. There are: vanilla, wide", vanillaSpeed},
		{"knockback set flat horizontl 0", "did you mean horizontal?", vanillaSpeed},
		{"knockback set flat horizontal 0", "Created flat", vanillaSpeed},
		{"knockback show flat", "flat: {friction: 2, horizontal: 0, vertical: 0.4,", vanillaSpeed},
		{"knockback use flat B", "B now uses", packet.Speed{VY: 2886}},
		{"knockback", "Usage: /knockback", packet.Speed{VY: 2886}},
	} {
		if reply := r.Command("%s", step.command); !strings.Contains(reply, step.reply) {
			t.Errorf("%s: the reply is %q", step.command, reply)
		}
		if got := r.hit(); len(got) != 1 || got[0] != step.want {
			t.Errorf("%s: the victim gets %v, want %v", step.command, got, step.want)
		}
		r.wait(10)
	}
}

func TestSprintExtrasAndHitDelay(t *testing.T) {
	t.Parallel()
	r := openRing(t, withProfile, func(c *config.Config) { c.Knockback = "wide" })
	r.Command("kill B") // a profile outlasts a life
	r.victim.Send(&packet.Request{Action: packet.RequestRespawn})
	r.Tick()
	r.Command("tp B 0.5 4 2.5")
	r.victim.Send(&packet.Move{Vec: geom.Vec{X: 0.5, Y: 4, Z: 2.5}, HasPos: true, OnGround: true})
	r.wait(60)

	r.attacker.Send(&packet.EntityAction{Action: packet.StartSprinting})
	if got, want := r.hit(), (packet.Speed{VY: wideSpeed.VY + 1000, VZ: wideSpeed.VZ + 2000}); len(got) != 1 || got[0] != want {
		t.Errorf("a sprint hit gives %v, want %v", got, want)
	}
	for tick := 1; tick <= 6; tick++ {
		if landed := len(r.hit()) > 0; landed != (tick%3 == 0) {
			t.Errorf("%d ticks later, landed: %v", tick, landed)
		}
	}
}

func TestProjectilesKnockBackOnlyByProfile(t *testing.T) {
	t.Parallel()
	kinds := map[string]item.ID{"rods": item.FishingRod, "snowballs": item.Snowball, "eggs": item.Egg}
	for allowed := range kinds {
		r := openRing(t)
		r.Command("knockback set test %s true", allowed)
		r.Command("knockback use test")
		for key, id := range kinds {
			r.Command("replaceitem entity A slot.hotbar.0 %s", id.Kind().Name)
			r.attacker.Send(&packet.Place{Face: packet.NoFace})
			if got := r.wait(40); key == allowed && (len(got) != 1 || got[0] != vanillaSpeed) || key != allowed && len(got) > 0 {
				t.Errorf("with %s on, %s give %v", allowed, key, got)
			}
		}
	}
}

func TestARecordingCarriesRulesAndProfiles(t *testing.T) {
	folder := t.TempDir()
	r := openRing(t, withProfile, func(c *config.Config) {
		c.Rules, c.MendTracker, c.KnockbackPlayers = "strict", config.Off, map[string]string{"b": "wide"}
		c.Record = filepath.Join(folder, "game.jsonl")
	})
	if got := r.hit(); len(got) != 1 || got[0] != wideSpeed {
		t.Fatalf("the victim gets %v", got)
	}
	r.Stop()
	recording, err := trace.ReadFile(os.DirFS(folder), "game.jsonl")
	expect.NoError(t, err)
	expect.NoError(t, servertest.FreshSession(t, recording.Settings).Replay(recording))
}
