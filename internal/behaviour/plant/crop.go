package plant

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
)

// ripe is the last age of a crop or a stem, which is its metadata.
const ripe = 7

func defineCrops(t *behaviour.Table) {
	for _, id := range []block.ID{block.Wheat, block.Carrots, block.Potatoes} {
		t.Define(id, behaviour.Block{Stays: cropStays, RandomTick: behaviour.WhileSupported(growCrop), Fertilise: fertiliseCrop})
	}
}

func growCrop(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	if state.Meta() < ripe && cropAdvances(s, pos, state.ID()) {
		s.World.SetBlockQuietly(pos, state.WithMeta(state.Meta()+1))
	}
}

func cropStays(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	const leastLight = 8
	return s.Anchored(pos, state) && s.FullLight(pos) >= leastLight
}

func cropAdvances(s *behaviour.Set, pos geom.BlockPos, id block.ID) bool {
	return s.LightOn(pos) >= growingLight && s.OneIn(int(25/fertility(s, pos, id))+1)
}

// fertility is from 1 to 10: best amid wet farmland, and halved unless the crop
// stands in a single row of its kind.
func fertility(s *behaviour.Set, pos geom.BlockPos, id block.ID) float32 {
	points := float32(1)
	for at := range geom.Cells(pos.Add(-1, -1, -1), pos.Add(1, -1, 1)) {
		var worth float32
		soil := s.World.Block(at)
		if soil == dryFarmland {
			worth = 1
		} else if soil.Is(block.Farmland) {
			worth = 3
		}
		if at != pos.Side(geom.Down) {
			worth /= 4
		}
		points += worth
	}
	pair := func(dx, dz int) bool {
		return s.World.Block(pos.Add(dx, 0, dz)).Is(id) || s.World.Block(pos.Add(-dx, 0, -dz)).Is(id)
	}
	if pair(1, 0) && pair(0, 1) || pair(1, 1) || pair(1, -1) {
		return points / 2
	}
	return points
}

func fertiliseCrop(s *behaviour.Set, pos geom.BlockPos, state block.State) bool {
	return state.Meta() < ripe && s.World.SetBlockQuietly(pos, state.WithMeta(min(state.Meta()+s.Between(2, 5), ripe)))
}
