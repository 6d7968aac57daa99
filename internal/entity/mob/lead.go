package mob

import (
	"math"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

// The lengths of a lead, in blocks.
const (
	leadHome    = 5
	leadFollows = 4
	leadPulls   = 6
	leadBreaks  = 10
)

// lead is what holds a mob. It names its holder, since that is not there yet when a mob is loaded.
type lead struct {
	holder uuid.UUID
	fence  *geom.BlockPos // instead
	goHome ai.GoHome
}

// leadable is a species with a rule of its own about leads.
type leadable interface{ takesLead(*entity.Player) bool }

func (m *Mob) takesLead(*entity.Player) bool {
	return !m.traits.hostile() && m.Kind != BatKind && m.Kind != VillagerKind
}

func (p *pet) takesLead(player *entity.Player) bool { return p.wild() || p.ownedBy(player) }

// useLead releases a mob that the player leads, or puts the held lead on it.
func (m *Mob) useLead(p *entity.Player) bool {
	switch {
	case m.LedBy == &p.Entity:
		m.Unleash(p.Mode != entity.Creative)
	case m.lead == nil && p.Held().ID == item.Lead && m.self.(leadable).takesLead(p):
		m.leashTo(&p.Entity)
		useUp(p)
	default:
		return false
	}
	return true
}

func (m *Mob) useNameTag(p *entity.Player) bool {
	name, named := p.Held().CustomName()
	if p.Held().ID != item.NameTag || !named {
		return false
	}
	m.Rename(name)
	m.SetPersistent(true)
	useUp(p)
	return true
}

func (m *Mob) leashTo(holder *entity.Entity) {
	if m.lead == nil {
		m.lead = &lead{}
	}
	m.lead.holder, m.lead.fence, m.lead.goHome.Speed = holder.UUID, nil, 1
	if holder.Kind == KnotKind {
		m.lead.fence = new(holder.Hanging.Cell)
	}
	m.Goals.Remove(&m.lead.goHome)
	if m.Kind != SquidKind {
		m.Goals.Add(2, &m.lead.goHome)
	}
	m.LedBy, m.Navigator.AvoidsWater = holder, false
	m.Level.Audience.Leashed(&m.Entity)
}

// Unleash takes off the lead, if it has one.
func (m *Mob) Unleash(drop bool) {
	if m.lead == nil {
		return
	}
	m.Goals.Remove(&m.lead.goHome)
	m.lead, m.LedBy, m.Home, m.Navigator.AvoidsWater = nil, nil, ai.Home{}, true
	if drop {
		m.Level.Spill(m.Pos, item.One(item.Lead))
	}
	m.Level.Audience.Leashed(&m.Entity)
}

// feelLead ends a tick.
func (m *Mob) feelLead() {
	if m.lead == nil {
		return
	}
	if m.LedBy == nil || m.LedBy.Removed && m.lead.fence != nil && !m.LedBy.Actor.(*knot).undone {
		m.findHolder()
	}
	if !m.Alive() || m.Removed || !ai.Present(m.LedBy) {
		m.Unleash(true)
	} else if m.Kind != SquidKind {
		m.followLead()
	}
}

// findHolder follows the loading of the mob, or the unloading of its knot.
func (m *Mob) findHolder() {
	var holder *entity.Entity
	if m.lead.fence == nil {
		holder = m.Nearest(nil, leadBreaks, leadBreaks, func(e *entity.Entity) bool { return e.UUID == m.lead.holder })
	} else if m.Level.World.Editable(*m.lead.fence) {
		holder = knotAt(m.Level, *m.lead.fence)
	}
	if holder != nil {
		m.leashTo(holder)
	}
}

func (m *Mob) followLead() {
	way := m.LedBy.Pos.Sub(m.Pos)
	distance := math.Sqrt(way.LenSq())
	m.Home = ai.Home{Cell: m.LedBy.Pos.Block(), Radius: leadHome}
	tamed, isPet := m.self.(tameable)
	pulled := !isPet || !tamed.asPet().sitting()
	if pulled && distance > leadFollows && !m.NoAI() {
		m.Navigator.Chase(m.LedBy, 1)
	}
	if pulled && distance > leadPulls {
		u := way.Scale(1 / distance)
		m.Motion = m.Motion.Add(geom.Vec{X: u.X * math.Abs(u.X), Y: u.Y * math.Abs(u.Y), Z: u.Z * math.Abs(u.Z)}.Scale(0.4))
	}
	if distance > leadBreaks {
		m.Unleash(true)
	}
}

func (m *Mob) loadLead(saved nbt.Compound) {
	if !nbt.Flag(saved, "Leashed") {
		m.Unleash(false)
		return
	}
	held, named := nbt.Get[nbt.Compound](saved, "Leash")
	if m.lead != nil && !named {
		return
	}
	if m.lead == nil {
		m.lead = &lead{}
	}
	m.LedBy, m.lead.holder, m.lead.fence = nil, tag.UUID(held), nil
	if m.lead.holder == uuid.Nil && held.Has("X") {
		m.lead.fence = new(tag.Cell(held, "X", "Y", "Z"))
	}
}

func (m *Mob) saveLead(c *nbt.Compound) {
	c.Set("Leashed", nbt.Bool(m.lead != nil))
	if m.lead == nil {
		c.Delete("Leash")
		return
	}
	var held nbt.Compound
	fence := m.lead.fence
	if fence != nil {
		held = nbt.Compound{{Name: "X", Tag: nbt.Int(fence.X)}, {Name: "Y", Tag: nbt.Int(fence.Y)}, {Name: "Z", Tag: nbt.Int(fence.Z)}}
	} else {
		tag.SetUUID(&held, m.lead.holder)
	}
	c.Set("Leash", held)
}
