package layout

import (
	"slices"

	"mc47/internal/world/gen"
	"mc47/internal/world/gen/biome"
	"mc47/internal/world/gen/layer"
	"mc47/internal/world/gen/structure"
)

const (
	wellWidth = 7 // with the paving around it
	roadWidth = 5 // with a verge on either side
	// steepest is how far the land may lie above or below what is built on it.
	steepest = 4
)

// A settlement is a village being planned: roads from its well, and buildings along those.
type settlement struct {
	structure.Site
	style
	land   survey
	bounds gen.Box
	biomes layer.Grid
	pieces []*structure.Piece
	roads  []road
}

// A road is level from side to side, and climbs a block at a time.
type road struct {
	sketch
	levels []int // the y of its paving, by z
}

// village is not built with fewer than three pieces besides its roads.
func village(site structure.Site) []*structure.Piece {
	radius, middle := min(52+10*site.Size, 112), site.Chunk.Block(2+wellWidth/2, 0, 2+wellWidth/2)
	v := &settlement{
		Site: site, style: styleOf(site.Biomes.At(middle.X, middle.Z)), land: newSurvey(site.Land),
		bounds: gen.Box{Min: middle, Max: middle}.Grow(radius, 512, radius),
		biomes: site.Biomes.Near(middle.X, middle.Z, radius+biomeMargin),
	}
	ground, _ := v.land.surface(middle)
	well := newSketch("well", frame{site.Chunk.Block(2, ground-2, 2), south}, wellPlan.size(), site.Random)
	if ground < 0 || !v.fits(well.piece.Box) {
		return nil
	}
	well.stamp(0, 0, 0, wellPlan, v.legend())
	v.pieces = append(v.pieces, well.piece)
	v.layRoads(well)
	for _, b := range v.chooseBuildings() {
		v.settle(b)
	}
	if len(v.pieces)-len(v.roads) < 3 {
		return nil
	}
	return v.pieces
}

// biomeMargin is how far a piece keeps from other biomes.
const biomeMargin = 4

func (v *settlement) fits(box gen.Box) bool {
	column := box.Grow(0, 256, 0)
	isInTheWay := func(p *structure.Piece) bool { return p.Box.Meets(column) }
	if box.Union(v.bounds) != v.bounds || slices.ContainsFunc(v.pieces, isInTheWay) {
		return false
	}
	around := box.Grow(biomeMargin, 0, biomeMargin)
	for x := around.Min.X >> 2; x <= around.Max.X>>2; x++ {
		for z := around.Min.Z >> 2; z <= around.Max.Z>>2; z++ {
			id := v.biomes.Cells[(z-v.biomes.Z)*v.biomes.Width+x-v.biomes.X]
			if !slices.Contains(structure.VillageBiomes, biome.ID(id)) {
				return false
			}
		}
	}
	return v.IsFree(box)
}

// layRoads leads one from each side of the well, and lanes from their ends.
func (v *settlement) layRoads(well sketch) {
	var starts []frame // each in the middle of a road's first row, at the height that it comes from
	well.fourfold(func(s sketch) { starts = append(starts, s.from(wellWidth/2, 2, -1, north)) })
	most := between(v.Site, 5, 7) + 3*v.Size
	for i := 0; i < len(starts) && len(v.roads) < most; i++ {
		r, isLaid := v.layRoad(starts[i], between(v.Site, 16, 30))
		if isLaid {
			end := r.length - 1
			lanes := []frame{r.from(-1, r.levels[end-2], end-2, west), r.from(roadWidth, r.levels[end-2], end-2, east)}
			starts = append(starts, lanes[v.Random.Intn(2)], r.from(roadWidth/2, r.levels[end], end+1, south))
		}
	}
}

// layRoad ends it early where the land is too steep or taken.
func (v *settlement) layRoad(start frame, length int) (r road, isLaid bool) {
	const shortest = 8
	f := start.from(-roadWidth/2, -start.origin.Y, 0, south)
	level := start.origin.Y
	for z := 0; z < length && v.fits(gen.Between(f.at(0, 0, z), f.at(roadWidth-1, 0, z))); z++ {
		ground, _ := v.land.surface(f.at(roadWidth/2, 0, z))
		if z%2 == 1 {
			level += min(max(ground-level, -1), 1)
		}
		if abs(ground-level) > steepest {
			break
		}
		r.levels = append(r.levels, level)
	}
	if len(r.levels) < shortest {
		return r, false
	}
	bottom, top := slices.Min(r.levels)-1, slices.Max(r.levels)+steepest+1
	r.sketch = newSketch("road", f.from(0, bottom, 0, south), size{roadWidth, top + 1 - bottom, len(r.levels)}, v.Random).in(f)
	v.drawRoad(r)
	v.pieces, v.roads = append(v.pieces, r.piece), append(v.roads, r)
	return r, true
}

func (v *settlement) drawRoad(r road) {
	for z, level := range r.levels {
		for x := 1; x < roadWidth-1; x++ {
			v.pave(r, x, z)
		}
		if z%14 == 3 {
			x := z / 14 % 2 * (roadWidth - 1)
			r.stamp(x, level-1, z, lampPlan, v.legend())
		}
	}
	for z := r.length - 4; z < r.length-1; z++ { // where lanes branch off
		v.pave(r, 0, z)
		v.pave(r, roadWidth-1, z)
	}
}

// pave crosses water with planks.
func (v *settlement) pave(r road, x, z int) {
	level := r.levels[z]
	r.fill(x, level+1, z, x, level+steepest+1, z, air)
	_, isWet := v.land.surface(r.at(x, 0, z))
	if isWet {
		r.set(x, level, z, planks)
		return
	}
	r.set(x, level-1, z, v.foundation)
	r.set(x, level, z, v.paving)
}

// chooseBuildings draws how many of each there may be, in a random order.
func (v *settlement) chooseBuildings() (chosen []building) {
	for _, b := range buildings {
		for range between(v.Site, b.least, b.most) * (2 + v.Size) / 2 {
			chosen = slices.Insert(chosen, v.Random.Intn(len(chosen)+1), b)
		}
	}
	return chosen
}

// settle looks for a plot, first near the well.
func (v *settlement) settle(b building) {
	const tries = 24
	for try := 0; try < tries && len(v.roads) > 0; try++ {
		r := v.roads[v.Random.Intn(min(len(v.roads), 4+try*(1+v.Size)))]
		z, verge, side := v.Random.Intn(r.length), 0, west
		if v.Random.Heads() {
			verge, side = roadWidth-1, east
		}
		f := r.from(verge, r.levels[z], z, side).from(-b.size().width/2, -1, 1, south)
		withAlleys := gen.Between(f.at(-1, 0, 0), f.at(b.size().width, 0, b.size().length-1))
		if v.fits(withAlleys) && v.isLevel(f, b.size()) {
			s := newSketch(b.name, f, b.size(), v.Random)
			b.draw(s, v.style)
			v.pave(r, verge, z)
			v.pieces = append(v.pieces, s.piece)
			return
		}
	}
}

// isLevel wants dry land near the floor's height, all over a plot.
func (v *settlement) isLevel(f frame, plot size) bool {
	for i := range plot.width * plot.length {
		floor := f.at(i%plot.width, 1, i/plot.width)
		ground, isWet := v.land.surface(floor)
		if isWet || abs(ground-floor.Y) > steepest {
			return false
		}
	}
	return true
}
