package behaviour

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/score/stat"
)

const digCost = 0.025 // exhaustion

// DigRate is the share of a block that a player digs in a tick.
func (s *Set) DigRate(p *entity.Player, state block.State) float32 {
	kind := state.Kind()
	switch {
	case kind.Hardness < 0:
		return 0
	case kind.HarvestedBy(int16(p.Inventory.Held().ID)):
		return s.efficiency(p, kind) / kind.Hardness / 30
	}
	return s.efficiency(p, kind) / kind.Hardness / 100
}

func (s *Set) efficiency(p *entity.Player, kind *block.Kind) float32 {
	tool := p.Inventory.Held()
	speed := max(kind.ToolSpeed[int16(tool.ID)], 1)
	level := tool.Enchantment(item.Efficiency)
	if speed > 1 && level > 0 {
		speed += float32(level*level + 1)
	}
	speed *= 1 + float32(float32(p.EffectLevel(item.Haste))*0.2)
	fatigue := [...]float32{1, 0.3, 0.09, 0.0027, 0.00081}
	speed *= fatigue[max(0, min(p.EffectLevel(item.MiningFatigue), len(fatigue)-1))]
	hasAffinity := func(worn item.Stack) bool { return worn.Enchantment(item.AquaAffinity) > 0 }
	if s.Level.Space.UnderWater(p.Eyes()) && !slices.ContainsFunc(p.Inventory.Armour[:], hasAffinity) {
		speed /= 5
	}
	if !p.OnGround {
		speed /= 5
	}
	return speed
}

// MayDig reports whether a player's mode and held item let it break a block.
func MayDig(p *entity.Player, state block.State) bool {
	if p.Mode == entity.Creative {
		return p.Inventory.Held().Kind().Tool.Class != "sword"
	}
	return permitted(p, "CanDestroy", state)
}

// Punch is the first blow on a block. Clients predict what comes of it.
func (s *Set) Punch(p *entity.Player, pos geom.BlockPos, state block.State) {
	if state.Is(block.NoteBlock) {
		p.Count(stat.NoteBlockPlayed, 1)
	}
	punched := s.Row(state).Punched
	if punched != nil {
		punched(s, Click{Player: p, Pos: pos, State: state})
	}
}

// Harvest breaks a block for a player, and reports whether the player may.
func (s *Set) Harvest(p *entity.Player, pos geom.BlockPos) bool {
	state := s.World.Block(pos)
	if !MayDig(p, state) || !s.AllowBreak(p, pos) {
		return false
	}
	state = s.World.Block(pos) // a listener may have changed it
	s.ShowBreaking(pos, state, p)
	row, dataDrops := s.Row(state), s.dataDropsOf(pos, state)
	if row.BeforeHarvest != nil {
		row.BeforeHarvest(s, p, pos, state)
	}
	removed := s.World.SetBlock(pos, Air)
	if removed && row.Broken != nil {
		row.Broken(s, pos, state)
	}
	if p.Mode == entity.Creative {
		return true
	}
	tool := p.Inventory.Held()
	earnsDrops := removed && state.Kind().HarvestedBy(int16(tool.ID))
	used, wear := *tool, wearOfDigging(tool.Kind(), state)
	p.WearHeld(wear)
	if wear > 0 || used.Kind().Wear.Hit > 0 {
		p.CountUse(used.ID)
	}
	if earnsDrops {
		// As in vanilla, a tool that has just broken has lost its enchantments.
		drops := state.Variant().Mined(tool.ID == item.Shears, tool.Enchantment(item.SilkTouch) > 0, tool.Enchantment(item.Fortune))
		p.Count(stat.MineBlock[int(state.ID())], 1)
		p.Exhaust(digCost)
		s.Yield(pos, state, drops, dataDrops, 1)
		if row.AfterHarvest != nil {
			row.AfterHarvest(s, p, pos)
		}
	}
	return true
}

func wearOfDigging(tool *item.Kind, state block.State) int {
	cut := []block.ID{block.Leaves, block.Leaves2, block.Web, block.TallGrass, block.Vine, block.Tripwire, block.Wool}
	switch {
	case tool.Tool.Class == "shears" && slices.Contains(cut, state.ID()):
		return tool.Wear.Leaves
	case state.Kind().Hardness == 0:
		return 0
	}
	return tool.Wear.Stone
}

// Extinguish puts out a fire, and reports whether there was one.
func (s *Set) Extinguish(p *entity.Player, pos geom.BlockPos) bool {
	const effectFizz = 1004
	if !s.World.Block(pos).Is(block.Fire) {
		return false
	}
	if !s.AllowBreak(p, pos) {
		return true
	}
	s.Level.WorldEffect(effectFizz, pos, 0, nil)
	return s.World.SetBlock(pos, Air)
}
