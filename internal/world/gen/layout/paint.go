package layout

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen/feature"
	"mc47/internal/world/gen/loot"
	"mc47/internal/world/gen/structure"
)

// A paint says what a cell of the world becomes.
type paint func(s sketch, pos geom.BlockPos)

var (
	air    = plain(block.Air)
	water  = plain(block.Water)
	lava   = plain(block.Lava)
	planks = plain(block.Planks)
	fence  = plain(block.Fence)
	cobble = plain(block.Cobblestone)
	cobweb = plain(block.Web)
	// torch stands on the block below.
	torch = variant(block.Torch, 5)
)

func nothing(sketch, geom.BlockPos) {}

func byRule(rule structure.Cell, state block.State) paint {
	return func(s sketch, pos geom.BlockPos) { s.piece.Set(pos, rule.Of(state)) }
}

func plain(id block.ID) paint             { return variant(id, 0) }
func variant(id block.ID, meta int) paint { return byRule(structure.Always, id.With(meta)) }

// footing goes down to the ground.
func footing(state block.State) paint { return byRule(structure.Footing, state) }

// sometimes is one paint once in n times, and else another.
func sometimes(n int, rare, usual paint) paint {
	return func(s sketch, pos geom.BlockPos) {
		if s.random.OneIn(n) {
			rare(s, pos)
		} else {
			usual(s, pos)
		}
	}
}

// facing is a block that points to a side of the drawing. Stairs rise to that side.
func facing(id block.ID, side geom.Face) paint { return facingWith(id, side, 0) }

// facingWith adds bits to the metadata.
func facingWith(id block.ID, side geom.Face, bits int) paint {
	metas := metasOf(id)
	return func(s sketch, pos geom.BlockPos) {
		meta := metas[slices.Index(geom.Horizontals[:], s.side(side))]
		s.piece.Set(pos, structure.Always.Of(id.With(meta|bits)))
	}
}

// upsideDown is the bit of stairs that hang.
const upsideDown = 4

// metasOf has a block's metadata for north, east, south and west.
func metasOf(id block.ID) [4]int {
	switch {
	case id.With(0).Kind().Shape == "stairs":
		return [...]int{3, 0, 2, 1}
	case id.With(0).IsDoor():
		return [...]int{3, 0, 1, 2}
	case id == block.Torch, id == block.Lever, id == block.StoneButton:
		return [...]int{4, 1, 3, 2}
	case id == block.TripwireHook, id == block.EndPortalFrame, id.With(0).IsGate():
		return [...]int{2, 3, 0, 1}
	case id == block.Vine:
		return [...]int{4, 8, 1, 2}
	case id == block.Rail:
		return [...]int{0, 1, 0, 1}
	}
	return [...]int{int(north), int(east), int(south), int(west)}
}

// door paints the cell above too, for which a blueprint has '-'.
func door(id block.ID, side geom.Face) paint {
	const upperHalf = 8
	return func(s sketch, pos geom.BlockPos) {
		facing(id, side)(s, pos)
		variant(id, upperHalf)(s, pos.Side(geom.Up))
	}
}

// holding is a block with a block entity.
func holding(p paint, fields nbt.Compound) paint {
	return func(s sketch, pos geom.BlockPos) {
		p(s, pos)
		s.piece.BlockEntities = append(s.piece.BlockEntities, structure.Tagged{Pos: pos, Tags: fields})
	}
}

func filled(container paint, table loot.Table) paint {
	return func(s sketch, pos geom.BlockPos) { holding(container, table.Saved(s.random))(s, pos) }
}

func chest(table loot.Table, side geom.Face) paint { return filled(facing(block.Chest, side), table) }

func spawner(species string) paint { return holding(plain(block.MobSpawner), feature.Spawner(species)) }

// entity stands in a cell of some paint, with more tags than every entity has.
func entity(in paint, savedID string, tags ...nbt.Field) paint {
	return func(s sketch, pos geom.BlockPos) {
		in(s, pos)
		saved := append(feature.Entity(savedID, feature.Standing(pos), s.random), tags...)
		s.piece.Entities = append(s.piece.Entities, structure.Tagged{Pos: pos, Tags: saved})
	}
}

// persistent keeps a monster from despawning before anybody has met it.
var persistent = nbt.Field{Name: "PersistenceRequired", Tag: nbt.Byte(1)}
