package layout_test

import (
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/flat"
	"mc47/internal/world/gen/layout"
	"mc47/internal/world/gen/nether"
	"mc47/internal/world/gen/overworld"
	"mc47/internal/world/gen/structure"
)

type generator interface {
	gen.Generator
	Structures() *structure.Set
}

func planner() *structure.Planner {
	return structure.NewPlanner(layout.All, structure.NoSave{}, zap.NewNop())
}

// landOf is the dimension that has a kind of structure.
func landOf(kind structure.Kind, seed int64) generator {
	if kind == structure.Fortress {
		return nether.New(seed, planner())
	}
	options, _ := overworld.ParseOptions("default", "")
	return overworld.New(seed, options, planner())
}

func flatLand(t *testing.T, preset string, seed int64) generator {
	bare, err := gen.Flat(preset)
	if err != nil {
		t.Fatal(err)
	}
	return flat.WithFeatures(bare, gen.PresetFeatures(preset), seed, planner()).(generator)
}

func nearest(t *testing.T, g generator, kind structure.Kind, from geom.ChunkPos) *structure.Plan {
	t.Helper()
	plan, found := g.Structures().Nearest(kind, from, 1024)
	if !found {
		t.Fatalf("no %s near %v", kind, from)
	}
	return plan
}

// built is a structure as players find it, after all of population.
type built struct {
	*structure.Plan
	chunks map[geom.ChunkPos]gen.Made
	blocks map[block.ID][]geom.BlockPos
	// tags has entities and block entities by id, and spawners by their species.
	tags map[string][]nbt.Compound
}

func build(g generator, plan *structure.Plan) *built {
	b := &built{plan, map[geom.ChunkPos]gen.Made{}, map[block.ID][]geom.BlockPos{}, map[string][]nbt.Compound{}}
	pipeline := gen.NewPipeline(g)
	for _, piece := range plan.Pieces {
		for pos := range geom.Chunks(piece.Box.Min.Chunk(), piece.Box.Max.Chunk()) {
			if b.chunks[pos].Column == nil {
				b.chunks[pos] = pipeline.Make(pos)
				b.collectTags(b.chunks[pos])
			}
		}
		for pos := range geom.Cells(piece.Box.Min, piece.Box.Max) {
			id := b.Block(pos).ID()
			b.blocks[id] = append(b.blocks[id], pos)
		}
	}
	return b
}

func (b *built) collectTags(made gen.Made) {
	for _, tags := range made.Entities {
		at := nbt.Items[nbt.Double](tags, "Pos")
		b.addIfInside(geom.Vec{X: float64(at[0]), Y: float64(at[1]), Z: float64(at[2])}.Block(), tags)
	}
	for _, tags := range made.BlockEntities {
		b.addIfInside(geom.BlockPos{X: number(tags, "x"), Y: number(tags, "y"), Z: number(tags, "z")}, tags)
	}
}

func (b *built) addIfInside(pos geom.BlockPos, tags nbt.Compound) {
	name, isSpawner := nbt.Get[nbt.String](tags, "EntityId")
	if !isSpawner {
		name, _ = nbt.Get[nbt.String](tags, "id")
	}
	if b.pieceAt(pos) != nil {
		b.tags[string(name)] = append(b.tags[string(name)], tags)
	}
}

func number(tags nbt.Compound, name string) int {
	n, _ := nbt.Number[int32](tags, name)
	return int(n)
}

func (b *built) pieceAt(pos geom.BlockPos) *structure.Piece {
	for _, piece := range b.Pieces {
		if piece.Box.Contains(pos) {
			return piece
		}
	}
	return nil
}

// Block is bedrock in chunks that the structure does not reach.
func (b *built) Block(pos geom.BlockPos) block.State {
	column := b.chunks[pos.Chunk()].Column
	if column == nil {
		return block.Bedrock.With(0)
	}
	return column.Block(pos.X, pos.Y, pos.Z)
}

func (b *built) isPassable(pos geom.BlockPos) bool {
	state := b.Block(pos)
	return state.Is(block.WoodenDoor) || state.Is(block.Ladder) || !state.IsLava() && len(state.Collision(b, pos)) == 0
}

func (b *built) fitsPlayer(feet geom.BlockPos) bool {
	return b.Box.Grow(1, 0, 1).Contains(feet) && b.isPassable(feet) && b.isPassable(feet.Side(geom.Up))
}

func (b *built) holdsPlayer(feet geom.BlockPos) bool {
	here, under := b.Block(feet), b.Block(feet.Side(geom.Down))
	hasFloor := !b.isPassable(feet.Side(geom.Down)) && !under.IsLava() && !under.IsFenceLike()
	return b.fitsPlayer(feet) && (hasFloor || here.IsWater() || here.Is(block.Ladder) || under.Is(block.Ladder))
}

// walk finds where a player can go and come back from, without digging.
func (b *built) walk(from geom.BlockPos) map[geom.BlockPos]bool {
	reached, queue := map[geom.BlockPos]bool{from: true}, []geom.BlockPos{from}
	for ; len(queue) > 0; queue = queue[1:] {
		at := queue[0]
		steps := []geom.BlockPos{at.Side(geom.Up), at.Side(geom.Down)}
		for _, side := range geom.Horizontals {
			steps = append(steps, at.Side(side))
			if b.isPassable(at.Add(0, 2, 0)) {
				steps = append(steps, at.Side(side).Side(geom.Up))
			}
			if b.fitsPlayer(at.Side(side)) {
				steps = append(steps, at.Side(side).Side(geom.Down))
			}
		}
		for _, to := range steps {
			if !reached[to] && b.holdsPlayer(to) {
				reached[to], queue = true, append(queue, to)
			}
		}
	}
	return reached
}

// walkFromFirstPiece starts at the first place in it where a player can stand.
func (b *built) walkFromFirstPiece(t *testing.T, above int) map[geom.BlockPos]bool {
	box := b.Pieces[0].Box.Grow(-1, 0, -1)
	for y := box.Min.Y + above; y <= box.Max.Y; y++ {
		for pos := range geom.Cells(geom.BlockPos{X: box.Min.X, Y: y, Z: box.Min.Z}, geom.BlockPos{X: box.Max.X, Y: y, Z: box.Max.Z}) {
			if b.holdsPlayer(pos) {
				return b.walk(pos)
			}
		}
	}
	t.Fatalf("nobody can stand in the %s", b.Pieces[0].Name)
	return nil
}

func wantReached(t *testing.T, reached map[geom.BlockPos]bool, what string, box gen.Box) {
	t.Helper()
	for pos := range geom.Cells(box.Min, box.Max) {
		if reached[pos] {
			return
		}
	}
	t.Errorf("no way leads to the %s at %v", what, box)
}

// wantBeside asks for a way to the side of each such block.
func (b *built) wantBeside(t *testing.T, reached map[geom.BlockPos]bool, id block.ID) {
	t.Helper()
	for _, pos := range b.blocks[id] {
		wantReached(t, reached, id.With(0).Kind().Name, gen.Between(pos.Add(-1, -1, -1), pos.Add(1, 1, 1)))
	}
}

// wantSupported finds torches, ladders and the like that would pop off.
func (b *built) wantSupported(t *testing.T) {
	t.Helper()
	for _, id := range []block.ID{block.Torch, block.Ladder, block.Lever, block.TripwireHook, block.Rail, block.WoodenPressurePlate} {
		for _, pos := range b.blocks[id] {
			state := b.Block(pos)
			if !state.HeldBy(b.Block(pos.Side(state.Anchor())), state.Anchor()) {
				t.Errorf("nothing holds the %s at %v in a %s", state.Kind().Name, pos, b.pieceAt(pos).Name)
			}
		}
	}
}

func within(t *testing.T, what string, got, least, most int) {
	t.Helper()
	if got < least || got > most {
		t.Errorf("%s: %d, want %d to %d", what, got, least, most)
	}
}
