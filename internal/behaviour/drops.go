package behaviour

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/world"
)

// DropBlock drops what a block yields when no player mines it, each item with a
// chance. Call it before the block is removed.
func (s *Set) DropBlock(pos geom.BlockPos, state block.State, chance float32) {
	s.Yield(pos, state, state.Variant().Destroyed(), s.dataDropsOf(pos, state), chance)
}

// Destroy breaks a block as if it were mined, with its particles and drops.
func (s *Set) Destroy(pos geom.BlockPos) bool {
	state := s.World.Block(pos)
	if state == Air || !s.World.Editable(pos) {
		return false
	}
	s.ShowBreaking(pos, state, nil)
	s.PopOff(pos, state)
	return true
}

// PopOff silently turns a block into its drops.
func (s *Set) PopOff(pos geom.BlockPos, state block.State) {
	s.DropBlock(pos, state, 1)
	s.World.SetBlock(pos, Air)
}

// ShowBreaking sends a block's particles and sound, except to a player who predicts them.
func (s *Set) ShowBreaking(pos geom.BlockPos, state block.State, except *entity.Player) {
	const effectBlockBroken = 2001
	s.Level.WorldEffect(effectBlockBroken, pos, int(state.ID())|state.Meta()<<12, except)
}

// dataDropsOf is nil unless the block's drops depend on its block entity.
func (s *Set) dataDropsOf(pos geom.BlockPos, state block.State) []item.Stack {
	drops := s.Row(state).Drops
	if drops != nil {
		return drops(s.DataAt(pos))
	}
	return nil
}

// Yield drops the items made from a block entity if there are any, and else rolls the listed drops.
func (s *Set) Yield(pos geom.BlockPos, state block.State, drops []block.Drop, dataDrops []item.Stack, chance float32) {
	if !s.World.Rules.On(world.DoTileDrops) {
		return
	}
	for _, stack := range dataDrops {
		s.Level.DropFromBlock(pos, stack)
	}
	if dataDrops != nil {
		return
	}
	state.Roll(drops, s.World.Rand, func(d *block.Drop, count int) {
		switch {
		case d.XP:
			s.Level.SpawnExperience(pos.Centre(), count)
		case d.Entity == "PrimedTnt":
			s.StartFuse(pos, nil)
		case d.Entity == "Silverfish":
			mob.ReleaseSilverfish(s.Level, pos)
		case d.Item != 0:
			for range count {
				if s.World.Rand.Float32() < chance {
					s.Level.DropFromBlock(pos, item.Stack{ID: item.ID(d.Item), Count: 1, Damage: d.Meta})
				}
			}
		}
	})
}

// RemoveFirstHalf keeps the half that has the drops from dropping for a creative player.
func (s *Set) RemoveFirstHalf(p *entity.Player, pos geom.BlockPos, of block.State) {
	if p.Mode == entity.Creative && s.World.Block(pos).Is(of.ID()) {
		s.World.SetBlock(pos, Air)
	}
}
