package layout_test

import (
	"reflect"
	"slices"
	"sync"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world/gen"
	"mc47/internal/world/gen/goldentest"
	"mc47/internal/world/gen/structure"
)

const rock = "3;bedrock,62*stone;"

func countPieces(plan *structure.Plan, name string) (count int) {
	for _, piece := range plan.Pieces {
		if piece.Name == name {
			count++
		}
	}
	return count
}

// The ranges are those measured on vanilla.
func TestSizesAreVanillas(t *testing.T) {
	t.Parallel()
	type span [2]int
	for _, c := range []struct {
		kind                  structure.Kind
		preset                string
		longer, y, pieceCount span
		limits                map[string]span
	}{
		{structure.Village, "1;village(size=0)", span{27, 118}, span{55, 80}, span{4, 34}, map[string]span{
			"well": {1, 1}, "hut": {0, 5}, "small house": {0, 4}, "large house": {0, 3}, "butcher": {0, 2},
			"library": {0, 2}, "church": {0, 1}, "smithy": {0, 1}, "field": {1, 8},
		}},
		{structure.Pyramid, "2;biome_1", span{21, 21}, span{50, 78}, span{1, 1}, nil},
		{structure.JungleTemple, "21;biome_1", span{15, 15}, span{61, 71}, span{1, 1}, nil},
		{structure.WitchHut, "6;biome_1", span{9, 9}, span{63, 69}, span{1, 1}, nil},
		{structure.Mineshaft, "1;mineshaft", span{10, 198}, span{2, 52}, span{1, 296}, nil},
		{structure.Stronghold, "1;stronghold", span{57, 177}, span{2, 52}, span{24, 267}, map[string]span{
			"portal room": {1, 1}, "altar": {0, 4}, "library": {0, 2},
		}},
		{structure.Monument, "24;oceanmonument", span{58, 58}, span{39, 61}, span{1, 1}, nil},
		{structure.Fortress, "", span{112, 258}, span{48, 98}, span{29, 201}, map[string]span{
			"blaze throne": {1, 2}, "wart garden": {1, 2}, "lava well": {1, 1},
		}},
	} {
		t.Run(string(c.kind), func(t *testing.T) {
			for seed := range int64(20) {
				g := landOf(c.kind, seed)
				if c.preset != "" {
					g = flatLand(t, rock+c.preset, seed)
				}
				plan := nearest(t, g, c.kind, geom.ChunkPos{})
				within(t, "longer side", max(plan.Box.Size().X, plan.Box.Size().Z), c.longer[0], c.longer[1])
				within(t, "bottom", plan.Box.Min.Y, c.y[0], c.y[1])
				within(t, "top", plan.Box.Max.Y, c.y[0], c.y[1])
				within(t, "pieces", len(plan.Pieces), c.pieceCount[0], c.pieceCount[1])
				for name, limit := range c.limits {
					within(t, name, countPieces(plan, name), limit[0], limit[1])
				}
				wantCorner(t, plan)
			}
		})
	}
}

func wantCorner(t *testing.T, plan *structure.Plan) {
	offset := map[structure.Kind]int{structure.Village: 2, structure.Mineshaft: 2, structure.Stronghold: 2, structure.Fortress: 2, structure.Monument: -21}[plan.Kind]
	corner := plan.Pieces[0].Box.Min
	if corner != plan.Chunk.Block(offset, corner.Y, offset) {
		t.Errorf("the first piece of %v is at %v", plan.Start, corner)
	}
}

func TestTheLargestVillagesStayWithinReach(t *testing.T) {
	t.Parallel()
	plan := nearest(t, flatLand(t, rock+"1;village(size=16)", 1), structure.Village, geom.ChunkPos{})
	within(t, "pieces", len(plan.Pieces), 50, 400)
	if !plan.Box.Min.Chunk().Within(plan.Chunk, structure.Reach) || !plan.Box.Max.Chunk().Within(plan.Chunk, structure.Reach) {
		t.Errorf("%v reaches %v", plan.Start, plan.Box)
	}
}

// found is the structure nearest to the origin of a default world.
func found(t *testing.T, kind structure.Kind) *built {
	t.Parallel()
	g := landOf(kind, 1)
	return build(g, nearest(t, g, kind, geom.ChunkPos{}))
}

// wantLoot counts containers, none of which may be empty.
func (b *built) wantLoot(t *testing.T, savedID string, least, most int) {
	t.Helper()
	within(t, savedID, len(b.tags[savedID]), least, most)
	for _, tags := range b.tags[savedID] {
		within(t, "stacks", len(nbt.Items[nbt.Compound](tags, "Items")), 1, 27)
	}
}

func TestEachStrongholdsStairLeadsToItsPortal(t *testing.T) {
	t.Parallel()
	worlds := []generator{landOf(structure.Stronghold, 1), flatLand(t, rock+"1;stronghold", 2), flatLand(t, "3;bedrock,3*dirt;1;stronghold", 3)}
	for _, g := range worlds {
		all := map[geom.ChunkPos]*structure.Plan{}
		for from := range (geom.ChunkPos{}).Around(1) {
			plan := nearest(t, g, structure.Stronghold, geom.ChunkPos{X: 60 * from.X, Z: 60 * from.Z})
			all[plan.Chunk] = plan
		}
		within(t, "strongholds", len(all), 3, 3)
		for _, plan := range all {
			b := build(g, plan)
			reached := b.walkFromFirstPiece(t, 7)
			for _, piece := range plan.Pieces {
				wantReached(t, reached, piece.Name, piece.Box.Grow(-1, -1, -1))
			}
			b.wantPortal(t, reached)
			b.wantBeside(t, reached, block.Chest)
			b.wantSupported(t)
			b.wantLoot(t, "Chest", 2, 4+3+3)
			within(t, "Silverfish spawners", len(b.tags["Silverfish"]), 1, 1)
			within(t, "silverfish blocks", len(b.blocks[block.MonsterEgg]), 1, len(b.blocks[block.StoneBrick])/10)
		}
	}
}

func (b *built) wantPortal(t *testing.T, reached map[geom.BlockPos]bool) {
	frames := b.blocks[block.EndPortalFrame]
	within(t, "frames", len(frames), 12, 12)
	ring := gen.Between(frames[0], frames[0])
	for _, pos := range frames {
		ring = ring.Union(gen.Between(pos, pos))
	}
	for _, pos := range frames {
		inward := pos.Side([...]geom.Face{geom.South, geom.West, geom.North, geom.East}[b.Block(pos).Meta()&3])
		isOverLava := b.Block(inward.Add(0, -2, 0)).IsLava()
		if !ring.Grow(-1, 0, -1).Contains(inward) || b.Block(inward) != 0 || !isOverLava || !reached[pos.Side(geom.Up)] {
			t.Errorf("the frame at %v is out of reach, or does not face an opening over lava", pos)
		}
	}
}

func TestAFortressLeadsToBlazesAndWart(t *testing.T) {
	b := found(t, structure.Fortress)
	reached := b.walkFromFirstPiece(t, 4)
	for _, piece := range b.Pieces {
		wantReached(t, reached, piece.Name, piece.Box.Grow(-1, -1, -1))
	}
	b.wantBeside(t, reached, block.MobSpawner)
	b.wantBeside(t, reached, block.NetherWart)
	within(t, "Blaze spawners", len(b.tags["Blaze"]), 1, 2)
	within(t, "nether wart", len(b.blocks[block.NetherWart]), 20, 60)
	b.wantLoot(t, "Chest", 1, countPieces(b.Plan, "corner")*2/3)
}

func TestAMineshaftHasRailsAndLoot(t *testing.T) {
	t.Parallel()
	nests := 0
	for seed := range int64(3) {
		g := flatLand(t, rock+"1;mineshaft", seed)
		b := build(g, nearest(t, g, structure.Mineshaft, geom.ChunkPos{}))
		reached := b.walkFromFirstPiece(t, 1)
		for _, piece := range b.Pieces {
			wantReached(t, reached, piece.Name, piece.Box)
		}
		within(t, "rails", len(b.blocks[block.Rail]), 50, 1000)
		b.wantLoot(t, "MinecartChest", 1, 20)
		b.wantSupported(t)
		nests += len(b.tags["CaveSpider"])
	}
	within(t, "CaveSpider spawners", nests, 1, 20)
}

func TestAMineshaftKeepsOutOfWater(t *testing.T) {
	t.Parallel()
	g := flatLand(t, "3;bedrock,62*water;0;mineshaft", 1)
	b := build(g, nearest(t, g, structure.Mineshaft, geom.ChunkPos{}))
	within(t, "kinds of block", len(b.blocks), 1, 1)
}

func TestAVillagesRoadsLeadIntoItsHouses(t *testing.T) {
	t.Parallel()
	residents := map[string][]int{ // by profession, which -1 leaves open
		"hut": {-1}, "small house": {-1}, "large house": {-1, -1}, "butcher": {-1, 4}, "library": {1}, "church": {2}, "smithy": {3},
	}
	for _, g := range []generator{landOf(structure.Village, 1), landOf(structure.Village, 2), flatLand(t, "3;bedrock,2*dirt,grass;1;village(size=4)", 1)} {
		b := build(g, nearest(t, g, structure.Village, geom.ChunkPos{}))
		reached, villagers := b.walkFromFirstPiece(t, 3), 0
		for _, piece := range b.Pieces {
			within(t, "villagers in a "+piece.Name, len(piece.Entities), len(residents[piece.Name]), len(residents[piece.Name]))
			for i, villager := range piece.Entities {
				wantReached(t, reached, piece.Name, gen.Between(villager.Pos, villager.Pos))
				if !slices.Contains([]int{-1, number(villager.Tags, "Profession")}, residents[piece.Name][i]) {
					t.Errorf("%v lives in a %s", villager.Tags, piece.Name)
				}
				villagers++
			}
		}
		within(t, "villagers", len(b.tags["Villager"]), max(villagers, 1), villagers)
		within(t, "halves of doors", len(b.blocks[block.WoodenDoor]), villagers, 4*villagers)
		within(t, "farmland", len(b.blocks[block.Farmland]), 24, 2000)
		b.wantLoot(t, "Chest", countPieces(b.Plan, "smithy"), countPieces(b.Plan, "smithy"))
		b.wantBeside(t, reached, block.Chest)
		b.wantSupported(t)
	}
}

func TestAPyramidHidesFourChestsAroundATrap(t *testing.T) {
	b := found(t, structure.Pyramid)
	within(t, "top", b.Box.Max.Y, 78, 78)
	within(t, "TNT", len(b.blocks[block.TNT]), 9, 9)
	b.wantLoot(t, "Chest", 4, 4)
	plate := b.blocks[block.StonePressurePlate][0]
	b.wantBeside(t, b.walk(plate), block.Chest)
	if !b.Block(plate.Add(0, -2, 0)).Is(block.TNT) || !b.Block(geom.BlockPos{X: plate.X, Y: 64, Z: plate.Z}).IsSolid() {
		t.Error("the plate is not over TNT and under the floor")
	}
}

func TestAJungleTempleHasTrapsAndAShutVault(t *testing.T) {
	b := found(t, structure.JungleTemple)
	b.wantLoot(t, "Chest", 2, 2)
	b.wantLoot(t, "Trap", 2, 2)
	within(t, "hooks", len(b.blocks[block.TripwireHook]), 4, 4)
	reached := b.walk(b.blocks[block.Tripwire][0])
	b.wantBeside(t, reached, block.Lever)
	b.wantSupported(t)
	open := slices.DeleteFunc(b.blocks[block.Chest], func(pos geom.BlockPos) bool { return !reached[pos.Side(geom.Face(b.Block(pos).Meta()))] })
	within(t, "chests in the open", len(open), 1, 1)
}

func TestAWitchLivesInHerHut(t *testing.T) {
	b := found(t, structure.WitchHut)
	within(t, "witches", len(b.tags["Witch"]), 1, 1)
	for _, id := range []block.ID{block.Cauldron, block.CraftingTable, block.FlowerPot} {
		within(t, id.With(0).Kind().Name, len(b.blocks[id]), 1, 1)
	}
}

func TestEldersGuardAMonumentsGold(t *testing.T) {
	b := found(t, structure.Monument)
	elders := slices.DeleteFunc(b.tags["Guardian"], func(tags nbt.Compound) bool { return !nbt.Flag(tags, "Elder") })
	within(t, "elders", len(elders), 3, 3)
	within(t, "gold", len(b.blocks[block.GoldBlock]), 8, 8)
	within(t, "chests and air", len(b.blocks[block.Chest])+len(b.blocks[block.Air]), 0, 0)
	reached := b.walk(b.Box.Min.Add(0, 20, 0))
	for _, elder := range b.Pieces[0].Entities {
		wantReached(t, reached, "elder", gen.Between(elder.Pos, elder.Pos))
	}
	gold := b.blocks[block.GoldBlock][0]
	wantReached(t, reached, "gold", gen.Between(gold, gold).Grow(2, 0, 2))
	for y := 1; y < b.Box.Min.Y; y++ {
		if b.Block(geom.BlockPos{X: b.Box.Min.X, Y: y, Z: b.Box.Min.Z}).IsWater() {
			t.Errorf("the corner's pillar has a gap at y = %d", y)
		}
	}
}

func TestAnyOrderOfChunksGivesTheSameStructure(t *testing.T) {
	t.Parallel()
	for _, kind := range structure.Kinds {
		forward, backward := landOf(kind, 1), gen.NewPipeline(landOf(kind, 1))
		alone := gen.NewPipeline(forward)
		chunks := slices.Collect(nearest(t, forward, kind, geom.ChunkPos{}).Chunk.Around(1))
		made := make([]gen.Made, len(chunks))
		var workers sync.WaitGroup
		for i, pos := range slices.Backward(chunks) {
			workers.Go(func() { made[i] = backward.Make(pos) })
		}
		workers.Wait()
		for i, pos := range chunks {
			want := alone.Make(pos)
			if goldentest.HashColumn(made[i].Column) != goldentest.HashColumn(want.Column) || !reflect.DeepEqual(made[i].Additions, want.Additions) {
				t.Errorf("%s: %v differs", kind, pos)
			}
		}
	}
}
