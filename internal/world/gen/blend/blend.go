package blend

import (
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen/biome"
)

const (
	slopeLength = reach * 16
	crustDepth  = 6 // the blocks that move with the surface
	lowestTop   = 5 + crustDepth
)

// A pull is a column of an anchor's rim, counted from the corner of the chunk being blended.
type pull struct {
	x, z      int
	top       float64
	isForeign bool
}

// Blend raises and lowers the columns of a bare chunk near foreign ground.
func (b *Blender) Blend(pos geom.ChunkPos, column *chunk.Column) {
	own, _ := b.anchorAt(pos) // Survey has reported any failure
	if own != nil {
		b.standIn(own, column)
		return
	}
	pulls := b.pullsOn(pos)
	for i := 0; pulls != nil && i < 256; i++ {
		x, z := i&15, i>>4
		top := groundOf(column, x, z)
		b.move(column, x, z, top, blended(pulls, x, z, float64(top)))
	}
}

// standIn shows a foreign chunk to its neighbours' populations as bare rock of
// its own height. No tree takes root there, so no crown floats across the border.
func (b *Blender) standIn(a *anchor, column *chunk.Column) {
	if a.tops == nil {
		return
	}
	for i, top := range a.tops {
		x, z := i&15, i>>4
		b.move(column, x, z, groundOf(column, x, z), int(top))
		for y := int(top); y > max(int(top)-crustDepth, lowestTop-crustDepth); y-- {
			column.SetBlock(x, y, z, block.Stone.With(0))
		}
	}
}

// pullsOn is nil unless some of them are foreign.
func (b *Blender) pullsOn(centre geom.ChunkPos) (pulls []pull) {
	var anchors [2*reach + 1][2*reach + 1]*anchor
	hasForeign := false
	for pos := range centre.Around(reach) {
		a, _ := b.anchorAt(pos)
		anchors[pos.X-centre.X+reach][pos.Z-centre.Z+reach] = a
		hasForeign = hasForeign || a != nil && a.tops != nil
	}
	if !hasForeign {
		return nil
	}
	for i, row := range anchors {
		for k, a := range row {
			for n := 0; a != nil && n < len(rimColumns); n++ {
				p := pull{x: 16*(i-reach) + rimColumns[n][0], z: 16*(k-reach) + rimColumns[n][1], isForeign: a.tops != nil}
				if p.isForeign {
					p.top = float64(a.tops[p.z&15<<4|p.x&15])
				}
				pulls = append(pulls, p)
			}
		}
	}
	return pulls
}

// blended averages the rims, of which the nearest count by far the most, and
// eases from there to the column's own height.
func blended(pulls []pull, x, z int, own float64) int {
	const limit = slopeLength * slopeLength
	var rise, total float64
	nearest := limit
	for _, p := range pulls {
		squared := (p.x-x)*(p.x-x) + (p.z-z)*(p.z-z)
		if squared >= limit {
			continue
		}
		closeness := 1/float64(squared) - 1.0/limit
		weight := float64(closeness * closeness)
		total += weight
		if p.isForeign {
			rise += float64(weight * (p.top - own))
			nearest = min(nearest, squared)
		}
	}
	if total == 0 {
		return int(own)
	}
	near := 1 - math.Sqrt(float64(nearest))/slopeLength
	ease := near * near * (3 - float64(2*near))
	return geom.Floor(own + float64(rise/total*ease) + 0.5)
}

// move carries a column's crust to another height, with stone below and sea or air above.
func (b *Blender) move(column *chunk.Column, x, z, from, to int) {
	to = max(to, lowestTop)
	if to == from || from < lowestTop {
		return
	}
	crust := b.crustOf(column, x, z, from, to)
	for y := min(from, to) - crustDepth + 1; y < min(max(from+2, to+1, b.seaLevel), chunk.Height); y++ {
		var state block.State
		switch {
		case y <= to-crustDepth:
			state = block.Stone.With(0)
		case y <= to:
			state = crust[to-y]
		case y < b.seaLevel:
			state = b.sea
		}
		column.SetBlock(x, y, z, state)
	}
}

// crustOf lists the blocks from the top down. It closes caves, which the sea might flood.
func (b *Blender) crustOf(column *chunk.Column, x, z, from, to int) (crust [crustDepth]block.State) {
	for depth := range crust {
		crust[depth] = column.Block(x, from-depth, z)
		if !isLand(crust[depth]) {
			crust[depth] = block.Stone.With(0)
		}
	}
	own, shore := biome.ID(column.Biomes()[z<<4|x]).Biome(), b.seaLevel-1
	switch {
	case from < shore && to >= shore:
		copy(crust[:], []block.State{own.Top.State(), own.Filler.State(), own.Filler.State()})
	case to < shore && (crust[0].Is(block.Grass) || crust[0].Is(block.Mycelium)):
		crust[0] = block.Dirt.With(0)
	}
	return crust
}
