package strict

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/item"
)

// Powers is what a client has been told that it can do.
type Powers struct {
	Speed        float64 // on the ground, sprinting
	JumpBoost    int
	DepthStrider bool
	MayFly       bool
	FlightBoost  float64 // the share by which its flying speed exceeds the usual
	NoClip       bool
	Unloaded     bool // it lacks a chunk at its feet, and sinks slowly there
}

// PowersOf reads all but Unloaded from a player.
func PowersOf(p *entity.Player) Powers {
	powers := Powers{
		JumpBoost:   p.EffectLevel(item.JumpBoost),
		FlightBoost: max(math.Abs(float64(p.FlySpeed/entity.DefaultFlySpeed))-1, 0),
		MayFly:      p.Mode.MayFly(), NoClip: p.Mode == entity.Spectator,
	}
	for _, worn := range p.Inventory.Armour {
		powers.DepthStrider = powers.DepthStrider || worn.Enchantment(item.DepthStrider) > 0
	}
	for _, a := range p.Attributes {
		if a.Key != entity.SpeedKey {
			continue
		}
		// The server's sprint flag is out of step after a hit, so any player may be sprinting.
		powers.Speed = a.Value()
		if !slices.Contains(a.Modifiers, entity.SprintBoost) {
			powers.Speed *= 1 + entity.SprintBoost.Amount
		}
	}
	return powers
}

// flying scales a figure of flight at the usual speed.
func (p Powers) flying(usual float64) float64 { return usual * (1 + p.FlightBoost) }

func (p Powers) with(o Powers) Powers {
	return Powers{
		Speed: max(p.Speed, o.Speed), JumpBoost: max(p.JumpBoost, o.JumpBoost), DepthStrider: p.DepthStrider || o.DepthStrider,
		MayFly: p.MayFly || o.MayFly, NoClip: p.NoClip || o.NoClip,
		FlightBoost: max(p.FlightBoost, o.FlightBoost), Unloaded: p.Unloaded || o.Unloaded,
	}
}

// newsDelay is how many ticks after a change its packet may be sent: an attribute
// waits for the tracker's next pass, and a slot for the next comparison.
const newsDelay = 2

// Licence keeps a client's powers until it is known to have heard of their end.
type Licence struct {
	present Powers
	lapsed  []lapse // oldest first
}

type lapse struct {
	Powers
	toldBy int // a tick
}

// Note records the powers in a tick.
func (l *Licence) Note(now int, p Powers) {
	if p != l.present {
		l.lapsed = append(l.lapsed, lapse{l.present, now + newsDelay})
		l.present = p
	}
}

// Forget drops what a client that has applied a tick can no longer have.
func (l *Licence) Forget(applied int) {
	l.lapsed = slices.DeleteFunc(l.lapsed, func(old lapse) bool { return old.toldBy <= applied })
}

// Most is the best of all the powers that the client may have.
func (l *Licence) Most() Powers {
	most := l.present
	for _, old := range l.lapsed {
		most = most.with(old.Powers)
	}
	return most
}
