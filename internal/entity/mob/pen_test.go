package mob_test

import (
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestMain(m *testing.M) { servertest.Main(m) }

// pen is a flat world at midnight on normal, with a fixed seed, and player A in survival at penCentre.
// The game is frozen between ticks, so a test may read and change its entities.
type pen struct {
	*servertest.Env
	A     *servertest.Player
	Level *entity.Level
	t     *testing.T
}

var penCentre = geom.Vec{X: 8.5, Y: 4, Z: 8.5}

func newPen(t *testing.T, tweaks ...servertest.Tweak) *pen {
	env := servertest.StartParallel(t, tweaks...)
	a := env.JoinVulnerable("A", penCentre, "difficulty normal", "time set 18000", "gamerule doDaylightCycle false", "gamerule naturalRegeneration false")
	return &pen{Env: env, A: a, Level: env.Zone().Level, t: t}
}

// summon adds a mob at an offset from the centre. With empty tags it makes its birth rolls.
func (p *pen) summon(kind *entity.Kind, dx, dz float64, tags string) *mob.Mob {
	p.t.Helper()
	before := len(p.all(kind))
	reply := p.Command("summon %s %.3f 4 %.3f %s", kind.Name, penCentre.X+dx, penCentre.Z+dz, tags)
	all := p.all(kind)
	if len(all) <= before {
		p.t.Fatalf("no %s: %s", kind.Name, reply)
	}
	return mob.Of(all[before])
}

// all lists the entities of a kind, the oldest first.
func (p *pen) all(kind *entity.Kind) (found []*entity.Entity) {
	for _, e := range p.Level.Entities() {
		if e.Kind == kind {
			found = append(found, e)
		}
	}
	return found
}

// player is A as the game has it.
func (p *pen) player() *entity.Player { return p.Level.Players()[0] }

// until ticks until something is so, and gives the number of ticks. It fails at a limit.
func (p *pen) until(limit int, what string, done func() bool) int {
	p.t.Helper()
	for ticks := range limit {
		if done() {
			return ticks
		}
		p.Tick()
	}
	p.t.Fatalf("not within %d ticks: %s", limit, what)
	return limit
}

// use is A's right click on a mob, and a tick.
func (p *pen) use(m *mob.Mob) {
	p.A.Send(&packet.UseEntity{Target: packet.EntityID(m.ID), Action: packet.Interact})
	p.Tick()
}

// hit is A's blow, and a tick.
func (p *pen) hit(m *mob.Mob) {
	p.A.Send(&packet.UseEntity{Target: packet.EntityID(m.ID), Action: packet.Attack})
	p.Tick()
}

// hold puts a stack, such as "wheat 3", in A's hand.
func (p *pen) hold(stack string) { p.Command("replaceitem entity A slot.hotbar.0 %s", stack) }

// dropped counts the items on the ground by name.
func (p *pen) dropped() map[string]int {
	counts := map[string]int{}
	for _, e := range p.all(entity.ItemKind) {
		stack := e.Actor.(*entity.Item).Stack()
		counts[stack.Kind().Name] += stack.Size()
	}
	return counts
}
