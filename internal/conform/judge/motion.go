package judge

import (
	"fmt"
	"strings"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// Exact is how far a position may be from the model's, in blocks. The real
// client needs none; this forgives the last bits of a double.
const Exact = 1e-9

// sighting is all that one tick of the client has given away.
type sighting struct {
	*packet.Move
	look             geom.Look
	told             client.Reported // before this move
	flying, attacked bool
	tolerance        float64
}

func (j *Judge) sighting(m *packet.Move) *sighting {
	s := &sighting{Move: m, look: j.told.Look, told: j.told, flying: j.flying, attacked: j.tick.attacked, tolerance: j.tolerance}
	if m.HasLook {
		s.look = m.Look
	}
	return s
}

// checkMotion judges a move's position and ground flag by physics.
func (j *Judge) checkMotion(m *packet.Move) {
	s := j.sighting(m)
	found := j.follower.follow(s)
	switch {
	case found.undecided:
		j.rules.inputs.undecided++
	case found.explained && !found.groundAgrees:
		j.judge(&j.rules.inputs, "")
		j.judge(&j.rules.ground, fmt.Sprintf("%s, but the move ends with %v", spellMove(m), !m.OnGround))
	case found.explained:
		j.judge(&j.rules.inputs, "")
		j.judge(&j.rules.ground, "")
	case found.nearest.stateAgrees && found.nearest.gap <= j.tolerance:
		j.judge(&j.rules.inputs, "")
		j.checkSupport(m)
	default:
		j.blame(&j.rules.inputs, found.nearest.fault(s))
		j.checkSupport(m)
	}
	if found.missed != nil {
		j.blame(&j.rules.knockback, found.nearest.missedKnockback(found.missed, s))
	}
}

func (a *attempt) missedKnockback(p *packet.Velocity, s *sighting) fault {
	spell := func(v geom.Vec) string { return fmt.Sprintf("(%.4g, %.4g, %.4g)", v.X, v.Y, v.Z) }
	var moved geom.Vec
	if s.HasPos {
		moved = s.Sub(a.before.Pos)
	}
	return fault{gap: a.gap, text: fmt.Sprintf("a move by %s where %s is due, after S12 (%d, %d, %d) in 8000ths",
		spell(moved), spell(a.Pos.Sub(a.before.Pos)), p.VX, p.VY, p.VZ)}
}

func (a *attempt) fault(s *sighting) fault {
	if !a.stateAgrees {
		return fault{text: a.excuse(s), gap: noticeable}
	}
	return fault{text: a.excuse(s), gap: a.gap}
}

// checkSupport judges the ground flag of a move that physics cannot explain. A
// player comes down before it goes sideways, so the ground may be under either end.
func (j *Judge) checkSupport(m *packet.Move) {
	if !m.OnGround {
		return
	}
	const slack = 0.05 // for a move too small to report
	to := j.where.pos
	if m.HasPos {
		to = m.Vec
	}
	fault := fmt.Sprintf("%s, with no block under %s", spellMove(m), spellVec(to))
	for _, pos := range [...]geom.Vec{to, {X: j.where.pos.X, Y: to.Y, Z: j.where.pos.Z}} {
		body := physics.NewPlayer().Body
		body.Place(pos)
		if !j.mirror.World.Space.Clear(&body, body.Box.Grow(slack, slack, slack)) {
			fault = ""
		}
	}
	j.judge(&j.rules.ground, fault)
}

// excuse says how near an attempt came.
func (a *attempt) excuse(s *sighting) string {
	switch keys := spellKeys(a.keys); {
	case !a.stateAgrees:
		return fmt.Sprintf("no keys leave the player with sprinting %v and flying %v, as it has said", s.told.Sprinting, s.flying)
	case !s.HasPos:
		return fmt.Sprintf("C%02X has no position, but the nearest input, %s, moves to %s", s.ID(), keys, spellVec(a.Pos))
	default:
		gap := s.Sub(a.Pos)
		return fmt.Sprintf("%s where %s is due: the nearest input is %s, with a gap of %.3g (x %.2g, y %.2g, z %.2g)",
			spellVec(s.Vec), spellVec(a.Pos), keys, a.gap, gap.X, gap.Y, gap.Z)
	}
}

func spellKeys(k physics.Keys) string {
	var held []string
	for _, key := range []struct {
		name string
		down bool
	}{{"forward", k.Forward}, {"back", k.Back}, {"left", k.Left}, {"right", k.Right}, {"jump", k.Jump}, {"sneak", k.Sneak}, {"sprint", k.Sprint}} {
		if key.down {
			held = append(held, key.name)
		}
	}
	if held == nil {
		return "no key"
	}
	return strings.Join(held, "+")
}
