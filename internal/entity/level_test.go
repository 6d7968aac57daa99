package entity

import (
	"math/rand/v2"
	"testing"

	"github.com/google/uuid"
	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/savetest"
	"mc47/internal/score"
	"mc47/internal/world"
)

// deaf is an audience that ignores what the tests' entities do, and blocks that do too.
type deaf struct {
	Audience
	Hooks
}

func (deaf) Added(*Entity)                                {}
func (deaf) ChangedChunk(*Entity)                         {}
func (deaf) Removed(*Entity)                              {}
func (deaf) Status(*Entity, Status)                       {}
func (deaf) Equipped(*Entity, int, item.Stack)            {}
func (deaf) Sound(Sound)                                  {}
func (deaf) Dust(geom.Vec, block.State, int)              {}
func (deaf) WorldEffect(int, geom.BlockPos, int, *Player) {}
func (deaf) Touched(*Entity, geom.BlockPos, block.State)  {}
func (deaf) Landed(*Entity, geom.BlockPos, float32)       {}
func (deaf) ArrowStruck(_, _ *Entity, _ geom.BlockPos)    {}
func (deaf) Explode(geom.Vec, float32, *Entity)           {}
func (deaf) Detonate(Explosion)                           {}
func (deaf) Destroy(geom.BlockPos) bool                   { return false }
func (deaf) PullInto(*inventory.Container, geom.Vec) bool { return false }
func (deaf) Swallow(*inventory.Container, *Item) bool     { return false }

// crate is a solid object that tumbles about for 50 ticks.
type crate struct{ Entity }

func (c *crate) Load(nbt.Compound) error { return nil }
func (c *crate) Save(*nbt.Compound)      {}

func (c *crate) Update() {
	c.Tumble()
	c.Removed = c.Age > 50
}

func addCrate(l *Level, at geom.Vec) *Entity {
	c := &crate{}
	l.Init(c, TNTKind, at)
	c.Solid = true
	l.Add(&c.Entity)
	return &c.Entity
}

// flatLevel is active within two chunks of the origin. The ground is at y = 4.
func flatLevel(t testing.TB) *Level {
	t.Helper()
	w, err := world.Open(savetest.OpenSave(t, t.TempDir()), world.Options{Generator: "flat"}, savetest.Queue(t), zap.NewNop())
	if err != nil {
		t.Fatal(err)
	}
	l := NewLevel(w, rand.New(rand.NewPCG(1, 2)), Setup{
		IDs: &IDs{}, Makers: Makers{ItemKind: MakeItem, OrbKind: MakeOrb}, Audience: deaf{}, Offers: NewOffers(zap.NewNop()),
		Reports: NewReports(zap.NewNop()), Scores: score.NewBoard(nil),
	})
	l.Hooks = deaf{}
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
		addCrate(l, near()).Motion = l.Sideways(0.2)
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
		l.emptyTicks = 0 // as if a player were there
		l.Tick()
	}
	total := 0
	for _, e := range l.Entities() {
		total += e.Actor.(*Item).stack.Size()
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

// bystander is the client of a player who stands about.
type bystander struct{ Client }

func (bystander) VisibilityChanged()        {}
func (bystander) EffectChanged(item.Effect) {}

func TestStepOfAPlayerInGearAllocatesNothing(t *testing.T) {
	l := flatLevel(t)
	var p *Player
	for id := range ID(2) {
		p = l.newPlayer(id, "A", uuid.UUID{}, Survival, bystander{})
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

func (deaf) Feels(block.State) bool { return false }

func (deaf) Trodden(geom.BlockPos, block.State) {}

func (deaf) Cracks(*Entity, geom.BlockPos, int)    {}
func (deaf) GlobalEffect(int, geom.BlockPos)       {}
func (deaf) Loose(geom.BlockPos, block.State) bool { return false }

// counter counts the level's entities in its update.
type counter struct {
	crate
	counted int
}

func (c *counter) Update() { c.counted = len(c.Level.Entities()) }

func TestEntitiesAreListedOnceDuringATick(t *testing.T) {
	l, last := flatLevel(t), &counter{}
	addCrate(l, geom.Vec{Y: 4}).Removed = true
	addCrate(l, geom.Vec{Y: 4})
	l.Init(last, TNTKind, geom.Vec{Y: 4})
	l.Add(&last.Entity)
	l.Tick()
	if last.counted != 2 || len(l.entities) != 2 {
		t.Errorf("%d entities during the tick and %d after it, want 2", last.counted, len(l.entities))
	}
}
