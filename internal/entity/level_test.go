package entity

import (
	"math/rand/v2"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/world"
)

// deaf ignores what things report. Anything about a player in the level panics.
type deaf struct{ Observer }

func (deaf) Added(*Entity)                                {}
func (deaf) ChangedChunk(*Entity)                         {}
func (deaf) Removed(*Entity)                              {}
func (deaf) Sound(Sound)                                  {}
func (deaf) WorldEffect(int, geom.BlockPos, int, *Player) {}

// flatLevel is active within two chunks of the origin. The ground is at y = 4.
func flatLevel(t testing.TB) *Level {
	t.Helper()
	w, err := world.Open(savetest.OpenSave(t, t.TempDir()), world.Options{Generator: "flat"}, savetest.Queue(t), zap.NewNop())
	if err != nil {
		t.Fatal(err)
	}
	l := NewLevel(w, &IDs{}, rand.New(rand.NewPCG(1, 2)), deaf{})
	for pos := range (geom.ChunkPos{}).Around(2) {
		w.Load(pos)
	}
	return l
}

func parse(t testing.TB, text string) nbt.Compound {
	t.Helper()
	c, err := nbt.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestRestChangesNothing(t *testing.T) {
	resting, restless, random := flatLevel(t), flatLevel(t), rand.New(rand.NewPCG(3, 4))
	near := func() float64 { return random.Float64()*8 - 4 }
	var pairs [][2]*Item
	for i := range 100 {
		at, motion, stack := geom.Vec{X: near(), Y: 6, Z: near()}, geom.Vec{X: near() / 40, Z: near() / 40}, item.One(item.Apple+item.ID(i%8))
		pairs = append(pairs, [2]*Item{resting.SpawnItem(at, motion, stack), restless.SpawnItem(at, motion, stack)})
	}
	blocks := [...]block.ID{block.Air, block.Stone, block.Ice, block.SoulSand, block.Water, block.Fence, block.Cactus, block.Web, block.Slime, block.Fire}
	rests := 0
	for tick := range 2000 {
		if tick%40 == 0 {
			pos, state := geom.Vec{X: near(), Y: float64(3 + random.IntN(2)), Z: near()}.Block(), blocks[random.IntN(len(blocks))].With(0)
			resting.World.SetBlock(pos, state)
			restless.World.SetBlock(pos, state)
		}
		resting.Tick()
		restless.Tick()
		for _, pair := range pairs {
			a, b := pair[0], pair[1]
			b.rest = (rest{})
			if a.rest.blocks != 0 && !a.Removed {
				rests++
			}
			if a.Body != b.Body || a.Removed != b.Removed || a.stack.Count != b.stack.Count {
				t.Fatalf("tick %d: with rest %+v, without %+v", tick, a.Body, b.Body)
			}
		}
	}
	if rests < 50_000 {
		t.Errorf("only %d ticks of rest", rests)
	}
}

func TestGridFindsWhatAScanFinds(t *testing.T) {
	l, random := flatLevel(t), rand.New(rand.NewPCG(5, 6))
	near := func() geom.Vec {
		return geom.Vec{X: random.Float64()*20 - 10, Y: 4 + random.Float64(), Z: random.Float64()*20 - 10}
	}
	for range 300 {
		l.SpawnItem(near(), near().Scale(0.03), item.One(item.Apple))
		l.SpawnTNT(near().Block(), 50, nil)
		l.Tick()
		all, region, want := l.Entities(), geom.BoxAt(near(), 3, 2), 0
		for _, e := range all {
			if e.Box.Overlaps(&region) {
				want++
			}
		}
		if got := len(l.Overlapping(region)); got != want {
			t.Fatalf("found %d in %v, want %d", got, region, want)
		}
		if random.IntN(3) == 0 {
			l.Remove(all[random.IntN(len(all))])
		}
	}
}

func TestMergingConservesItemsUntilTheyExpire(t *testing.T) {
	l := flatLevel(t)
	for range 200 {
		l.DropFromBlock(geom.BlockPos{Y: 4}, item.Stack{ID: item.Coal, Count: 3})
	}
	for range lifetime - 1 {
		l.Tick()
	}
	total := 0
	for _, e := range l.Entities() {
		total += e.self.(*Item).stack.Size()
	}
	if piles := len(l.Entities()); total != 600 || piles > 40 {
		t.Errorf("%d items in %d piles, want 600 in few", total, piles)
	}
	for range 20 { // merging can make a pile a tick younger
		l.Tick()
	}
	if len(l.Entities()) != 0 {
		t.Errorf("%d piles outlive their time", len(l.Entities()))
	}
}

func TestThingsWaitAtTheEdgeOfTheLoadedWorld(t *testing.T) {
	l, at := flatLevel(t), geom.Vec{X: 56, Y: 10}
	it := l.SpawnItem(at, geom.Vec{}, item.One(item.Apple))
	l.Tick()
	if it.Pos != at {
		t.Errorf("it has moved to %v", it.Pos)
	}
}

// bystander ignores what a player who stands about reports.
type bystander struct{ deaf }

func (bystander) VisibilityChanged(*Player)          {}
func (bystander) Equipped(*Player, int, item.Stack)  {}
func (bystander) EffectChanged(*Player, item.Effect) {}

func TestStepOfAPlayerInGearAllocatesNothing(t *testing.T) {
	l := flatLevel(t)
	l.observer = bystander{}
	var p *Player
	for range 2 {
		p = l.NewPlayer("A", uuid.UUID{}, Survival)
		p.Place(geom.Vec{Y: 4})
		l.Add(&p.Entity)
	}
	gear := []item.Enchanted{{ID: item.DepthStrider, Level: 3}}
	p.Inventory.Armour[item.Feet] = item.One(item.IronBoots).WithEnchantments(gear)
	p.AddEffect(item.Effect{ID: item.Speed, Ticks: 500})
	l.SpawnItem(p.Pos, geom.Vec{}, item.One(item.Apple)).Delay = never
	if n := testing.AllocsPerRun(100, p.Step); n > 0 {
		t.Errorf("%v allocations in a step", n)
	}
}
