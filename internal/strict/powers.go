package strict

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/physics"
)

// Powers is what a client has been told that it can do.
type Powers struct {
	Speed        float64 // without a sprint
	JumpBoost    int
	DepthStrider int
	FlySpeed     float32
	MayFly       bool
	NoClip       bool
}

// PowersOf reads them from a player.
func PowersOf(p *entity.Player) Powers {
	powers := Powers{FlySpeed: p.FlySpeed, MayFly: p.Mode.MayFly(), NoClip: p.Mode == entity.Spectator}
	powers.JumpBoost = int(int8(p.EffectLevel(item.JumpBoost)-1)) + 1 // the wire's byte has a sign
	for i := range p.Inventory.Armour {
		worn := &p.Inventory.Armour[i]
		if worn.Tag != nil {
			powers.DepthStrider = max(powers.DepthStrider, worn.Enchantment(item.DepthStrider))
		}
	}
	speed := p.Attribute(entity.SpeedKey)
	powers.Speed = speed.Value()
	if slices.Contains(speed.Modifiers, entity.SprintBoost) {
		powers.Speed = float64(float32(powers.Speed / (1 + entity.SprintBoost.Amount)))
	}
	powers.Speed = float64(float32(powers.Speed))
	return powers
}

// Newborn has the powers of a client that has just been sent a Respawn.
func Newborn() Powers {
	p := physics.NewPlayer()
	return Powers{Speed: p.Speed, FlySpeed: p.FlySpeed}
}

func (p Powers) grantTo(player *physics.Player) {
	player.Speed, player.JumpBoost, player.DepthStrider, player.FlySpeed = p.Speed, p.JumpBoost, p.DepthStrider, p.FlySpeed
}

// feltBy keeps the powers that act on a state's next tick.
func (p Powers) feltBy(g *guess) Powers {
	p.MayFly, p.NoClip = false, false
	if !g.OnGround {
		p.JumpBoost = 0
	}
	if !g.OnGround && p.DepthStrider == 0 {
		p.Speed = 0
	}
	return p
}

// repeatsFor reports whether some powers would move a state as one of some others does.
func repeatsFor(g *guess, others []Powers, p Powers) bool {
	return slices.ContainsFunc(others, func(other Powers) bool { return other.feltBy(g) == p.feltBy(g) })
}

func (p Powers) with(o Powers) Powers {
	return Powers{
		Speed: max(p.Speed, o.Speed), JumpBoost: max(p.JumpBoost, o.JumpBoost), DepthStrider: max(p.DepthStrider, o.DepthStrider),
		FlySpeed: max(p.FlySpeed, o.FlySpeed, -p.FlySpeed, -o.FlySpeed), MayFly: p.MayFly || o.MayFly, NoClip: p.NoClip || o.NoClip,
	}
}

const (
	// newsDelay is how many ticks after a change its packet may be sent: an attribute
	// waits for the tracker's next pass, and a slot for the next comparison.
	newsDelay = 2
	// maxOptions bounds the sets of powers with which one move is tried.
	maxOptions = 16
)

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

// options lists the powers that the client may have, oldest first. Each comes in
// a packet of its own, so it may have one of a later set with the rest of an earlier.
func (l *Licence) options(list []Powers) []Powers {
	for _, old := range l.lapsed {
		list = withMixtures(list, old.Powers)
	}
	list = withMixtures(list, l.present)
	if !slices.Contains(list, l.present) {
		list = append(list, l.present)
	}
	return list
}

func withMixtures(list []Powers, next Powers) []Powers {
	add := func(p Powers) {
		if len(list) < maxOptions && !slices.Contains(list, p) {
			list = append(list, p)
		}
	}
	earlier := list
	add(next)
	for _, old := range earlier {
		faster, springier := old, next
		faster.Speed, springier.Speed = next.Speed, old.Speed
		add(faster)
		add(springier)
	}
	return list
}
