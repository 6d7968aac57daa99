package plant

import (
	"slices"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/world"
)

// Farmland's metadata is its moisture.
var (
	dryFarmland = block.Farmland.With(0)
	wetFarmland = block.Farmland.With(7)
)

func defineFarmland(t *behaviour.Table) {
	t.Define(block.Farmland, behaviour.Block{RandomTick: moisten, NeighbourChanged: checkCover, Landed: trample})
	for hoe := item.WoodenHoe; hoe <= item.GoldenHoe; hoe++ {
		t.DefineItem(hoe, behaviour.Item{UseOnBlock: till})
	}
}

func checkCover(s *behaviour.Set, pos geom.BlockPos, _ block.State, _ block.ID) {
	if s.Beside(pos, geom.Up).IsSolid() {
		s.World.SetBlock(pos, plainDirt)
	}
}

func moisten(s *behaviour.Set, pos geom.BlockPos, state block.State) {
	crops := []block.ID{block.Wheat, block.Carrots, block.Potatoes, block.PumpkinStem, block.MelonStem}
	switch {
	case irrigated(s, pos) || s.World.RainsOn(pos.Side(geom.Up)):
		s.World.SetBlockQuietly(pos, wetFarmland)
	case state != dryFarmland:
		s.World.SetBlockQuietly(pos, block.Farmland.With(state.Meta()-1))
	case !slices.Contains(crops, s.Beside(pos, geom.Up).ID()):
		s.World.SetBlock(pos, plainDirt)
	}
}

func irrigated(s *behaviour.Set, pos geom.BlockPos) bool {
	const reach = 4
	for at := range geom.Cells(pos.Add(-reach, 0, -reach), pos.Add(reach, 1, reach)) {
		if s.World.Block(at).IsWater() {
			return true
		}
	}
	return false
}

func till(s *behaviour.Set, c behaviour.Click) bool {
	tilled := dryFarmland
	if c.State == coarseDirt {
		tilled = plainDirt
	} else if c.State != plainDirt && !c.State.Is(block.Grass) {
		return false
	}
	if c.Face == geom.Down || !s.IsAir(c.Pos.Side(geom.Up)) || !s.MayBuild(c.Player, c.Pos.Side(c.Face), c.Face) {
		return false
	}
	if !s.AllowPlace(c.Player, c.Pos, tilled) {
		return false
	}
	sound := tilled.Kind().Sound
	s.PlaySound(c.Pos, sound.Step, (sound.Volume+1)/2, sound.Pitch*0.8)
	s.World.SetBlock(c.Pos, tilled)
	c.Player.WearHeld(1)
	return true
}

func trample(s *behaviour.Set, pos geom.BlockPos, e *entity.Entity, fallDistance float32) {
	tramples := e.Player != nil || e.Kind.SpawnPacket == entity.SpawnMob && s.World.Rules.On(world.MobGriefing)
	if tramples && s.World.Rand.Float32() < fallDistance-0.5 && (e.Player == nil || s.AllowBreak(e.Player, pos)) {
		s.World.SetBlock(pos, plainDirt)
	}
}
