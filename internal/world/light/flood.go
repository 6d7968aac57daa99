package light

import (
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

// A window is three columns wide. Light fades within 15 cells, so nothing
// outside it affects the centre column or is affected by it.
const (
	windowSize  = 3 * 16
	centreStart = 16
	centreEnd   = 2 * 16
)

// A cell is a position relative to the window's corner.
type cell struct{ x, y, z int16 }

func cellAt(x, y, z int) cell { return cell{int16(x), int16(y), int16(z)} }

var steps = [...]cell{
	geom.Down: {y: -1}, geom.Up: {y: 1},
	geom.North: {z: -1}, geom.South: {z: 1},
	geom.West: {x: -1}, geom.East: {x: 1},
}

func (c cell) side(f geom.Face) cell {
	step := steps[f]
	return cell{c.x + step.x, c.y + step.y, c.z + step.z}
}

func (c cell) index() int { return chunk.Index(int(c.x), int(c.y), int(c.z)) }

// stepsToCentre is how far the cell is from the centre column.
func (c cell) stepsToCentre() uint8 {
	return uint8(max(centreStart-c.x, c.x-centreEnd+1, 0) + max(centreStart-c.z, c.z-centreEnd+1, 0))
}

// A flood spreads one channel of light through a window.
type flood struct {
	window     [3][3]*chunk.Column // light neither enters nor leaves a nil column
	channel    channel
	work       int  // cells set so far
	centreOnly bool // drop light that is too dim to reach the centre column

	// Cells that have yet to pass their light on, by level. Taking the
	// brightest first means that no cell spreads twice.
	waiting [chunk.MaxLight + 1][]cell
}

// section returns the cell's section for reading, or nil if light cannot go there.
func (f *flood) section(c cell) *chunk.Section {
	if uint16(c.x) >= windowSize || uint16(c.z) >= windowSize || uint16(c.y) >= chunk.Height {
		return nil
	}
	col := f.window[c.x>>4][c.z>>4]
	if col == nil {
		return nil
	}
	if s := col.Section(int(c.y >> 4)); s != nil {
		return s
	}
	return &openAir
}

func (f *flood) level(s *chunk.Section, c cell) uint8 { return f.channel.in(s).At(c.index()) }

func (f *flood) set(c cell, level uint8) {
	f.work++
	f.channel.in(f.window[c.x>>4][c.z>>4].Edit(int(c.y>>4))).Set(c.index(), level)
}

// falls reports whether light that moves in a direction is sky light going down.
func (f *flood) falls(direction geom.Face) bool {
	return direction == geom.Down && f.channel == skyLight
}

// raise brightens a cell that is darker than level.
func (f *flood) raise(c cell, level uint8) {
	if f.centreOnly && level <= c.stepsToCentre() {
		return
	}
	f.set(c, level)
	f.waiting[level] = append(f.waiting[level], c)
}

// offer lets a cell take light from a neighbour that has the given level.
func (f *flood) offer(c cell, level uint8, falling bool) {
	s := f.section(c)
	if s == nil {
		return
	}
	if has := f.level(s, c); has < level {
		if gets := opticsOf(s.Block(c.index())).admits(level, falling); gets > has {
			f.raise(c, gets)
		}
	}
}

// spread passes on the light of every raised cell, as far as it goes.
func (f *flood) spread() {
	for level := uint8(chunk.MaxLight); level > 0; level-- {
		for i := 0; i < len(f.waiting[level]); i++ {
			f.passOn(f.waiting[level][i], level)
		}
		f.waiting[level] = f.waiting[level][:0]
	}
}

// passOn offers a cell's light to its neighbours. Most lie in its own section and
// are bright enough, which is quick to see.
func (f *flood) passOn(c cell, level uint8) {
	own := f.channel.in(f.section(c)) // if an offer clones the section, this is only darker than the truth
	for face := geom.Down; face <= geom.East; face++ {
		next, falling := c.side(face), f.falls(face)
		isInSection := ((next.x^c.x)|(next.y^c.y)|(next.z^c.z))>>4 == 0
		if falling || !isInSection || own.At(next.index())+1 < level {
			f.offer(next, level, falling)
		}
	}
}
