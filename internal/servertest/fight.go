package servertest

import (
	"testing"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// Duel has A face B from two blocks away. Both can be hurt, and neither heals.
func Duel(t *testing.T, setUp ...string) (env *Env, a, b *Player) {
	env = StartParallel(t)
	a = env.Join("A", Here)
	b = env.JoinVulnerable("B", Nearby, setUp...)
	a.Stand(1)
	b.Stand(1)
	env.Tick()
	return env, a, b
}

// JoinVulnerable joins a player who can be hurt and does not heal.
func (e *Env) JoinVulnerable(name string, at geom.Vec, setUp ...string) *Player {
	p := e.Join(name, at)
	e.EndInvulnerability()
	for _, command := range append(setUp, "gamerule naturalRegeneration false", "gamerule doFireTick false") {
		e.Command("%s", command)
	}
	return p
}

// Punch sends an attack.
func (p *Player) Punch(target packet.EntityID) {
	p.Send(&packet.UseEntity{Target: target, Action: packet.Attack})
}

// Endure takes steps at once, then ticks until the next blow can land. It returns
// the health that the player was last told meanwhile, or -1.
func (p *Player) Endure(steps int) float32 {
	p.Stand(steps)
	p.env.Command("tick step 9")
	p.env.Tick()
	if told := All[*packet.Health](p); len(told) > 0 {
		return told[len(told)-1].Health
	}
	return -1
}

// Burning reports whether the player was just told that it burns.
func (p *Player) Burning() bool {
	flags, _ := p.LastMetadata(p.ID, metadata.Flags)
	return metadata.Flag(flags.Int)&metadata.Burning != 0
}

// DieAndRespawn takes two ticks, and leaves the respawn in Got.
func (p *Player) DieAndRespawn() {
	p.env.Command("kill %s", p.Name)
	p.env.Tick()
	p.Send(&packet.Request{Action: packet.RequestRespawn})
	p.env.Tick()
}
