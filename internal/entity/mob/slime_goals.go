package mob

import "mc47/internal/entity/ai"

// slimeFloat swims along the heading.
type slimeFloat struct{ ai.Float }

func (*slimeFloat) Uses() ai.Uses { return ai.Move | ai.Jump }

func (g *slimeFloat) Tick(m *ai.Mob) {
	g.Float.Tick(m)
	m.Course = ai.Course{Wanted: true, Speed: 1.2}
}

// slimeChase bends the heading toward the target.
type slimeChase struct {
	ai.Plain
	slime *slime
}

func (*slimeChase) Uses() ai.Uses              { return ai.Look }
func (*slimeChase) Start(m *ai.Mob) bool       { return ai.Present(m.Target) }
func (g *slimeChase) Continues(m *ai.Mob) bool { return g.Start(m) }

func (g *slimeChase) Tick(m *ai.Mob) {
	g.slime.faceTarget(m.Target)
	g.slime.heading = m.Yaw
}

// slimeTurn draws a new heading now and then.
type slimeTurn struct {
	ai.Plain
	slime *slime
	wait  int
}

func (*slimeTurn) Uses() ai.Uses              { return ai.Look }
func (*slimeTurn) Start(m *ai.Mob) bool       { return m.Target == nil && (m.OnGround || m.InLiquid()) }
func (g *slimeTurn) Continues(m *ai.Mob) bool { return g.Start(m) }

func (g *slimeTurn) Tick(m *ai.Mob) {
	g.wait--
	if g.wait <= 0 {
		g.wait, g.slime.heading = m.Between(40, 99), float32(m.Between(0, 359))
	}
}

// slimeHop never stops.
type slimeHop struct{ ai.Plain }

func (*slimeHop) Uses() ai.Uses          { return ai.Move | ai.Jump }
func (*slimeHop) Start(*ai.Mob) bool     { return true }
func (*slimeHop) Continues(*ai.Mob) bool { return true }
func (*slimeHop) Tick(m *ai.Mob)         { m.Course = ai.Course{Wanted: true, Speed: 1} }
