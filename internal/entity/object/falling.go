package object

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

const (
	longestFall      = 600 // ticks
	longestStrayFall = 100 // above or below the world
	anvilLands       = 1022
	anvilDamageStep  = 4 // in its metadata
)

// fallingBlock is sand, gravel, an anvil or any other block on its way down.
type fallingBlock struct {
	entity.Entity
	state block.State
	time  int
	drops bool // as an item, where it cannot be a block

	crushes      bool
	harmPerBlock float32
	maxHarm      int
}

// SpawnFallingBlock makes a block fall. The block stays until the entity's first update.
func SpawnFallingBlock(l *entity.Level, pos geom.BlockPos, state block.State) {
	f := newFallingBlock(l, pos.Corner().Add(geom.Vec{X: 0.5, Z: 0.5}))
	f.setBlock(state)
	l.Add(&f.Entity)
}

// MakeFallingBlock is the maker of falling blocks.
func MakeFallingBlock(l *entity.Level, _ *entity.Kind) entity.Actor {
	return newFallingBlock(l, geom.Vec{})
}

func newFallingBlock(l *entity.Level, at geom.Vec) *fallingBlock {
	f := &fallingBlock{drops: true, harmPerBlock: 2, maxHarm: 40}
	l.Init(f, entity.FallingBlockKind, at)
	f.Solid = true
	return f
}

func (f *fallingBlock) setBlock(state block.State) {
	f.state, f.crushes = state, state.Is(block.Anvil)
	f.SpawnData = int32(state.ID()) | int32(state.Meta())<<12
}

func (f *fallingBlock) Update() {
	w := f.Level.World
	f.time++
	if f.time == 1 {
		f.Removed = !w.Block(f.Pos.Block()).Is(f.state.ID())
		if f.Removed {
			return
		}
		w.SetBlock(f.Pos.Block(), 0)
	}
	fallen := f.FallDistance
	f.Tumble()
	y := f.Pos.Block().Y
	switch {
	case f.OnGround:
		f.Removed = true
		if f.crush(fallen) && !f.settle() {
			f.dropAsItem()
		}
	case f.time > longestFall || f.time > longestStrayFall && (y < 1 || y > chunk.Height):
		f.Removed = true
		f.dropAsItem()
	}
}

// crush hurts those beneath, and reports whether the block survives that.
func (f *fallingBlock) crush(fallen float32) bool {
	blocks := geom.Ceil(float64(fallen - 1))
	if !f.crushes || blocks <= 0 {
		return true
	}
	cause, anvil := entity.FallingBlock, f.state.Is(block.Anvil)
	if anvil {
		cause = entity.Anvil
	}
	harm := min(geom.Floor(float64(float32(blocks)*f.harmPerBlock)), f.maxHarm)
	for _, e := range f.Level.Overlapping(f.Box) {
		if e != &f.Entity {
			e.Hurt(entity.Damage{Cause: cause, Amount: float32(max(harm, 0))})
		}
	}
	if !anvil || f.Level.Rand.Float64() >= 0.05*float64(1+blocks) {
		return true
	}
	meta := f.state.Meta() + anvilDamageStep
	f.state = block.Anvil.With(meta)
	return meta < 3*anvilDamageStep
}

// settle turns the entity into its block, and reports whether there was a place for that.
func (f *fallingBlock) settle() bool {
	w, pos := f.Level.World, f.Pos.Block()
	there, below := w.Block(pos).Kind(), w.Block(pos.Side(geom.Down))
	flattens := f.state.Is(block.Anvil) && there.Material == "circuits"
	hollow := below == 0 || below.Is(block.Fire) || below.Kind().Liquid
	if !there.Replaceable && !flattens || hollow || !w.SetBlock(pos, f.state) {
		return false
	}
	if f.state.Is(block.Anvil) {
		f.Level.WorldEffect(anvilLands, pos, 0, nil)
	}
	return true
}

func (f *fallingBlock) dropAsItem() {
	stack := item.One(item.OfBlock(f.state.ID()))
	switch {
	case stack.Empty() || !f.drops || !f.Level.World.Rules.On(world.DoEntityDrops):
		return
	case f.state.Is(block.Anvil):
		stack.Damage = int16(f.state.Meta() / anvilDamageStep)
	case stack.Kind().HasSubtypes:
		stack.Damage = int16(f.state.Meta())
	}
	f.Level.Spill(f.Pos, stack)
}

func (f *fallingBlock) Load(saved nbt.Compound) error {
	id, named := block.Named(tag.Text(saved, "Block"))
	if !named && saved.Has("TileID") {
		id = block.ID(tag.Number[uint8](saved, "TileID"))
	} else if !named {
		id = block.ID(tag.Number[uint8](saved, "Tile"))
	}
	state := id.With(tag.Number[int](saved, "Data")).Valid()
	if state == 0 {
		state = block.Sand.With(0)
	}
	f.setBlock(state)
	f.time = int(tag.Number[uint8](saved, "Time"))
	f.drops = !saved.Has("DropItem") || nbt.Flag(saved, "DropItem")
	if saved.Has("HurtEntities") {
		f.crushes = nbt.Flag(saved, "HurtEntities")
		f.harmPerBlock, f.maxHarm = tag.Number[float32](saved, "FallHurtAmount"), tag.Number[int](saved, "FallHurtMax")
	}
	return nil
}

func (f *fallingBlock) Save(c *nbt.Compound) {
	c.Set("Block", nbt.String("minecraft:"+f.state.Kind().Name))
	c.Set("Data", nbt.Byte(f.state.Meta()))
	c.Set("Time", nbt.Byte(min(f.time, 255))) // wrapped to 0, it would look for its block again
	c.Set("DropItem", nbt.Bool(f.drops))
	c.Set("HurtEntities", nbt.Bool(f.crushes))
	c.Set("FallHurtAmount", nbt.Float(f.harmPerBlock))
	c.Set("FallHurtMax", nbt.Int(f.maxHarm))
}
