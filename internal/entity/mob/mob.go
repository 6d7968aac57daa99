package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/world"
)

const (
	jumpDelay  = 10 // ticks between held jumps
	swimStroke = float64(float32(0.04))
)

// Mob is what all species share.
type Mob struct {
	ai.Mob
	Sounds      Sounds
	Young       bool
	PicksUpLoot bool
	DropChances [len(entity.Equipment{})]float32

	self       Species
	traits     *traits
	population *Population
	quietTicks int // the chance of an idle sound, in thousandths
	jumpWait   int
	lead       *lead          // nil without one
	witness    *entity.Player // the nearest, when it last looked
}

// init is the first step of every maker.
func (m *Mob) init(self Species, l *entity.Level, kind *entity.Kind) {
	m.self, m.traits, m.population = self, traitsOf[kind], PopulationOf(l)
	ai.Init(self, l, kind, m.population.finder)
	m.Sounds, m.Navigator.Habits, m.Slides = m.traits.Sounds, m.traits.Path, m.traits.Stepless
	if m.traits.Family == monsterFamily {
		m.Voice = entity.HostileVoice
	}
	for slot := range m.DropChances {
		m.DropChances[slot] = usualDropChance
	}
}

// Update is a mob's tick.
func (m *Mob) Update() {
	from := m.Pos
	m.Endure()
	m.maybeSpeak()
	m.jumpWait = max(m.jumpWait-1, 0)
	switch {
	case m.NoAI():
		m.FadeMotion()
	case m.Alive() && m.self.Thinks():
		m.CutOff()
		m.think()
	default:
		m.CutOff()
		m.Jumping, m.Drive.Forward, m.Drive.Strafe = false, 0, 0
	}
	m.jump()
	m.self.Propel()
	m.PushNeighbours()
	m.pickUpItems()
	m.TurnBody(m.Pos.Sub(from))
	if m.population.bans(m.Kind, m.traits) {
		m.Removed = true
	}
	m.feelLead()
}

// PrefetchLists asks for its lists of goals, and for the light that a monster looks at.
func (m *Mob) PrefetchLists() {
	m.Targets.PrefetchLists()
	m.Goals.PrefetchLists()
	if m.traits.Family == monsterFamily {
		m.PrefetchLight()
	}
}

// PrefetchMembers asks for the goals.
func (m *Mob) PrefetchMembers() {
	m.Targets.PrefetchGoals()
	m.Goals.PrefetchGoals()
}

func (m *Mob) think() {
	m.idle()
	m.Decide()
	m.self.Think()
	m.Control()
}

func (m *Mob) jump() {
	switch {
	case !m.Jumping:
		m.jumpWait = 0
	case m.InLiquid():
		m.Motion.Y += swimStroke
	case m.OnGround && m.jumpWait == 0:
		m.self.TakeOff()
		m.jumpWait = jumpDelay
	}
}

// Thinks is always true.
func (m *Mob) Thinks() bool { return true }

// Think does nothing.
func (m *Mob) Think() {}

// TakeOff is the usual jump.
func (m *Mob) TakeOff() {
	m.Jump(m.EffectLevel(item.JumpBoost))
	m.Airborne = true
}

// Propel walks, swims or falls by the Drive.
func (m *Mob) Propel() {
	if !m.NoAI() {
		m.Walk(m.Drive)
	}
}

// Appeal draws monsters to the dark.
func (m *Mob) Appeal(pos geom.BlockPos) float32 {
	if m.traits.Family == monsterFamily {
		return 0.5 - m.BrightnessAt(pos)
	}
	return 0
}

// Interact is a player's right click.
func (m *Mob) Interact(p *entity.Player) bool {
	return m.Alive() && !m.Removed && (m.useLead(p) || m.self.Use(p) || m.useNameTag(p))
}

// Use does nothing.
func (m *Mob) Use(*entity.Player) bool { return false }

// Griefs reports whether mobs may change blocks, and pick up items.
func (m *Mob) Griefs() bool { return m.Level.World.Rules.On(world.MobGriefing) }

// Show sends a status to those who see it.
func (m *Mob) Show(status entity.Status) { m.Level.Audience.Status(&m.Entity, status) }

// SetSize changes its box and the height of its eyes.
func (m *Mob) SetSize(width, height, eyes float32) {
	m.EyeHeight = eyes
	m.Resize(width, height)
}

// useUp takes one of the item that a player holds, unless it is creative.
func useUp(p *entity.Player) {
	if p.Mode != entity.Creative {
		p.Held().Take(1)
	}
}
