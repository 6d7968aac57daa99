package builtin

import (
	"math"

	"mc47/internal/command"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/text"
)

var particle = command.Command{
	Name: "particle", Usage: "<particle> <x> <y> <z> <dx> <dy> <dz> <speed> [count] [normal|force]", UsageKey: "commands.particle.usage",
	Permission: command.Cheats, Run: runParticle,
	Suggest: command.Suggestions{"particle": command.Words(packet.ParticleNames...)},
}

const (
	// maxParticles is more than a client shows at once. It would hang while it makes two thousand million.
	maxParticles = 100_000

	particleReach, forcedParticleReach = 16, 256
)

var (
	particleShown  = phrase("commands.particle.success", "Playing effect %s for %s times")
	noSuchParticle = phrase("commands.particle.notFound", "Unknown effect name (%s)")
)

func runParticle(c *command.Call) error {
	name, from := c.Word(), c.Sender.Pos
	id, arguments, known := packet.ParticleNamed(name)
	if !known {
		c.Fail(command.Refuse(noSuchParticle, text.Of(name)))
	}
	number := func() float32 { return float32(c.Float(-math.MaxFloat32, math.MaxFloat32)) }
	p := &packet.Particles{
		Particle: int32(id), Arguments: arguments,
		X: float32(c.Axis(from.X, true)), Y: float32(c.Axis(from.Y, true)), Z: float32(c.Axis(from.Z, true)),
		SpreadX: number(), SpreadY: number(), SpreadZ: number(), Speed: number(),
	}
	count := c.IntOr(0, math.MaxInt32, 0)
	p.Count, p.Far = int32(min(count, maxParticles)), c.Take("force")
	if c.Failed() {
		return c.Err()
	}
	reach := float64(particleReach)
	if p.Far {
		reach = forcedParticleReach
	}
	at := geom.Vec{X: float64(p.X), Y: float64(p.Y), Z: float64(p.Z)}
	c.Spend(command.WorkPerPacket)
	c.Zone.SendTo(p, func(s *play.Session) bool { return s.Player.SenderBlock().Corner().DistSq(at) <= reach*reach })
	c.Announce(particleShown.With(text.Of(name), text.Number(max(count, 1))))
	return nil
}
