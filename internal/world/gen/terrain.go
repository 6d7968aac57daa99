package gen

import (
	"sync"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// terrain is the default generator. It never changes once it is made.
type terrain struct {
	land   landscape
	caves  caves
	woods  woods
	ores   field
	plants field
	floor  field
	strata [chunk.Height]block.State
	spawn  geom.BlockPos
}

// Default is this server's own terrain. It has vanilla's blocks and biomes, but
// not the shapes that vanilla gives the same seed.
func Default(seed int64) Generator {
	root := field(seed)
	t := &terrain{
		land:   newLandscape(root),
		caves:  newCaves(root),
		woods:  newWoods(root),
		ores:   root.named("ores"),
		plants: root.named("plants"),
		floor:  root.named("floor"),
		strata: newStrata(root.named("strata")),
	}
	t.spawn = findSpawn(&t.land)
	return t
}

func (t *terrain) Spawn() geom.BlockPos { return t.spawn }

func (*terrain) ShapeStage() Stage             { return Populated }
func (*terrain) Populate(geom.ChunkPos, *Area) {}

func (t *terrain) Shape(pos geom.ChunkPos) *chunk.Column {
	d := drafts.Get().(*draft)
	defer drafts.Put(d)
	clear(d.blocks[:d.top>>4+1])
	d.survey, d.top = survey{land: &t.land, corner: pos.Block(0, 0, 0)}, 0

	t.layGround(d)
	t.caves.carve(d)
	t.buryOres(d)
	t.woods.plant(d, t.spawn)
	t.decorate(d)
	return d.column()
}

// A draft is a column in the making, unpacked so that it is quick to change.
type draft struct {
	survey
	blocks [chunk.Sections][chunk.SectionCells]block.State
	top    int // no block is higher
}

var drafts = sync.Pool{New: func() any { return new(draft) }}

func inColumn(x, z int) bool { return uint(x) < 16 && uint(z) < 16 }

func (d *draft) at(x, y, z int) block.State { return d.blocks[y>>4][chunk.Index(x, y, z)] }

func (d *draft) set(x, y, z int, state block.State) {
	d.blocks[y>>4][chunk.Index(x, y, z)] = state
	d.top = max(d.top, y)
}

// stack sets the cells from one y to another, both included.
func (d *draft) stack(x, z, from, to int, state block.State) {
	for y := from; y <= to; y++ {
		d.blocks[y>>4][chunk.Index(x, y, z)] = state
	}
	d.top = max(d.top, to)
}

func (d *draft) column() *chunk.Column {
	col := new(chunk.Column)
	for i := range d.top>>4 + 1 {
		col.Edit(i).SetBlocks(&d.blocks[i])
	}
	var biomes chunk.Biomes
	for i := range biomes {
		biomes[i] = d.site(i&15, i>>4).biome.id
	}
	col.SetBiomes(biomes)
	return col
}
