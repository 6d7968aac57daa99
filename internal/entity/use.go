package entity

import (
	"mc47/internal/item"
	"mc47/internal/metadata"
)

const (
	chewingSteps  = 25 // the last of a meal, in which it is heard
	chewingPeriod = 4
)

// Use is what comes of holding the use button. Either field may be nil.
type Use struct {
	Release func(p *Player, used *item.Stack, steps int) // it was let go early, after some steps
	Finish  func(p *Player)
}

// use is the use in progress. Its stack is empty if there is none.
type use struct {
	Use
	stack item.Stack
	left  int
}

// UsingItem reports whether the player eats, drinks, blocks or draws a bow.
func (p *Player) UsingItem() bool { return !p.use.stack.Empty() }

func (p *Player) blocking() bool { return p.use.stack.Kind().UseAction == item.UseBlock }

// usedStack is the item in use, or nil if it has left its slot or was replaced. It may have worn or grown.
func (p *Player) usedStack() *item.Stack {
	now, was := p.Inventory.Used(), &p.use.stack
	if was.Empty() || now == nil || now.ID != was.ID || now.Damage != was.Damage && now.Kind().Durability == 0 {
		return nil
	}
	return now
}

func (p *Player) stillHolds() bool { return p.usedStack() == p.Inventory.Held() }

// StartUsingItem begins to use the held item, unless that is going on already.
// As in vanilla, eating is announced even then.
func (p *Player) StartUsingItem(u Use) {
	held := *p.Inventory.Held()
	if !p.stillHolds() {
		p.use = use{u, held, held.Kind().UseDuration}
		p.Inventory.BeginUse()
		p.Metadata.SetFlag(metadata.UsingItem, true)
	}
	if held.Kind().UseAction == item.UseEat {
		p.Level.Audience.Animated(&p.Entity, &p.Entity, BeganEating)
	}
}

// StopUsingItem lets go of the use button. A change of slot ends a use only in the
// next step, so until then the bow that was in the hand still shoots.
func (p *Player) StopUsingItem() {
	u, used := p.use, p.usedStack()
	if u.Release != nil && used != nil {
		u.Release(p, used, u.stack.Kind().UseDuration-u.left)
	}
	p.endUse()
}

func (p *Player) endUse() {
	p.use = use{}
	p.Metadata.SetFlag(metadata.UsingItem, false)
}

func (p *Player) continueUse() {
	if !p.UsingItem() {
		return
	}
	if !p.stillHolds() {
		p.endUse()
		return
	}
	u := &p.use
	if u.left <= chewingSteps && u.left%chewingPeriod == 0 {
		p.chew()
	}
	u.left--
	if u.left > 0 {
		return
	}
	p.Client.FinishedUsing()
	p.chew()
	if u.Finish != nil {
		used := u.stack.ID
		u.Finish(p)
		p.CountUse(used)
	}
	p.endUse()
}

func (p *Player) chew() {
	l := p.Level
	switch p.use.stack.Kind().UseAction {
	case item.UseEat:
		p.MakeSound("random.eat", 0.5+0.5*float32(l.Rand.IntN(2)), 1+l.Spread(0.2))
	case item.UseDrink:
		p.MakeSound("random.drink", 0.5, 0.9+l.UpTo(0.1))
	}
}
