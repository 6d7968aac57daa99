package feature

import (
	"iter"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/chunk"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
)

// WaterLakes tries a lake in one of some areas, outside villages and, unless
// they are to be everywhere, deserts.
func WaterLakes(oneIn int, everywhere bool) Step {
	return Step{"waterLake", func(p *Population) {
		isDry := !everywhere && (p.biome.ID == biome.Desert || p.biome.ID == biome.DesertHills)
		if !isDry && !p.hasVillage && p.OneIn(oneIn) {
			p.lake(p.inMiddle(p.between(0, chunk.Height)), block.Water)
		}
	}}
}

// LavaLakes tries a lake in ten of some areas, most often deep down. Vanilla
// draws for them even when they are off.
func LavaLakes(rarity, seaLevel int, on bool) Step {
	return Step{"lavaLake", func(p *Population) {
		if p.hasVillage || !p.OneIn(rarity/10) || !on {
			return
		}
		pos := p.inMiddle(func() int { return p.Intn(p.Intn(248) + 8) })
		if pos.Y < seaLevel || p.OneIn(rarity/8) {
			p.lake(pos, block.Lava)
		}
	}}
}

// A lake lies in a box, of which the lower half holds its liquid.
const (
	lakeWidth  = 16
	lakeHeight = 8
	waterline  = 4
)

type lakePart uint8

const (
	lakeHollow lakePart = iota + 1
	lakeRim
)

type lakeBox struct {
	corner geom.BlockPos
	parts  [lakeWidth][lakeWidth][lakeHeight]lakePart // by x, z and y
}

// cells visits those of one part, and says whether each is below the waterline.
func (l *lakeBox) cells(part lakePart) iter.Seq2[geom.BlockPos, bool] {
	return func(yield func(geom.BlockPos, bool) bool) {
		for i := range lakeWidth * lakeWidth * lakeHeight {
			x, z, y := i/lakeHeight/lakeWidth, i/lakeHeight%lakeWidth, i%lakeHeight
			if l.parts[x][z][y] == part && !yield(l.corner.Add(x, y, z), y < waterline) {
				return
			}
		}
	}
}

func (p *Population) lake(pos geom.BlockPos, liquid block.ID) {
	pos = p.fall(pos.Add(-8, 0, -8), 5)
	if pos.Y <= waterline {
		return
	}
	l := &lakeBox{corner: pos.Add(0, -waterline, 0)}
	if p.IsReserved(gen.Between(l.corner, l.corner.Add(lakeWidth-1, lakeHeight-1, lakeWidth-1))) {
		return
	}
	for range p.Intn(4) + 4 {
		p.hollowOut(l)
	}
	if p.wouldLeak(l, liquid) {
		return
	}
	for pos, isLow := range l.cells(lakeHollow) {
		if isLow {
			p.flow().write(pos, liquid.With(0))
		} else {
			p.flow().write(pos, 0)
		}
	}
	p.greenBanks(l)
	if liquid == block.Lava {
		p.lineWithStone(l)
		return
	}
	for pos := range geom.Cells(l.corner.Add(0, waterline, 0), l.corner.Add(lakeWidth-1, waterline, lakeWidth-1)) {
		p.freeze(pos)
	}
}

// hollowOut adds an ellipsoid.
func (p *Population) hollowOut(l *lakeBox) {
	size := geom.Vec{X: float64(p.Double()*6) + 3, Y: float64(p.Double()*4) + 2, Z: float64(p.Double()*6) + 3}
	place := func(room, size, margin float64) float64 {
		return float64(p.Double()*(room-size-float64(2*margin))) + margin + float64(size/2)
	}
	centre := geom.Vec{X: place(lakeWidth, size.X, 1), Y: place(lakeHeight, size.Y, 2), Z: place(lakeWidth, size.Z, 1)}
	for at := range geom.Cells(geom.BlockPos{X: 1, Y: 1, Z: 1}, geom.BlockPos{X: lakeWidth - 2, Y: lakeHeight - 2, Z: lakeWidth - 2}) {
		dx, dy, dz := (float64(at.X)-centre.X)/(size.X/2), (float64(at.Y)-centre.Y)/(size.Y/2), (float64(at.Z)-centre.Z)/(size.Z/2)
		if float64(dx*dx)+float64(dy*dy)+float64(dz*dz) >= 1 {
			continue
		}
		l.parts[at.X][at.Z][at.Y] = lakeHollow
		for face := geom.Down; face <= geom.East; face++ {
			next := at.Side(face)
			if l.parts[next.X][next.Z][next.Y] != lakeHollow {
				l.parts[next.X][next.Z][next.Y] = lakeRim
			}
		}
	}
}

func (p *Population) wouldLeak(l *lakeBox, liquid block.ID) bool {
	for pos, isLow := range l.cells(lakeRim) {
		here := p.Block(pos)
		if isLow && !isSolid(here) && !here.Is(liquid) || !isLow && here.Kind().Liquid {
			return true
		}
	}
	return false
}

func (p *Population) greenBanks(l *lakeBox) {
	for pos, isLow := range l.cells(lakeHollow) {
		if isLow || !isDirt(p.under(pos)) || p.skyLight(pos) == 0 {
			continue
		}
		turf := block.Grass.With(0)
		if p.biomeAt(pos).Top.State().Is(block.Mycelium) {
			turf = block.Mycelium.With(0)
		}
		p.SetBlock(pos.Side(geom.Down), turf)
	}
}

func (p *Population) lineWithStone(l *lakeBox) {
	for pos, isLow := range l.cells(lakeRim) {
		if (isLow || !p.OneIn(2)) && isSolid(p.Block(pos)) {
			p.SetBlock(pos, block.Stone.With(0))
		}
	}
}
