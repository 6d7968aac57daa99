package layer

import (
	"mc47/internal/geom"
	"mc47/internal/world/gen"
)

// tileWidth is in cells, and a power of two.
const tileWidth = 32

// Tiled remembers the layer in tiles, for those who ask for many small windows close
// together. The whole stack is run for any window, so a tile costs little more than one cell.
func (l Layer) Tiled() Layer {
	const keptTiles = 256
	tiles := gen.NewMemo[Grid](keptTiles)
	tileOf := func(x, z int) geom.ChunkPos {
		return geom.ChunkPos{X: int32((x &^ (tileWidth - 1)) / tileWidth), Z: int32((z &^ (tileWidth - 1)) / tileWidth)}
	}
	return func(w Window) Grid {
		grid := newGrid(w)
		for pos := range geom.Chunks(tileOf(w.X, w.Z), tileOf(w.X+w.Width-1, w.Z+w.Length-1)) {
			grid.paste(tiles.Get(pos, func() Grid {
				return l(Window{int(pos.X) * tileWidth, int(pos.Z) * tileWidth, tileWidth, tileWidth})
			}))
		}
		return grid
	}
}

// paste copies the cells that two overlapping grids share.
func (g *Grid) paste(from Grid) {
	west, east := max(g.X, from.X), min(g.X+g.Width, from.X+from.Width)
	for z := max(g.Z, from.Z); z < min(g.Z+g.Length, from.Z+from.Length); z++ {
		row := from.Cells[(z-from.Z)*from.Width+west-from.X:][:east-west]
		copy(g.Cells[(z-g.Z)*g.Width+west-g.X:], row)
	}
}
