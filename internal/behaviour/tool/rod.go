package tool

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

// treasurePower is the level at which a caught bow, rod or book is enchanted.
const treasurePower = 30

// fishingCatch is a row of a table of what a rod brings up.
type fishingCatch struct {
	weight    int
	stack     item.Stack
	worn      float32 // at most this share of its durability is gone
	enchanted bool
}

var (
	fishingJunk = []fishingCatch{
		{weight: 10, stack: item.One(item.LeatherBoots), worn: 0.9},
		{weight: 10, stack: item.One(item.Leather)},
		{weight: 10, stack: item.One(item.Bone)},
		{weight: 10, stack: item.One(item.Potion)},
		{weight: 5, stack: item.One(item.String)},
		{weight: 2, stack: item.One(item.FishingRod), worn: 0.9},
		{weight: 10, stack: item.One(item.Bowl)},
		{weight: 5, stack: item.One(item.Stick)},
		{weight: 1, stack: item.Stack{ID: item.Dye, Count: 10}},
		{weight: 10, stack: item.One(item.ID(block.TripwireHook))},
		{weight: 10, stack: item.One(item.RottenFlesh)},
	}
	fishingTreasure = []fishingCatch{
		{weight: 1, stack: item.One(item.ID(block.LilyPad))},
		{weight: 1, stack: item.One(item.NameTag)},
		{weight: 1, stack: item.One(item.Saddle)},
		{weight: 1, stack: item.One(item.Bow), worn: 0.25, enchanted: true},
		{weight: 1, stack: item.One(item.FishingRod), worn: 0.25, enchanted: true},
		{weight: 1, stack: item.One(item.Book), enchanted: true},
	}
	fishingFish = []fishingCatch{
		{weight: 60, stack: item.One(item.Fish)},
		{weight: 25, stack: item.Stack{ID: item.Fish, Count: 1, Damage: 1}},
		{weight: 2, stack: item.Stack{ID: item.Fish, Count: 1, Damage: 2}},
		{weight: 13, stack: item.Stack{ID: item.Fish, Count: 1, Damage: 3}},
	}
)

func defineRod(t *behaviour.Table) {
	t.DefineItem(item.FishingRod, behaviour.Item{UseInAir: useRod})
}

func useRod(s *behaviour.Set, p *entity.Player) {
	hook := object.HookOf(p)
	if hook == nil && !p.MayLaunch(entity.HookKind) {
		return
	}
	if hook != nil {
		p.WearHeld(hook.ReelIn(func() item.Stack { return rollCatch(s, p) }))
	} else {
		whoosh(s, p)
		object.Cast(p)
	}
	p.Swing()
	p.CountUse(item.FishingRod)
}

func rollCatch(s *behaviour.Set, p *entity.Player) item.Stack {
	rod := p.Held()
	luck, lure := float64(rod.Enchantment(item.LuckOfTheSea)), float64(rod.Enchantment(item.Lure))
	junk, treasure := max(0.1-luck/40-lure/100, 0), max(0.05+(luck-lure)/100, 0)
	roll := s.Level.Rand.Float64()
	switch {
	case roll < junk:
		p.Count(stat.JunkFished, 1)
		return drawCatch(s, fishingJunk)
	case roll < junk+treasure:
		p.Count(stat.TreasureFished, 1)
		return drawCatch(s, fishingTreasure)
	}
	p.Count(stat.FishCaught, 1)
	return drawCatch(s, fishingFish)
}

func drawCatch(s *behaviour.Set, table []fishingCatch) item.Stack {
	random, total := s.Level.Rand, 0
	var drawn fishingCatch
	for _, row := range table {
		total += row.weight
		if random.IntN(total) < row.weight {
			drawn = row
		}
	}
	stack := drawn.stack
	durability := stack.Kind().Durability
	most := int(drawn.worn * float32(durability))
	if most > 0 {
		stack.Damage = int16(max(1, min(durability-random.IntN(random.IntN(most)+1), most)))
	}
	if drawn.enchanted {
		return inventory.Treasure(stack, treasurePower, random.Int32())
	}
	return stack
}
