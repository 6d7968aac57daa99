package behaviour_test

import (
	"fmt"
	"math"
	"testing"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/vehicle"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

const fiveDiamonds = "Items:[{Slot:0b,id:diamond,Count:5b}]"

// entities copies those of a kind.
func (w workshop) entities(kind *entity.Kind) (found []entity.Entity) {
	inZone(w.Env, func(zone *play.Zone) {
		for _, e := range zone.Level.Entities() {
			if e.Kind == kind {
				found = append(found, *e)
			}
		}
	})
	return found
}

func (w workshop) only(kind *entity.Kind) entity.Entity {
	w.t.Helper()
	found := w.entities(kind)
	if len(found) != 1 {
		w.t.Fatalf("there are %d of %s, not one", len(found), kind.Name)
	}
	return found[0]
}

func (w workshop) lyingAbout() (stacks []item.Stack) {
	for _, e := range w.entities(entity.ItemKind) {
		stacks = append(stacks, e.Actor.(*entity.Item).Stack())
	}
	return stacks
}

func (w workshop) heap(kind *entity.Kind, count int) {
	inZone(w.Env, func(zone *play.Zone) {
		for i := range count {
			at := geom.Vec{X: 8.3 + float64(i%20)/50, Y: 4, Z: 8.3 + float64(i%19)/50}
			expect.NoError(w.t, zone.Level.Summon(kind.Name, at, nil))
		}
	})
}

func TestACartSpillsHoweverItEnds(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		end  string
		want map[string]int
	}{
		"killed":     {"kill @e[name=Ore]", map[string]int{"diamond:0": 5}},
		"blown up":   {"summon PrimedTnt 8.5 4 5.5", map[string]int{"diamond:0": 5, "minecart:0Ore": 1, "chest:0": 1}},
		"left alone": {"say nothing", map[string]int{}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorkshop(t)
			w.run("gamerule doTileDrops false", "summon MinecartChest 8.5 4 8.5 {CustomName:Ore,"+fiveDiamonds+"}", c.end)
			w.step(1)
			expect.Equal(t, "drops", servertest.Tally(w.lyingAbout()), c.want)
		})
	}
}

func TestACartWaitsAtUnloadedChunksAndGoesOnAfterARestart(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	a := w.Join("A", geom.Vec{X: 1000.5, Y: 4, Z: 10.5})
	lay := func(from, to int) {
		w.run(fmt.Sprintf("fill %d 4 8 %d 4 8 rail", from, to))
		expect.Equal(t, "the last rail", w.block(to, 4, 8), block.Rail.With(1))
	}
	lay(1000, 1060)
	a.Teleport(geom.Vec{X: 1100.5, Y: 4, Z: 10.5})
	lay(1061, 1160)
	a.Teleport(geom.Vec{X: 1000.5, Y: 4, Z: 10.5})
	w.Ticks(110)
	w.run("summon MinecartFurnace 1050.5 4.1 8.5 {Fuel:3000s,PushX:1.0}")
	w.step(300)
	waiting := w.only(vehicle.FurnaceCartKind)
	w.step(20)
	expect.Equal(t, "its place while it waits", w.only(vehicle.FurnaceCartKind).Pos, waiting.Pos)

	w.Restart()
	w.Join("A", waiting.Pos.Add(geom.Vec{Z: 5}))
	w.step(50)
	ahead := w.only(vehicle.FurnaceCartKind).Pos.Sub(waiting.Pos)
	if waiting.Pos.X < 1055 || ahead.X < 10 || ahead.Y != 0 {
		t.Errorf("it waited at %v, and then went on by %v", waiting.Pos, ahead)
	}
}

func TestAHeapOfTNTCartsGoesOffOverSeveralTicks(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run("fill 6 3 6 10 7 10 bedrock 0 hollow")
	w.heap(vehicle.TNTCartKind, 100)
	w.run("summon MinecartTNT 8.5 4 8.5 {TNTFuse:0}")
	w.step(1)
	expect.Equal(t, "carts after one tick", len(w.entities(vehicle.TNTCartKind)), 101-64)
	w.step(1)
	expect.Equal(t, "carts after two", len(w.entities(vehicle.TNTCartKind)), 0)
}

func TestOnlyALitCartSparesTheTrack(t *testing.T) {
	t.Parallel()
	for tags, want := range map[string]block.State{"{TNTFuse:3}": block.Rail.With(0), "{}": 0} {
		w := newWorkshop(t)
		w.run("setblock 9 4 8 rail", "summon MinecartTNT 8.5 9 8.5 "+tags)
		w.step(30)
		expect.Equal(t, "carts", len(w.entities(vehicle.TNTCartKind)), 0)
		expect.Equal(t, "the rail beside "+tags, w.block(9, 4, 8), want)
	}
}

func TestAHeapOfCartsStaysInItsPen(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run("fill 7 3 7 9 6 9 bedrock 0 hollow", "fill 6 3 6 10 7 10 bedrock 0 hollow")
	w.heap(entity.RideableCartKind, 500)
	w.step(10)
	for _, cart := range w.entities(entity.RideableCartKind) {
		if !(math.Abs(cart.Pos.X-8.5) < 2 && math.Abs(cart.Pos.Z-8.5) < 2 && cart.Motion.LenSq() < 1000) {
			t.Fatalf("a cart is at %v, with a motion of %v", cart.Pos, cart.Motion)
		}
	}
}

func TestAnItemFallsWhenItsBoatHasGone(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run("summon Boat 8.5 4 8.5", "summon Item 8.5 5 8.5 {Item:{id:diamond,Count:1b}}")
	w.step(40)
	expect.Equal(t, "its height on the boat", w.only(entity.ItemKind).Pos.Y, w.only(entity.BoatKind).Box.Max.Y)
	w.run("kill @e[type=Boat]")
	w.step(20)
	expect.Equal(t, "its height then", w.only(entity.ItemKind).Pos.Y, 4)
}

func TestACommandCartIsEditedAndRunsEveryFourTicks(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	a := w.JoinOperator("A", servertest.Here)
	w.run("setblock 8 3 12 redstone_block", "setblock 8 4 12 activator_rail", "summon MinecartCommandBlock 8.5 4.1 12.5")
	edit := func() {
		subject, id, line, tracking := uint8(1), int32(w.only(vehicle.CommandCartKind).ID), "summon Boat ~ ~50 ~", true
		data := wire.Writer(nil)
		data.U8(&subject)
		data.I32(&id)
		data.String(&line, wire.MaxString)
		data.Bool(&tracking)
		a.Send(&packet.ClientPayload{Payload: packet.Payload{Channel: "MC|AdvCdm", Data: data.Bytes()}})
		w.Ticks(12)
	}
	edit()
	expect.Equal(t, "runs after an edit in survival", len(w.entities(entity.BoatKind)), 0)
	w.run("gamemode 1 A")
	edit()
	expect.Equal(t, "runs after an edit in creative", len(w.entities(entity.BoatKind)), 3)
}

// BenchmarkVehicleHeap reports the cost of each vehicle in a tick, which may not grow with the heap.
func BenchmarkVehicleHeap(b *testing.B) {
	for _, kind := range []*entity.Kind{entity.BoatKind, vehicle.HopperCartKind} {
		for _, count := range []int{1, 300, 3000} {
			b.Run(fmt.Sprint(kind.Name, "/", count), func(b *testing.B) {
				w := newWorkshop(b)
				w.run("fill 6 3 6 10 7 10 bedrock 0 hollow")
				w.heap(kind, count)
				b.ReportAllocs()
				inZone(w.Env, func(zone *play.Zone) {
					zone.Level.Tick()
					b.ResetTimer()
					for range b.N {
						zone.Level.Tick()
					}
					b.StopTimer()
				})
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(b.N*count), "ns/vehicle")
			})
		}
	}
}
