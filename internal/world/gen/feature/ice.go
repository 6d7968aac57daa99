package feature

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/tree"
)

// Snow freezes the water of cold columns, and covers their ground.
var Snow = Step{"snow", (*Population).snow}

func (p *Population) snow() {
	stopsRain := func(s block.State) bool { return s.Kind().BlocksMovement || s.Kind().Liquid }
	for column := range geom.Cells(p.Corner().Add(8, 0, 8), p.Corner().Add(23, 0, 23)) {
		pos := p.above(column, stopsRain)
		p.freeze(pos.Side(geom.Down))
		ground := p.under(pos)
		if p.Block(pos) == 0 && tree.IsFull(ground) && !ground.Is(block.PackedIce) && p.isFreezing(pos) {
			p.SetBlock(pos, block.SnowLayer.With(0))
		}
	}
}

func (p *Population) biomeAt(pos geom.BlockPos) *biome.Biome {
	return biome.ID(p.Biome(pos.X, pos.Z)).Biome()
}

func (p *Population) isFreezing(pos geom.BlockPos) bool {
	return p.biomeAt(pos).TemperatureAt(pos) <= biome.Freezing
}

func (p *Population) freeze(pos geom.BlockPos) {
	here := p.Block(pos)
	if here.IsWater() && here.Meta() == 0 && p.isFreezing(pos) {
		p.SetBlock(pos, block.Ice.With(0))
	}
}

func (p *Population) ice() {
	for range 3 {
		p.iceSpike(p.surface(p.spot()))
	}
	for range 2 {
		p.iceDisc(p.surface(p.spot()))
	}
}

func yieldsToIce(s block.State) bool { return s.Is(block.Dirt) || s.Is(block.Snow) || s.Is(block.Ice) }

func (p *Population) iceDisc(pos geom.BlockPos) {
	pos = p.fall(pos, 2)
	if p.Block(pos).Is(block.Snow) {
		p.disc(pos, disc{block.PackedIce, 2, 1, yieldsToIce})
	}
}

// packIce reports whether the cell is packed ice afterwards.
func (p *Population) packIce(pos geom.BlockPos) bool {
	here := p.Block(pos)
	if here == 0 || yieldsToIce(here) {
		p.SetBlock(pos, block.PackedIce.With(0))
		return true
	}
	return here.Is(block.PackedIce)
}

func (p *Population) iceSpike(pos geom.BlockPos) {
	pos = p.fall(pos, 2)
	if !p.Block(pos).Is(block.Snow) {
		return
	}
	pos.Y += p.Intn(4)
	height := p.Intn(4) + 7
	girth := height/4 + p.Intn(2)
	if girth > 1 && p.OneIn(60) {
		pos.Y += 10 + p.Intn(30)
	}
	for y := range height {
		p.spikeLayer(pos, y, (1-float32(y)/float32(height))*float32(girth))
	}
	reach := min(girth-1, 1)
	for at := range geom.Cells(geom.BlockPos{X: -reach, Z: -reach}, geom.BlockPos{X: reach, Z: reach}) {
		run := 50
		if at.X != 0 && at.Z != 0 {
			run = p.Intn(5)
		}
		p.spikeRoot(pos.Add(at.X, -1, at.Z), run)
	}
}

// spikeLayer is also mirrored downward, unless it is thin.
func (p *Population) spikeLayer(base geom.BlockPos, y int, radius float32) {
	edge := geom.Ceil(float64(radius))
	for at := range geom.Cells(geom.BlockPos{X: -edge, Z: -edge}, geom.BlockPos{X: edge, Z: edge}) {
		dx, dz := float32(abs(at.X))-0.25, float32(abs(at.Z))-0.25
		isInside := at == geom.BlockPos{} || float32(dx*dx)+float32(dz*dz) <= radius*radius
		if !isInside || max(abs(at.X), abs(at.Z)) == edge && p.Float() > 0.75 {
			continue
		}
		p.packIce(base.Add(at.X, y, at.Z))
		if edge > 1 {
			p.packIce(base.Add(at.X, -y, at.Z))
		}
	}
}

// spikeRoot goes down in runs, with gaps between.
func (p *Population) spikeRoot(pos geom.BlockPos, run int) {
	for pos.Y > 50 && p.packIce(pos) {
		pos.Y--
		run--
		if run <= 0 {
			pos.Y -= p.Intn(5) + 1
			run = p.Intn(5)
		}
	}
}
