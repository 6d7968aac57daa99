package anvil

import (
	"fmt"
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/chunk"
)

// UnknownBiome is vanilla's mark for a biome that the generator has yet to give.
// A chunk saved without biomes has it everywhere.
const UnknownBiome = 255

// lastNumericBlocks is the DataVersion of 1.12.2, the last with 1.8's sections.
const lastNumericBlocks = 1343

// These tags are our own. Vanilla ignores them.
const (
	mergedAreasTag = "MergedAreas"
	updatesTag     = "PostponedUpdates"
)

// Chunk is a column as it is saved.
type Chunk struct {
	Pos    geom.ChunkPos
	Column *chunk.Column
	// Populated says that it has its trees and ores, and Lit that its light is
	// complete. No chunk from before 1.7 is marked lit.
	Populated, Lit bool
	// Inhabited is for how many ticks players have been near it.
	Inhabited int64
	// MergedAreas is the set of areas whose population this server has written into it.
	MergedAreas uint8
	// Updates are those of its blocks that no tick has had room for. Nothing changes the slice.
	Updates nbt.Ints

	Entities, BlockEntities, Ticks []nbt.Compound

	// Rest is to be carried from ReadChunk to WriteChunks.
	Rest Rest
}

// Rest is every other tag of a saved chunk, and their order. It never changes,
// so goroutines may share it. A new chunk has the zero Rest.
type Rest struct {
	root   nbt.Compound // without the data that Chunk's fields hold
	blocks uint64       // the fingerprint of the blocks that its HeightMap describes
}

// decodeChunk leaves a chunk from a renamed region at the position that it had.
func decodeChunk(pos geom.ChunkPos, root nbt.Compound) (*Chunk, error) {
	level, _ := nbt.Get[nbt.Compound](root, "Level")
	origin, err := checkChunk(pos, root, level)
	if err != nil {
		return nil, err
	}
	c := &Chunk{
		Pos:           origin,
		Column:        new(chunk.Column),
		Populated:     nbt.Flag(level, "TerrainPopulated"),
		Lit:           nbt.Flag(level, "LightPopulated"),
		Entities:      takeList(level, "Entities"),
		BlockEntities: takeList(level, "TileEntities"),
		Ticks:         takeList(level, "TileTicks"),
		Rest:          Rest{root: root},
	}
	merged, _ := nbt.Number[int8](level, mergedAreasTag)
	c.MergedAreas = uint8(merged)
	c.Inhabited, _ = nbt.Number[int64](level, "InhabitedTime")
	c.Updates, _ = nbt.Get[nbt.Ints](level, updatesTag)
	c.Column.SetBiomes(storedBiomes(level))
	if err := c.takeSections(level); err != nil {
		return nil, err
	}
	return c, nil
}

func checkChunk(pos geom.ChunkPos, root, level nbt.Compound) (origin geom.ChunkPos, err error) {
	version, _ := nbt.Number[int](root, "DataVersion")
	if version > lastNumericBlocks {
		return origin, fmt.Errorf("%w: it was saved by Minecraft 1.13 or later", ErrUnsupported)
	}
	origin, err = storedPos(level)
	if err != nil {
		return origin, err
	}
	// No renaming changes a slot. Vanilla moves even such a chunk here, which hides
	// that the right one is lost.
	if slotOf(origin) != slotOf(pos) {
		return origin, damaged("the header points at chunk %d, %d", origin.X, origin.Z)
	}
	return origin, nil
}

func storedPos(level nbt.Compound) (geom.ChunkPos, error) {
	x, hasX := nbt.Number[int32](level, "xPos")
	z, hasZ := nbt.Number[int32](level, "zPos")
	if !hasX || !hasZ {
		return geom.ChunkPos{}, damaged("no Level tag with xPos and zPos")
	}
	return geom.ChunkPos{X: x, Z: z}, nil
}

// takeList moves compounds out of a list. A tag that holds anything else stays.
func takeList(level nbt.Compound, name string) []nbt.Compound {
	items := nbt.Items[nbt.Compound](level, name)
	if len(items) > 0 {
		level.Set(name, nbt.List{})
	}
	return items
}

func storedBiomes(level nbt.Compound) (biomes chunk.Biomes) {
	if stored, _ := nbt.Get[nbt.Bytes](level, "Biomes"); len(stored) == len(biomes) {
		return chunk.Biomes(stored)
	}
	for i := range biomes {
		biomes[i] = UnknownBiome
	}
	return biomes
}

// encode returns a tree that is valid until the room is used again.
func (c *Chunk) encode(room *columnArrays) nbt.Compound {
	root := slices.Clone(c.Rest.root)
	level, stored := nbt.Get[nbt.Compound](root, "Level")
	level = slices.Clone(level)
	if !stored {
		level = blankChunk()
	}
	setCoordinate(&level, "xPos", c.Pos.X)
	setCoordinate(&level, "zPos", c.Pos.Z)
	setFlag(&level, "TerrainPopulated", c.Populated)
	setFlag(&level, "LightPopulated", c.Lit)
	if c.MergedAreas != 0 {
		level.Set(mergedAreasTag, nbt.Byte(c.MergedAreas))
	}
	if c.Inhabited != 0 {
		level.Set("InhabitedTime", nbt.Long(c.Inhabited))
	}
	level.Delete(updatesTag)
	if len(c.Updates) > 0 {
		level.Set(updatesTag, c.Updates)
	}
	putList(&level, "Entities", c.Entities)
	putList(&level, "TileEntities", c.BlockEntities)
	putList(&level, "TileTicks", c.Ticks)
	if biomes := c.Column.Biomes(); biomes != storedBiomes(level) {
		level.Set("Biomes", nbt.Bytes(biomes[:]))
	}
	blocks := putSections(&level, c.Column, room)
	if heights, _ := nbt.Get[nbt.Ints](level, "HeightMap"); len(heights) != layerCells || blocks != c.Rest.blocks {
		level.Set("HeightMap", heightMap(c.Column))
	}
	root.Set("Level", level)
	return root
}

// blankChunk has the tags of 1.8.9 that encode would otherwise leave out.
func blankChunk() (level nbt.Compound) {
	level.Set("V", nbt.Byte(1))
	level.Set("LastUpdate", nbt.Long(0))
	level.Set("InhabitedTime", nbt.Long(0))
	level.Set("TerrainPopulated", nbt.Bool(false))
	level.Set("LightPopulated", nbt.Bool(false))
	level.Set("Sections", nbt.List{})
	level.Set("Entities", nbt.List{})
	level.Set("TileEntities", nbt.List{})
	return level
}

func setCoordinate(level *nbt.Compound, name string, value int32) {
	if stored, ok := nbt.Number[int32](*level, name); !ok || stored != value {
		level.Set(name, nbt.Int(value))
	}
}

func setFlag(level *nbt.Compound, name string, value bool) {
	if nbt.Flag(*level, name) != value {
		level.Set(name, nbt.Bool(value))
	}
}

// putList leaves an empty list as it was stored: absent, or of any item type.
func putList(level *nbt.Compound, name string, items []nbt.Compound) {
	if len(items) > 0 {
		level.Set(name, nbt.ListOf(items...))
	}
}

// heightMap gives, for each z<<4 | x, the y above the highest block that dims light.
func heightMap(column *chunk.Column) nbt.Ints {
	heights := make(nbt.Ints, layerCells)
	ceiling := column.Ceiling()
	for i := range heights {
		heights[i] = int32(column.TopBelow(i&15, ceiling, i>>4, func(s block.State) bool { return s.Kind().LightOpacity != 0 }))
	}
	return heights
}
