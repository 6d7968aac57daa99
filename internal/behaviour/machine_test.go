package behaviour_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"mc47/internal/nbt"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/object"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// workshop is a server without players, in which a test builds machines around the spawn.
type workshop struct {
	*servertest.Env
	t testing.TB
}

func newWorkshop(t testing.TB) workshop {
	w := workshop{servertest.Start(t, func(c *config.Config) { c.Seed = 47 }), t}
	w.run("setworldspawn 8 4 8", "gamerule randomTickSpeed 0")
	w.step(2)
	return w
}

func (w workshop) run(commands ...string) {
	w.t.Helper()
	for _, command := range commands {
		w.Command("%s", command)
	}
}

func (w workshop) step(ticks int) { w.Command("tick step %d", ticks) }

func (w workshop) block(x, y, z int) (state block.State) {
	inZone(w.Env, func(zone *play.Zone) { state = zone.World.Block(servertest.Cell(x, y, z)) })
	return state
}

// held counts the items in a container.
func (w workshop) held(x, y, z int) (count int) {
	inZone(w.Env, func(zone *play.Zone) {
		for _, stack := range zone.World.BlockEntity(servertest.Cell(x, y, z)).(behaviour.Container).Contents().Slots {
			count += stack.Size()
		}
	})
	return count
}

func (w workshop) awake() (count int) {
	inZone(w.Env, func(zone *play.Zone) { count = zone.World.AwakeBlockEntities() })
	return count
}

func holding(id string, count int) string {
	return fmt.Sprintf("replace {Items:[{Slot:0b,id:%s,Count:%db}]}", id, count)
}

// Each case builds around a hopper at 8, 5, 8 that finds nothing to do, and then gives it work.
func TestASleepingHopperActsInTheTickThatItGetsWork(t *testing.T) {
	t.Parallel()
	const fullDropper = "replace {Items:[{Slot:0b,id:bow,Count:1b},{Slot:1b,id:bow,Count:1b},{Slot:2b,id:bow,Count:1b}," +
		"{Slot:3b,id:bow,Count:1b},{Slot:4b,id:bow,Count:1b},{Slot:5b,id:bow,Count:1b},{Slot:6b,id:bow,Count:1b}," +
		"{Slot:7b,id:bow,Count:1b},{Slot:8b,id:bow,Count:1b}]}"
	filled := "setblock 8 5 8 hopper 5 " + holding("stone", 2)
	w := newWorkshop(t)
	for name, try := range map[string]struct {
		build []string
		work  string
	}{
		"an item appears":      {nil, "summon Item 8.5 6.1 8.5 {Item:{id:stone,Count:1b}}"},
		"an item is moved":     {[]string{"summon Item 20.5 4 8.5 {Item:{id:stone,Count:1b}}"}, "tp @e[type=Item] 8.5 6.1 8.5"},
		"a cart appears":       {nil, "summon MinecartChest 8.5 6 8.5 {Items:[{Slot:0b,id:stone,Count:5b}]}"},
		"a source appears":     {nil, "setblock 8 6 8 dropper 1 " + holding("stone", 5)},
		"the source is filled": {[]string{"setblock 8 6 8 furnace"}, "replaceitem block 8 6 8 slot.container.2 stone 5"},
		"its data changes":     {[]string{"setblock 8 6 8 dropper"}, "blockdata 8 6 8 {Items:[{Slot:0b,id:stone,Count:5b}]}"},
		"a target appears":     {[]string{filled}, "setblock 9 5 8 dropper"},
		"the target has room":  {[]string{filled, "setblock 9 5 8 dropper 1 " + fullDropper}, "replaceitem block 9 5 8 slot.container.3 air"},
		"its power ends":       {[]string{filled, "setblock 7 5 8 redstone_block", "setblock 9 5 8 dropper"}, "setblock 7 5 8 air"},
		"a far lid is freed":   {[]string{filled, "fill 9 5 8 10 5 8 chest", "setblock 10 6 8 stone"}, "setblock 10 6 8 air"},
	} {
		w.run("kill @e", "tick step") // a cart spills its load
		w.run("fill 6 4 6 11 7 10 air", "kill @e", "setblock 8 5 8 hopper 5")
		w.run(try.build...)
		w.step(2)
		awake, before := w.awake(), w.held(8, 5, 8)
		w.step(30)
		expect.Equal(t, name+": block entities that fell asleep", awake-w.awake(), 1)
		w.run(try.work)
		w.step(1)
		expect.Equal(t, name+": items after a tick", w.held(8, 5, 8), 1)
		if before == 1 {
			t.Errorf("%s: the hopper had acted before", name)
		}
	}
}

func TestAPlayersClickWakesAHopperAndAComparator(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	a := w.Join("A", servertest.Here)
	w.run("setblock 2 4 1 hopper 4", "setblock 2 5 1 chest", "setblock 3 4 1 stone", "setblock 3 5 1 unpowered_comparator 1",
		servertest.Wielding("A", "stone 64"))
	w.Ticks(30)
	window := a.Open(servertest.Cell(2, 5, 1))
	a.Send(&packet.Click{Window: window.Window, Slot: 54, Mode: 1})
	w.Ticks(3)
	expect.Equal(t, "items in the hopper", w.held(2, 4, 1), 1)
	expect.Equal(t, "the comparator", w.block(3, 5, 1), block.UnpoweredComparator.With(9))
}

// Vanilla puts the whole stack back although part of it has gone.
func TestAHopperUnderABrewingStandDoublesNothing(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	w.run("setblock 8 5 8 brewing_stand 0 "+holding("glass_bottle", 10), "setblock 8 4 8 hopper 5 "+holding("glass_bottle", 60))
	for slot := 1; slot < 5; slot++ {
		w.Command("replaceitem block 8 4 8 slot.container.%d bow", slot)
	}
	w.step(20)
	expect.Equal(t, "items above and below", []int{w.held(8, 5, 8), w.held(8, 4, 8)}, []int{6, 68})
}

// The second piston extends, and the third retracts, because of what has landed at the end
// of a tick. So their events wait into the next.
func TestPistonsGoOnAfterARestartInAnyTick(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const rows = 7
	for row := range rows { // each is a tick behind the last
		z := 3 * row
		w.run(fmt.Sprintf("setblock 1 4 %d piston 5", z), fmt.Sprintf("setblock 2 4 %d redstone_block", z),
			fmt.Sprintf("setblock 4 4 %d piston 5", z), fmt.Sprintf("setblock 5 4 %d redstone_block", z),
			fmt.Sprintf("setblock 5 5 %d piston 1", z))
	}
	w.step(5)
	for row := range rows {
		w.Command("setblock 0 4 %d redstone_block", 3*row)
		w.step(1)
	}
	w.Restart()
	w.step(20)
	for row := range rows {
		z := 3 * row
		got := []block.State{w.block(3, 4, z), w.block(4, 4, z), w.block(6, 4, z), w.block(5, 5, z), w.block(5, 6, z)}
		power := block.RedstoneBlock.With(0)
		expect.Equal(t, fmt.Sprint("row ", row), got, []block.State{power, block.Piston.With(13), power, block.Piston.With(1), 0})
	}
}

func TestASignalWaitsAtAnUnloadedChunk(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	const end = 100
	w.Command("setworldspawn -1000 4 8") // its chunks stay loaded
	w.Command("fill 1 4 8 %d 4 8 redstone_wire", end-1)
	for x := 13; x < end; x += 14 {
		w.Command("setblock %d 4 8 unpowered_repeater 1", x)
	}
	w.Command("setblock %d 4 8 redstone_lamp", end)
	w.Restart()
	w.run("setblock 0 4 8 redstone_block")
	w.step(40)
	if w.HasChunk(servertest.Cell(end, 4, 8).Chunk()) {
		t.Fatal("the lamp's chunk is loaded")
	}
	w.Restart()
	w.Join("A", geom.Vec{X: 64.5, Y: 4, Z: 0.5})
	w.Ticks(20)
	expect.Equal(t, "the lamp", w.block(end, 4, 8), block.LitRedstoneLamp.With(0))
}

func TestALagMachineIsNamedAndSlowsOnlyItself(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	for y := 5; y < 21; y += 2 {
		w.Command("fill 0 %d 0 15 %d 15 redstone_block", y, y)
		w.Command("fill 0 %d 0 15 %d 15 redstone_wire", y+1, y+1)
		w.step(2)
	}
	w.run("fill -9 4 8 -4 4 8 redstone_wire", "setblock -10 4 8 redstone_lamp")
	w.run("fill 0 5 0 15 20 15 stone 0 replace redstone_block", "setblock -3 4 8 redstone_block")
	expect.Equal(t, "the lamp next door", w.block(-10, 4, 8), block.LitRedstoneLamp.With(0))
	lines := w.Logs.FilterMessageSnippet("its chunk is slowed").All()
	if len(lines) != 1 || lines[0].ContextMap()["x"].(int64)>>4 != 0 {
		t.Errorf("logged %v", lines)
	}
	w.step(20)
	inZone(w.Env, func(zone *play.Zone) {
		for pos := range geom.Cells(servertest.Cell(0, 5, 0), servertest.Cell(15, 20, 15)) {
			if pos.Y%2 == 0 && zone.World.Block(pos) != block.RedstoneWire.With(0) {
				t.Errorf("the wire at %v has not gone out", pos)
				return
			}
		}
	})
}

func TestDispensedRocketsBurstAndFireChargesLightFires(t *testing.T) {
	t.Parallel()
	w := newWorkshop(t)
	a := w.Join("A", servertest.Here)
	w.run("gamerule doFireTick false", "setblock 5 4 5 dispenser 5 "+holding("fireworks", 1),
		"setblock 5 8 9 dispenser 0 "+holding("fire_charge", 1), "setblock 4 4 5 redstone_block", "setblock 4 8 9 redstone_block")
	w.Ticks(40)
	bursts := slices.DeleteFunc(servertest.All[*packet.EntityStatus](a), func(s *packet.EntityStatus) bool { return s.Status != 17 })
	expect.Equal(t, "bursts", len(bursts), 1)
	expect.Equal(t, "the cell under the dispenser", w.block(5, 4, 9).ID(), block.Fire)
	inZone(w.Env, func(zone *play.Zone) {
		flying := func(e *entity.Entity) bool { return e.Kind == object.RocketKind || e.Kind == object.SmallFireballKind }
		expect.Equal(t, "something still flies", slices.ContainsFunc(zone.Level.Entities(), flying), false)
	})
}

func TestDroppersStopSplittingHeavyTagsAtTheLimitAndLoseNothing(t *testing.T) {
	t.Parallel()
	const droppers = 20
	w := newWorkshop(t)
	w.stackHeavyItems(block.Dropper, droppers)
	for range 64 {
		w.run("fill 7 4 8 7 23 8 redstone_block")
		w.step(4)
		w.run("fill 7 4 8 7 23 8 air")
	}
	kept, thrown := 0, 0
	for i := range droppers {
		kept += w.held(8, 4+i, 8)
	}
	inZone(w.Env, func(zone *play.Zone) {
		for _, e := range zone.Level.Entities() {
			thrown += e.Actor.(*entity.Item).Stack().Size()
		}
	})
	if kept == 0 || thrown == 0 || kept+thrown != droppers*64 {
		t.Errorf("%d items are kept and %d thrown", kept, thrown)
	}
}

func TestHoppersStopSplittingHeavyTagsAtTheLimitAndLoseNothing(t *testing.T) {
	t.Parallel()
	const hoppers = 20
	w := newWorkshop(t)
	w.run("fill 9 4 8 9 23 8 chest")
	w.stackHeavyItems(block.Hopper, hoppers)
	w.step(250)
	kept, stored := 0, 0
	for i := range hoppers {
		kept, stored = kept+w.held(8, 4+i, 8), stored+w.held(9, 4+i, 8)
	}
	if stored == 0 || stored == hoppers*inventory.ChestSize || kept+stored != hoppers*64 {
		t.Errorf("%d items are kept and %d stored", kept, stored)
	}
}

// stackHeavyItems builds a tower of machines that face east, each with a stack that has a large tag.
func (w workshop) stackHeavyItems(machine block.ID, height int) {
	inZone(w.Env, func(zone *play.Zone) {
		for i := range height {
			pos := servertest.Cell(8, 4+i, 8)
			zone.World.SetBlock(pos, machine.With(int(geom.East)))
			heavy := item.NewTag(nbt.Compound{{Name: fmt.Sprint(i), Tag: nbt.String(strings.Repeat("x", 20_000))}})
			zone.World.BlockEntity(pos).(behaviour.Container).Contents().Slots[0] = item.Stack{ID: item.Bow, Count: 64, Tag: heavy} // bows do not merge
		}
	})
}
