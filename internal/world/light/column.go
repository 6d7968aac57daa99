package light

import (
	"slices"
	"sync"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
)

var floods = sync.Pool{New: func() any { return new(flood) }}

// borrowFlood returns a flood that lights the centre of a window.
func borrowFlood(centre *chunk.Column) *flood {
	f := floods.Get().(*flood)
	f.window[1][1], f.centreOnly = centre, true
	return f
}

func (f *flood) release() {
	f.window = [3][3]*chunk.Column{}
	floods.Put(f)
}

// Alone lights a column from scratch, as if no light came from its neighbours.
func Alone(col *chunk.Column) {
	f := borrowFlood(col)
	defer f.release()

	heights := shadeHeights(col)
	resetLight(col, &heights)
	f.channel = skyLight
	f.enterShade(&heights)
	f.spread()
	f.channel = blockLight
	f.kindle(col)
	f.spread()
}

// A heightMap holds, by z and x, the lowest y that full daylight reaches.
type heightMap [16][16]int

func shadeHeights(col *chunk.Column) (heights heightMap) {
	ceiling := col.Ceiling()
	for z := range 16 {
		for x := range 16 {
			heights[z][x] = col.TopBelow(x, ceiling, z, func(s block.State) bool { return !opticsOf(s).clear })
		}
	}
	return heights
}

// resetLight leaves the column with full daylight and no other light.
func resetLight(col *chunk.Column, heights *heightMap) {
	lowest, highest := chunk.Height, 0
	for _, row := range heights {
		lowest, highest = min(lowest, slices.Min(row[:])), max(highest, slices.Max(row[:]))
	}
	for i := range chunk.Sections {
		var sky chunk.Light
		switch bottom := i * 16; {
		case bottom >= highest && col.Section(i) == nil:
			continue
		case bottom >= highest:
			sky = chunk.UniformLight(chunk.MaxLight)
		case bottom+16 > lowest:
			sky = daylight(heights, bottom)
		}
		s := col.Edit(i)
		s.SkyLight, s.BlockLight = sky, chunk.Light{}
	}
}

func daylight(heights *heightMap, bottom int) (sky chunk.Light) {
	for z := range 16 {
		for x := range 16 {
			for y := max(heights[z][x], bottom); y < bottom+16; y++ {
				sky.Set(chunk.Index(x, y, z), chunk.MaxLight)
			}
		}
	}
	return sky
}

// enterShade lights each shaded cell that has full daylight above or beside it.
func (f *flood) enterShade(heights *heightMap) {
	for z := range 16 {
		for x := range 16 {
			beside := min(heights[z][max(x-1, 0)], heights[z][min(x+1, 15)], heights[max(z-1, 0)][x], heights[min(z+1, 15)][x])
			for y := min(beside, heights[z][x]-1); y < heights[z][x]; y++ {
				f.offer(cellAt(centreStart+x, y, centreStart+z), chunk.MaxLight, false)
			}
		}
	}
}

// kindle lights each block that glows.
func (f *flood) kindle(col *chunk.Column) {
	glows := func(s block.State) bool { return opticsOf(s).emits > 0 }
	for bottom := 0; bottom < chunk.Height; bottom += 16 {
		s := sectionAt(col, bottom)
		for i := range s.Where(glows) {
			f.raise(cellAt(centreStart+i&15, bottom+i>>8, centreStart+i>>4&15), opticsOf(s.Block(i)).emits)
		}
	}
}

// Settle makes the light of area[1][1] final. The column dx east and dz south
// of it is area[1+dx][1+dz], or nil if there is none, and each must be lit at
// least Alone. The neighbours are cloned, and stay as they are.
func Settle(area *[3][3]*chunk.Column) {
	f := borrowFlood(area[1][1])
	defer f.release()

	for x, row := range area {
		for z, col := range row {
			if col != nil && f.window[x][z] == nil {
				f.window[x][z] = col.Clone()
			}
		}
	}
	for _, f.channel = range channels {
		f.crossBorders()
		f.spread()
	}
	for _, row := range f.window {
		for _, col := range row {
			if col != nil && col != area[1][1] {
				col.Discard()
			}
		}
	}
}

// crossBorders visits every face that two sections of different columns share.
// Those between neighbours count too, since light can come round a corner.
func (f *flood) crossBorders() {
	for y := 0; y < chunk.Height; y += 16 {
		for along := 0; along < windowSize; along += 16 {
			for _, before := range [...]int{centreStart - 1, centreEnd - 1} {
				f.crossBorder(cellAt(before, y, along), geom.East, geom.South)
				f.crossBorder(cellAt(along, y, before), geom.South, geom.East)
			}
		}
	}
}

// crossBorder lets light pass both ways through one face of a section.
func (f *flood) crossBorder(corner cell, across, along geom.Face) {
	near, far := f.section(corner), f.section(corner.side(across))
	if near == nil || far == nil {
		return
	}
	nearLight, farLight := f.channel.in(near), f.channel.in(far)
	if even := chunk.UniformLight(nearLight.At(0)); *nearLight == even && *farLight == even {
		return
	}
	for range 16 {
		a, b := corner, corner.side(across)
		nearIndex, farIndex := a.index(), b.index()
		for y := range 16 {
			levelA, levelB := nearLight.At(nearIndex|y<<8), farLight.At(farIndex|y<<8)
			if levelA > levelB+1 {
				f.offer(cell{b.x, b.y + int16(y), b.z}, levelA, false)
			} else if levelB > levelA+1 {
				f.offer(cell{a.x, a.y + int16(y), a.z}, levelB, false)
			}
		}
		corner = corner.side(along)
	}
}
