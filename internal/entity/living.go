package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
)

const (
	usualSwing = 6 // steps
	armAtRest  = 1 << 10
)

// Living is what players and mobs share: health, attributes, effects, equipment,
// air, falls and knockback.
type Living struct {
	Entity
	Nature
	Voice     Voice
	Knockback Knockback
	Keys      Keys
	Inanimate bool // it neither pushes nor is pushed, and effects do not show on it

	Attacker     *Entity // the living entity that last hit it, for five seconds
	AttackedAt   int     // its age then
	PlayerCredit int     // steps for which its death counts as a player's doing

	attributes []Attribute
	effects    []item.Effect
	absorption float32
	gear       Equipment // a player's is in its inventory
	shown      Equipment // as of the last step
	hitDelay   hitDelay
	odometer   odometer
	standing   standing

	arrowTimer int // steps until a stuck arrow drops out
	swing      int // steps into a swing of the arm, from -1
	deadSteps  int // since health reached 0
	looksStale bool
}

// Voice names the sounds that a living entity makes.
type Voice struct{ Hurt, Die, Swim, Splash, SmallFall, BigFall string }

// The voices of vanilla's three families. A species replaces Hurt and Die.
var (
	NeutralVoice = voiceOf("game.neutral")
	HostileVoice = voiceOf("game.hostile")
	playerVoice  = voiceOf("game.player")
)

func voiceOf(family string) Voice {
	return Voice{
		Hurt: family + ".hurt", Die: family + ".die", Swim: family + ".swim", Splash: family + ".swim.splash",
		SmallFall: family + ".hurt.fall.small", BigFall: family + ".hurt.fall.big",
	}
}

// LivingActor is an actor that embeds Living.
type LivingActor interface {
	Actor
	living() *Living
}

func (lv *Living) living() *Living { return lv }

// InitLiving is Init for an actor that lives. It has the attributes of its kind, and full health.
func (l *Level) InitLiving(a LivingActor, kind *Kind, pos geom.Vec) {
	l.Init(a, kind, pos)
	a.living().comeAlive(NeutralVoice)
}

func (lv *Living) comeAlive(voice Voice) {
	lv.Living, lv.Solid, lv.Slides = lv, true, false
	lv.Voice, lv.Knockback, lv.swing = voice, VanillaKnockback(), armAtRest
	lv.defineAttributes()
	lv.SetHealth(lv.MaxHealth())
}

// Health is 0 for the dead.
func (lv *Living) Health() float32 { return lv.Metadata.Float(metadata.Health) }

// SetHealth sets the health, within its limits.
func (lv *Living) SetHealth(health float32) {
	lv.Metadata.SetFloat(metadata.Health, max(0, min(health, lv.MaxHealth())))
}

// MaxHealth is the value of that attribute.
func (lv *Living) MaxHealth() float32 { return float32(lv.Attribute(MaxHealthKey).Value()) }

// Alive reports whether it has health left.
func (lv *Living) Alive() bool { return lv.Health() > 0 }

// Heal adds health, unless it is dead.
func (lv *Living) Heal(amount float32) {
	if lv.Alive() {
		lv.SetHealth(lv.Health() + amount)
	}
}

// Swing shows a swing of the arm, unless the last one is in its first half.
func (lv *Living) Swing() {
	if lv.swing < 0 || lv.swing >= lv.swingSteps()/2 {
		lv.swing = -1
		lv.Level.Audience.Swung(&lv.Entity)
	}
}

func (lv *Living) swingSteps() int {
	haste := lv.EffectLevel(item.Haste)
	if haste > 0 {
		return usualSwing - haste
	}
	return usualSwing + 2*lv.EffectLevel(item.MiningFatigue)
}

// Absorption is the health that it has beyond its own.
func (lv *Living) Absorption() float32 { return lv.absorption }
