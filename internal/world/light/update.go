package light

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// Updater mends light as blocks change. It is not safe for concurrent use.
type Updater struct {
	loaded   func(geom.ChunkPos) *chunk.Column
	flood    flood
	darkened []darkCell
}

// A darkCell has lost the source of the level that it had.
type darkCell struct {
	cell
	had uint8
}

// NewUpdater returns an Updater for the columns that loaded gives. Where that
// is nil, light neither enters nor leaves.
func NewUpdater(loaded func(geom.ChunkPos) *chunk.Column) *Updater {
	return &Updater{loaded: loaded}
}

// updateWork is what a change of a block counts for besides its light, in cells.
const updateWork = 20

// Work is the number of cells that Update has lit so far.
func (u *Updater) Work() int { return u.flood.work }

// Update mends both kinds of light once the block at pos has changed from
// before to after. Call it after each change, before the next. It may change
// the column of pos and the eight around it.
func (u *Updater) Update(pos geom.BlockPos, before, after block.State) {
	u.flood.work += updateWork
	if opticsOf(before) == opticsOf(after) || uint(pos.Y) >= chunk.Height {
		return
	}
	f := &u.flood
	f.window = u.area(pos.Chunk())
	if f.window[1][1] != nil {
		for _, f.channel = range channels {
			u.mend(cellAt(centreStart+pos.X&15, pos.Y, centreStart+pos.Z&15))
		}
	}
	f.window = [3][3]*chunk.Column{}
}

// Relight mends light after any number of changes to the columns from lo to hi,
// in place of an Update for each. It lights those columns and the ring around
// them from scratch, which is far quicker when the changes cast long shadows.
func (u *Updater) Relight(lo, hi geom.ChunkPos) {
	reached := geom.Chunks(geom.ChunkPos{X: lo.X - 1, Z: lo.Z - 1}, geom.ChunkPos{X: hi.X + 1, Z: hi.Z + 1})
	for pos := range reached {
		if col := u.loaded(pos); col != nil {
			Alone(col)
		}
	}
	for pos := range reached {
		if area := u.area(pos); area[1][1] != nil {
			Settle(&area)
		}
	}
}

func (u *Updater) area(centre geom.ChunkPos) (area [3][3]*chunk.Column) {
	for x := range int32(3) {
		for z := range int32(3) {
			area[x][z] = u.loaded(geom.ChunkPos{X: centre.X + x - 1, Z: centre.Z + z - 1})
		}
	}
	return area
}

func (u *Updater) mend(c cell) {
	f := &u.flood
	switch has, due := f.level(f.section(c), c), f.due(c); {
	case due == has:
		return
	case due > has:
		f.raise(c, due)
	default:
		u.darken(c, has)
		u.refill()
	}
	f.spread()
}

// darken puts out a cell, and every cell whose level depended on it alone.
func (u *Updater) darken(start cell, had uint8) {
	f := &u.flood
	f.set(start, 0)
	u.darkened = append(u.darkened[:0], darkCell{start, had})
	for i := 0; i < len(u.darkened); i++ {
		from := u.darkened[i]
		for face := geom.Down; face <= geom.East; face++ {
			c := from.side(face)
			if got := f.tookFrom(c, from.had, face); got > 0 && f.due(c) < got {
				f.set(c, 0)
				u.darkened = append(u.darkened, darkCell{c, got})
			}
		}
	}
}

// refill gives the darkened cells what light is left around them.
func (u *Updater) refill() {
	for _, dark := range u.darkened {
		if due := u.flood.due(dark.cell); due > 0 {
			u.flood.raise(dark.cell, due)
		}
	}
}

// tookFrom returns a cell's level if that is just what light of the given
// level and direction would leave there, and otherwise 0.
func (f *flood) tookFrom(c cell, level uint8, direction geom.Face) uint8 {
	s := f.section(c)
	if s == nil {
		return 0
	}
	has := f.level(s, c)
	if has == 0 || has > level || has != opticsOf(s.Block(c.index())).admits(level, f.falls(direction)) {
		return 0
	}
	return has
}

// due is the level that a cell's block and its neighbours' light call for.
func (f *flood) due(c cell) uint8 {
	o := opticsOf(f.section(c).Block(c.index()))
	var due uint8
	switch {
	case o.cost == chunk.MaxLight:
		return 0
	case f.channel == blockLight:
		due = o.emits
	case c.y == chunk.Height-1:
		due = o.admits(chunk.MaxLight, true)
	}
	for face := geom.Down; face <= geom.East; face++ {
		from := c.side(face)
		if s := f.section(from); s != nil {
			due = max(due, o.admits(f.level(s, from), f.falls(face.Opposite())))
		}
	}
	return due
}
