package play_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func oneBlock(id block.ID) item.Stack { return item.One(item.ID(id)) }

func shiftClick(w *packet.WindowItems, slot int) *packet.Click {
	return &packet.Click{Window: w.Window, Slot: int16(slot), Mode: int8(inventory.Shift), Item: w.Items[slot]}
}

func TestEveryContainerOpensIsSavedAndSpills(t *testing.T) {
	for name, want := range map[string]struct {
		kind  string
		slots uint8
	}{
		"chest": {"chest", 27}, "trapped_chest": {"chest", 27}, "furnace": {"furnace", 3}, "brewing_stand": {"brewing_stand", 4},
		"dispenser": {"dispenser", 9}, "dropper": {"dropper", 9}, "hopper": {"hopper", 5},
	} {
		t.Run(name, func(t *testing.T) {
			env := servertest.StartParallel(t)
			env.Join("A", servertest.Here)
			env.Command("setblock 2 4 1 %s 0 replace {CustomName:Mine,Unknown:7}", name)
			env.Command("replaceitem block 2 4 1 slot.container.2 dirt 64 1")
			env.Restart()

			a := env.Join("A", servertest.Here)
			w := a.Open(servertest.Counter)
			expect.Equal(t, "window", *servertest.One[*packet.OpenWindow](a),
				packet.OpenWindow{Window: 1, Type: "minecraft:" + want.kind, Title: `"Mine"`, Slots: want.slots})
			expect.Equal(t, "contents", servertest.Tally(w.Items), map[string]int{"dirt:1": 64})
			expect.Equal(t, "the unknown tag is kept", pickBlock(env, a, servertest.Counter).Has("Unknown"), true)

			env.Command("gamerule doTileDrops false")
			env.Command("setblock 2 4 1 air 0 destroy")
			env.Ticks(40) // until the heaps have merged and come to rest
			servertest.One[*packet.CloseWindow](a)
			expect.Equal(t, "spilled", servertest.Tally(servertest.SeenOnTheGround(a.Got)), map[string]int{"dirt:1": 64})
		})
	}
}

// pickBlock copies a block entity as a creative client does with Ctrl held.
func pickBlock(env *servertest.Env, p *servertest.Player, pos geom.BlockPos) nbt.Compound {
	env.Command("gamemode creative %s", p.Name)
	place := nbt.Compound{{Name: "x", Tag: nbt.Int(pos.X)}, {Name: "y", Tag: nbt.Int(pos.Y)}, {Name: "z", Tag: nbt.Int(pos.Z)}}
	p.Send(&packet.CreativeSlot{Slot: 36, Item: oneBlock(block.Chest).With(place, "BlockEntityTag")})
	env.Tick()
	return servertest.One[*packet.SetSlot](p).Item.Part("BlockEntityTag")
}

func TestAChestBrokenEarlierInTheTickTakesNothing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 chest")
	env.Command("replaceitem entity A slot.inventory.0 dirt 5")
	w := a.Open(servertest.Counter)

	env.Command("setblock 2 4 1 air")
	a.Send(shiftClick(w, 27), &packet.Click{Slot: 999})
	env.Tick()
	expect.Equal(t, "inventory", servertest.Tally(servertest.One[*packet.WindowItems](a).Items), map[string]int{"dirt:0": 5})
}

func TestAnImpossibleClickResynchronises(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	for _, click := range []*packet.Click{{Slot: 45}, {Slot: -2}, {Slot: 9, Mode: 7}, {Slot: -999, Mode: 2}} {
		a.Send(click, &packet.ClientTransaction{})
		env.Tick()
		expect.Equal(t, "accepted", servertest.One[*packet.ServerTransaction](a).Accepted, false)
		servertest.One[*packet.WindowItems](a)
	}
}

func TestALockedChestOpensForItsKey(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 chest 0 replace {Lock:Sesame}")
	a.Send(servertest.RightClick(servertest.Counter))
	env.Tick()
	expect.Contains(t, "the message", string(servertest.One[*packet.Message](a).Message), "container.isLocked")
	expect.Equal(t, "windows", len(servertest.All[*packet.OpenWindow](a)), 0)

	env.Command("give A stick 1 0 {display:{Name:Sesame}}")
	a.Open(servertest.Counter)
}

func TestASpectatorOnlyLooks(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 chest 0 replace {Items:[{id:dirt,Count:3b}]}")
	env.Command("gamemode spectator A")
	w := a.Open(servertest.Counter)
	expect.Equal(t, "lid events", len(servertest.All[*packet.BlockAction](a)), 0)

	a.Send(shiftClick(w, 0))
	env.Tick()
	expect.Equal(t, "after a click", servertest.One[*packet.WindowItems](a), w)
}

func TestAFurnaceSmeltsAcrossARestartAndGivesExperience(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 furnace 2 replace {Items:[{Slot:0b,id:gold_ore,Count:2b},{Slot:1b,id:coal,Count:1b}]}")
	env.Command("tick step 300")
	env.Tick()
	env.Restart()

	a := env.Join("A", servertest.Here)
	env.Ticks(100)
	w := a.Open(servertest.Counter)
	expect.Equal(t, "contents", servertest.Tally(w.Items), map[string]int{"gold_ingot:0": 2})
	a.Send(shiftClick(w, 2))
	env.Tick()
	points := 0
	for _, orb := range servertest.All[*packet.SpawnOrb](a) {
		points += int(orb.Count)
	}
	expect.Equal(t, "experience", points, 2)
}

func TestBookshelvesNeedAGapToTheTable(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("fill 0 4 3 4 5 7 bookshelf")
	env.Command("fill 1 4 4 3 5 6 air")
	env.Command("setblock 2 4 5 enchanting_table")
	env.Command("give A bow")
	bestOffer := func() (level int16) {
		w := a.Open(geom.BlockPos{X: 2, Y: 4, Z: 5})
		a.Send(shiftClick(w, 29))
		env.Tick()
		for _, p := range servertest.All[*packet.WindowProperty](a) {
			if p.Property == 2 {
				level = p.Value
			}
		}
		a.Send(&packet.Click{Window: w.Window, Mode: int8(inventory.NumberKey)})
		return level
	}
	expect.Equal(t, "with bookshelves", bestOffer(), 30)
	env.Command("fill 1 5 4 3 5 6 glass")
	if level := bestOffer(); level > 8 {
		t.Errorf("blocked bookshelves give level %d", level)
	}
}

func TestAnAnvilWearsOut(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 1 anvil 8")
	env.Command("xp 1000L A")
	w := a.Open(servertest.Counter)
	for range 200 {
		env.Command("replaceitem entity A slot.inventory.0 stick 1 0 {display:{Name:Old}}")
		a.Send(&packet.Click{Window: w.Window, Slot: 3, Mode: int8(inventory.Shift)}, &packet.ClientTransaction{Transaction: packet.Transaction{Window: 1}},
			&packet.Click{Window: w.Window, Slot: 2, Mode: int8(inventory.Throw)})
		env.Tick()
		if servertest.One[*packet.WorldEffect](a).Effect == 1020 {
			servertest.One[*packet.CloseWindow](a)
			expect.Equal(t, "block", servertest.One[*packet.BlockChange](a).State, 0)
			return
		}
	}
	t.Error("a very damaged anvil lasted 200 jobs")
}
