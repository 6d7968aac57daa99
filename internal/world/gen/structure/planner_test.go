package structure_test

import (
	"errors"
	"fmt"
	"testing"

	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/flat"
	"mc47/internal/world/gen/structure"
)

// memorySave stores its files encoded. It is for one goroutine.
type memorySave struct {
	files     map[string][]byte
	populated map[geom.ChunkPos]bool
	failure   error
}

func newSave() *memorySave {
	return &memorySave{files: map[string][]byte{}, populated: map[geom.ChunkPos]bool{}}
}

func (s *memorySave) ReadDat(name string) (nbt.Compound, error) {
	tree, _, _ := nbt.Decode(s.files[name], 1<<24)
	return tree, s.failure
}

func (s *memorySave) PutDat(name string, tree nbt.Compound) { s.files[name], _ = nbt.Append(nil, tree) }

func (s *memorySave) PopulatedByAnother(pos geom.ChunkPos) (bool, error) {
	return s.populated[pos], nil
}

// The village of seed 1 that is nearest to the origin, and its file.
var (
	home, _  = villages().Structures().Nearest(structure.Village, geom.ChunkPos{}, 100)
	homeFile = fmt.Sprintf("data/mc47/village.%d.%d.dat", home.Chunk.X, home.Chunk.Z)
)

func unbuilt(structure.Site) []*structure.Piece { return nil }

func (s *memorySave) open(layout structure.Layout) *flat.Generator {
	planner := structure.NewPlanner(structure.Layouts{structure.Village: layout}, s, zap.NewNop())
	return flat.WithFeatures(gen.Superflat(), "village", 1, planner).(*flat.Generator)
}

// hasTerrace makes a chunk east of the start.
func hasTerrace(t *testing.T, g gen.Generator, east int32) bool {
	t.Helper()
	pipeline, pos := gen.NewPipeline(g), geom.ChunkPos{X: home.Chunk.X + east, Z: home.Chunk.Z}
	err := pipeline.Prepare(pos)
	if err != nil {
		t.Fatal(err)
	}
	made := pipeline.Make(pos)
	return made.Column.Block(0, 4, 0).Is(block.Planks) && len(made.Entities) > 0
}

func TestAPlanOutlivesItsLayout(t *testing.T) {
	built, empty := newSave(), newSave()
	hasTerrace(t, built.open(terrace), 7)
	hasTerrace(t, empty.open(unbuilt), 7)
	if !hasTerrace(t, built.open(unbuilt), 1) || hasTerrace(t, empty.open(terrace), 1) {
		t.Error("a new layout has changed a structure near which chunks had been made")
	}
}

func TestASearchSavesNothing(t *testing.T) {
	save := newSave()
	save.open(terrace).Structures().Nearest(structure.Village, geom.ChunkPos{}, 100)
	if len(save.files) > 0 {
		t.Errorf("%d files", len(save.files))
	}
}

func TestADamagedPlanIsMadeAnew(t *testing.T) {
	save := newSave()
	tree, _ := nbt.Parse(`{Children:[{BB:[-2000000000,0,-2000000000,2000000000,255,2000000000]}]}`)
	save.PutDat(homeFile, tree)
	if !hasTerrace(t, save.open(terrace), 0) || !hasTerrace(t, save.open(unbuilt), 0) {
		t.Error("it is not built, or not saved")
	}
}

func TestAChunkWaitsForAPlanThatCannotBeRead(t *testing.T) {
	save := newSave()
	save.failure = errors.New("too many open files")
	g := save.open(terrace)
	err := g.Prepare(home.Chunk)
	if !errors.Is(err, save.failure) {
		t.Errorf("got %v", err)
	}
	save.failure = nil
	if !hasTerrace(t, g, 0) {
		t.Error("the failure was remembered")
	}
}

func vanillaFile() nbt.Compound {
	corner := home.Chunk.Block(40, 4, 10)
	tree, _ := nbt.Parse(fmt.Sprintf(`{data:{Features:{a:{ChunkX:%d,ChunkZ:%d,Valid:1b,Children:[{id:ViStart,BB:[%d,4,%d,%[3]d,9,%[4]d]}]}}}}`,
		home.Chunk.X, home.Chunk.Z, corner.X, corner.Z))
	return tree
}

func TestOnlyAStartThatVanillaHasBegunIsLeftOut(t *testing.T) {
	for _, isBegun := range []bool{false, true} {
		save := newSave()
		save.PutDat("data/Village.dat", vanillaFile())
		save.populated[geom.ChunkPos{X: home.Chunk.X + 2, Z: home.Chunk.Z}] = isBegun
		g := save.open(terrace)
		plan, _ := g.Structures().Nearest(structure.Village, home.Chunk, 1)
		if hasTerrace(t, g, 0) == isBegun || (plan.Pieces[0].Name == "ViStart") != isBegun {
			t.Errorf("begun: %v, and the first piece is %s", isBegun, plan.Pieces[0].Name)
		}
	}
}

func FuzzSavedPlans(f *testing.F) {
	seeds := newSave()
	_ = seeds.open(terrace).Prepare(home.Chunk)
	seeds.PutDat("vanilla", vanillaFile())
	f.Add(seeds.files[homeFile], seeds.files["vanilla"])
	f.Add([]byte{}, seeds.files["vanilla"])
	f.Fuzz(func(t *testing.T, ours, vanillas []byte) {
		save := newSave()
		save.files[homeFile], save.files["data/Village.dat"] = ours, vanillas
		hasTerrace(t, save.open(terrace), 0)
	})
}
