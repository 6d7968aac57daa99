package feature

import (
	"iter"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/world/gen/noise"
	"mc47/internal/world/gen/random"
	"mc47/internal/world/gen/tree"
)

// near draws a cell of a patch.
func (p *Population) near(centre geom.BlockPos) geom.BlockPos {
	return centre.Add(p.Spread(8), p.Spread(4), p.Spread(8))
}

// airNear makes some tries, and visits those that find air.
func (p *Population) airNear(centre geom.BlockPos, tries int) iter.Seq[geom.BlockPos] {
	return func(yield func(geom.BlockPos) bool) {
		for range tries {
			pos := p.near(centre)
			if p.Block(pos) == 0 && !yield(pos) {
				return
			}
		}
	}
}

// sow puts a plant where its tries find air over its ground.
func (p *Population) sow(centre geom.BlockPos, tries int, plant block.State, isGround func(block.State) bool) {
	for pos := range p.airNear(centre, tries) {
		if isGround(p.under(pos)) {
			p.SetBlock(pos, plant)
		}
	}
}

func (p *Population) growFlowers() {
	for range p.biome.Flowers {
		centre := p.nearSurface()
		p.sow(centre, 64, Flower(p.biome.FlowerMix, centre, p.Stream), tree.IsSoil)
	}
}

// The metadata of the red flowers.
const (
	poppy = iota
	blueOrchid
	_ // allium
	azureBluet
	redTulip
	orangeTulip
	whiteTulip
	pinkTulip
	oxeyeDaisy
)

func hasTulips(pos geom.BlockPos) bool {
	return noise.Meadow.At(float64(pos.X)/200, float64(pos.Z)/200) < -0.8
}

// Flower draws the flower that a biome's mix has at a place.
func Flower(mix string, pos geom.BlockPos, r *random.Stream) block.State {
	dandelion := block.YellowFlower.With(0)
	switch {
	case mix == "swamp":
		return block.RedFlower.With(blueOrchid)
	case mix == "flowerForest":
		share := (1 + noise.Meadow.At(float64(pos.X)/48, float64(pos.Z)/48)) / 2
		stripe := int(min(max(share, 0), 0.9999) * 10)
		if stripe == 0 {
			return dandelion
		}
		if stripe-1 == blueOrchid {
			return block.RedFlower.With(poppy)
		}
		return block.RedFlower.With(stripe - 1)
	case mix == "plains" && hasTulips(pos):
		return block.RedFlower.With(random.Pick(r, orangeTulip, redTulip, pinkTulip, whiteTulip))
	case mix == "plains":
		if r.OneIn(3) {
			return dandelion
		}
		return block.RedFlower.With(random.Pick(r, poppy, azureBluet, oxeyeDaisy))
	case r.OneIn(3):
		return block.RedFlower.With(poppy)
	}
	return dandelion
}

func (p *Population) grassPatch(centre geom.BlockPos) {
	plant := block.TallGrass.With(1)
	if p.biome.GrassMix == "jungle" && p.OneIn(4) || p.biome.GrassMix == "taiga" && !p.OneIn(5) {
		plant = block.TallGrass.With(2) // a fern
	}
	p.sow(tree.Sink(p.Area, centre), 128, plant, tree.IsSoil)
}

func (p *Population) deadBushPatch(centre geom.BlockPos) {
	p.sow(tree.Sink(p.Area, centre), 4, block.DeadBush.With(0), func(s block.State) bool {
		return s.Is(block.Sand) || s.Is(block.Dirt) || s.Is(block.HardenedClay) || s.Is(block.StainedHardenedClay)
	})
}

func (p *Population) lilyPatch(centre geom.BlockPos) {
	for centre.Y > 0 && p.under(centre) == 0 {
		centre.Y--
	}
	p.sow(centre, 10, block.LilyPad.With(0), func(s block.State) bool { return s.Is(block.Water) })
}

func (p *Population) holdsMushroom(pos geom.BlockPos) bool {
	ground := p.under(pos)
	return ground.HoldsLitMushrooms() || tree.IsFull(ground) && p.skyLight(pos) < 13
}

func (p *Population) mushroomPatch(centre geom.BlockPos, mushroom block.ID) {
	for pos := range p.airNear(centre, 64) {
		if p.holdsMushroom(pos) {
			p.SetBlock(pos, mushroom.With(0))
		}
	}
}

// The metadata of the tall plants.
const (
	sunflower = iota
	lilac
	tallGrass
	tallFern
	roseBush
	peony

	upperHalf = 10
)

// tallPatch draws its own place, and reports whether a plant grew.
func (p *Population) tallPatch(kind int) (grew bool) {
	for pos := range p.airNear(p.nearSurface(), 64) {
		if tree.IsSoil(p.under(pos)) && p.over(pos) == 0 {
			p.SetBlock(pos, block.DoublePlant.With(kind))
			p.SetBlock(pos.Side(geom.Up), block.DoublePlant.With(upperHalf))
			grew = true
		}
	}
	return grew
}

func (p *Population) pumpkinPatch(centre geom.BlockPos) {
	for pos := range p.airNear(centre, 64) {
		if p.under(pos).Is(block.Grass) {
			p.SetBlock(pos, block.Pumpkin.With(random.Pick(p.Stream, 2, 3, 0, 1)))
		}
	}
}

func (p *Population) melonPatch(centre geom.BlockPos) {
	for range 64 {
		pos := p.near(centre)
		if p.Block(pos).Kind().Replaceable && p.under(pos).Is(block.Grass) {
			p.SetBlock(pos, block.MelonBlock.With(0))
		}
	}
}

func (p *Population) holdsCactus(pos geom.BlockPos) bool {
	return (p.under(pos).Is(block.Sand) || p.under(pos).Is(block.Cactus)) && p.countSides(pos, isSolid) == 0
}

func (p *Population) cactusPatch(centre geom.BlockPos) {
	for pos := range p.airNear(centre, 10) {
		height := 1 + p.Intn(p.Intn(3)+1)
		if p.holdsCactus(pos) {
			p.stack(pos, height, block.Cactus)
		}
	}
}

func (p *Population) isByWater(pos geom.BlockPos) bool {
	return p.countSides(pos.Side(geom.Down), block.State.IsWater) > 0
}

func (p *Population) holdsReeds(pos geom.BlockPos) bool {
	ground := p.under(pos)
	return ground.Is(block.Reeds) || (isEarth(ground) || ground.Is(block.Sand)) && p.isByWater(pos)
}

func (p *Population) reedPatch(centre geom.BlockPos) {
	for range 20 {
		pos := centre.Add(p.Spread(4), 0, p.Spread(4))
		if p.Block(pos) != 0 || !p.isByWater(pos) {
			continue
		}
		height := 2 + p.Intn(p.Intn(3)+1)
		if p.holdsReeds(pos) {
			p.stack(pos, height, block.Reeds)
		}
	}
}

func (p *Population) stack(bottom geom.BlockPos, height int, id block.ID) {
	for y := range height {
		p.SetBlock(bottom.Add(0, y, 0), id.With(0))
	}
}
