package builtin

import (
	"iter"

	"mc47/internal/command"
	"mc47/internal/geom"
	"mc47/internal/world"
)

// volume is the blocks from a least corner to a greatest one.
type volume struct{ lo, hi geom.BlockPos }

// readVolume reads any two opposite corners.
func readVolume(c *command.Call) volume {
	from, to := c.BlockPos(), c.BlockPos()
	return volume{
		lo: geom.BlockPos{X: min(from.X, to.X), Y: min(from.Y, to.Y), Z: min(from.Z, to.Z)},
		hi: geom.BlockPos{X: max(from.X, to.X), Y: max(from.Y, to.Y), Z: max(from.Z, to.Z)},
	}
}

func (v volume) size() int {
	return (v.hi.X - v.lo.X + 1) * (v.hi.Y - v.lo.Y + 1) * (v.hi.Z - v.lo.Z + 1)
}

func (v volume) inWorld() bool { return world.Holds(v.lo) && world.Holds(v.hi) }

// loaded has to follow a check of the size.
func (v volume) loaded(w *world.World) bool { return v.inWorld() && v.unloadedChunks(w) == 0 }

// at is a volume of the same shape, with another least corner.
func (v volume) at(lo geom.BlockPos) volume { return volume{lo, v.counterpart(v.hi, volume{lo: lo})} }

// counterpart is the block of another volume that lies where one of this volume's does.
func (v volume) counterpart(pos geom.BlockPos, other volume) geom.BlockPos {
	return other.lo.Add(pos.X-v.lo.X, pos.Y-v.lo.Y, pos.Z-v.lo.Z)
}

func (v volume) overlaps(o volume) bool {
	return v.lo.X <= o.hi.X && o.lo.X <= v.hi.X && v.lo.Y <= o.hi.Y && o.lo.Y <= v.hi.Y && v.lo.Z <= o.hi.Z && o.lo.Z <= v.hi.Z
}

// encloses reports whether a block lies within the outermost layer.
func (v volume) encloses(pos geom.BlockPos) bool {
	return pos.X > v.lo.X && pos.X < v.hi.X && pos.Y > v.lo.Y && pos.Y < v.hi.Y && pos.Z > v.lo.Z && pos.Z < v.hi.Z
}

// cells visits the blocks in vanilla's order: by z, then y, then x.
func (v volume) cells() iter.Seq[geom.BlockPos] {
	swap := func(pos geom.BlockPos) geom.BlockPos { return geom.BlockPos{X: pos.Z, Y: pos.Y, Z: pos.X} }
	return func(yield func(geom.BlockPos) bool) {
		for swapped := range geom.Cells(swap(v.lo), swap(v.hi)) {
			if !yield(swap(swapped)) {
				return
			}
		}
	}
}

func (v volume) chunks() iter.Seq[geom.ChunkPos] { return geom.Chunks(v.lo.Chunk(), v.hi.Chunk()) }

func (v volume) unloadedChunks(w *world.World) (count int) {
	for pos := range v.chunks() {
		if w.Column(pos) == nil {
			count++
		}
	}
	return count
}

// editWhenLoaded runs an edit of a volume whole. Blocks do not wait for chunks: as in vanilla, they get the refusal.
func editWhenLoaded(c *command.Call, v volume, refusal error, edit func() error) error {
	switch {
	case c.Sender.Kind.Typed():
		return c.WhenLoaded(v.lo.Chunk(), v.hi.Chunk(), edit)
	case v.unloadedChunks(c.World) > 0:
		return refusal
	}
	return edit()
}
