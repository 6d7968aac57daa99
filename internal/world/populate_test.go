package world_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world"
	"mc47/internal/world/anvil"
	"mc47/internal/world/gen"
)

// orchard gives each of an area's four chunks a chest and a mob, at a spot that tells the areas apart.
type orchard struct{ gen.Generator }

func (orchard) ShapeStage() gen.Stage { return gen.Shaped }

func spotOf(pos, start geom.ChunkPos) geom.BlockPos {
	return pos.Block(12-9*int(pos.X-start.X), 4, 12-9*int(pos.Z-start.Z))
}

func (orchard) Populate(start geom.ChunkPos, area *gen.Area) {
	for pos := range geom.Chunks(start, geom.ChunkPos{X: start.X + 1, Z: start.Z + 1}) {
		spot := spotOf(pos, start)
		area.SetBlock(spot, block.Chest.With(2))
		area.SetBlockEntity(spot, nil)
		area.AddEntity(spot, nbt.Compound{{Name: "id", Tag: nbt.String("Pig")}})
	}
}

// inOrchard runs something in a world on the disk, and saves it.
func inOrchard(t *testing.T, dir, name string, visit func(*testing.T, bare)) {
	t.Run(name, func(t *testing.T) {
		folder := savetest.OpenSave(t, dir)
		level, _ := folder.Level()
		shared := world.NewShared(level, world.Options{})
		w := bare{world.New(shared, world.Overworld, folder.Dimension(""), orchard{gen.Superflat()}, savetest.Queue(t), zap.NewNop()), folder}
		visit(t, w)
		w.PutChunks()
		expect.NoError(t, w.commit())
	})
}

func areasShown(w bare, pos geom.ChunkPos) (shown gen.Areas) {
	w.Load(pos)
	for area, start := range gen.AllAreas.Starts(pos) {
		if w.Block(spotOf(pos, start)).Is(block.Chest) {
			shown |= area
		}
	}
	return shown
}

func storedFlat(x, z int32, populated bool) *anvil.Chunk {
	pos := geom.ChunkPos{X: x, Z: z}
	return &anvil.Chunk{Pos: pos, Column: gen.Superflat().Shape(pos), Populated: populated, Lit: true}
}

func TestAChunkOfOursIsPopulatedOnce(t *testing.T) {
	dir, pos := prepared(t, func(*anvil.Level) {}), geom.ChunkPos{X: 5, Z: -5}
	inOrchard(t, dir, "new", func(t *testing.T, w bare) {
		expect.Equal(t, "areas", areasShown(w, pos), gen.AllAreas)
		w.SetBlock(spotOf(pos, pos), 0)
	})
	inOrchard(t, dir, "stored", func(t *testing.T, w bare) {
		expect.Equal(t, "areas", areasShown(w, pos), gen.AllAreas&^gen.OwnArea)
		stored, err := w.folder.Dimension("").Chunk(pos)
		expect.NoError(t, err)
		expect.Equal(t, "entities and block entities", []int{len(stored.Entities), len(stored.BlockEntities)}, []int{4, 3})
	})
}

// Vanilla has populated the area at 0, 0 alone. Its work is left out here, so all that shows is ours.
func TestStoredChunksGetTheAreasThatTheyLack(t *testing.T) {
	want := map[geom.ChunkPos]gen.Areas{
		{}: gen.AllAreas &^ gen.OwnArea, {X: 1}: gen.AllAreas &^ gen.WestArea,
		{Z: 1}: gen.AllAreas &^ gen.NorthArea, {X: 1, Z: 1}: gen.AllAreas &^ gen.NorthWestArea,
	}
	for _, first := range []geom.ChunkPos{{X: -1, Z: -1}, {X: -1, Z: 2}, {X: 2, Z: 2}} {
		dir := prepared(t, func(*anvil.Level) {}, storedFlat(0, 0, true), storedFlat(1, 0, false), storedFlat(0, 1, false), storedFlat(1, 1, false))
		inOrchard(t, dir, "one corner", func(_ *testing.T, w bare) { w.Load(first) })
		inOrchard(t, dir, "the rest", func(t *testing.T, w bare) {
			for pos, areas := range want {
				expect.Equal(t, "areas", areasShown(w, pos), areas)
			}
		})
	}
}

func TestPopulationSparesBuildsAndForeignGround(t *testing.T) {
	built, foreign := storedFlat(0, 0, false), storedFlat(9, 9, false)
	wall := spotOf(built.Pos, built.Pos)
	built.Column.SetBlock(wall.X, wall.Y, wall.Z, block.Planks.With(0))
	foreign.Column.SetBlock(0, 1, 0, block.Bedrock.With(0))
	inOrchard(t, prepared(t, func(*anvil.Level) {}, built, foreign), "loaded", func(t *testing.T, w bare) {
		expect.Equal(t, "areas around a build", areasShown(w, built.Pos), gen.AllAreas&^gen.OwnArea)
		expect.Equal(t, "the wall", w.Block(wall), block.Planks.With(0))
		expect.Equal(t, "areas on foreign ground", areasShown(w, foreign.Pos), 0)
	})
}
