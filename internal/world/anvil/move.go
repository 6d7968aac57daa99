package anvil

import (
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// shift is a horizontal distance in blocks.
type shift struct{ x, z int }

// moveTo takes a chunk that has just been read, and all that is in it, to where
// its renamed region file has put it.
func (c *Chunk) moveTo(pos geom.ChunkPos) {
	if c.Pos == pos {
		return
	}
	from, to := c.Pos.Block(0, 0, 0), pos.Block(0, 0, 0)
	by := shift{to.X - from.X, to.Z - from.Z}
	c.Pos = pos
	for _, blockEntity := range c.BlockEntities {
		by.moveCell(blockEntity, "x", "z")
	}
	for _, tick := range c.Ticks {
		by.moveCell(tick, "x", "z")
	}
	for _, entity := range c.Entities {
		for entity != nil {
			by.moveEntity(entity)
			entity, _ = nbt.Get[nbt.Compound](entity, "Riding")
		}
	}
}

func (by shift) moveEntity(entity nbt.Compound) {
	pos := nbt.Items[nbt.Double](entity, "Pos")
	if len(pos) == 3 {
		entity.Set("Pos", nbt.ListOf(pos[0]+nbt.Double(by.x), pos[1], pos[2]+nbt.Double(by.z)))
	}
	by.moveCell(entity, "TileX", "TileZ") // what a painting, a frame or a knot hangs in
	by.moveCell(entity, "xTile", "zTile") // what a projectile sticks in
	leash, _ := nbt.Get[nbt.Compound](entity, "Leash")
	by.moveCell(leash, "X", "Z") // the fence that a mob is tied to
}

func (by shift) moveCell(tags nbt.Compound, x, z string) {
	addTo(tags, x, by.x)
	addTo(tags, z, by.z)
}

func addTo(tags nbt.Compound, name string, blocks int) {
	for i, field := range tags {
		if field.Name != name {
			continue
		}
		switch value := field.Tag.(type) {
		case nbt.Int:
			tags[i].Tag = value + nbt.Int(blocks)
		case nbt.Short:
			tags[i].Tag = value + nbt.Short(blocks)
		}
	}
}
