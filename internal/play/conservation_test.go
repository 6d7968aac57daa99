package play_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/inventory"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// workshop is every kind of window, near here. The first four keep items for all.
var workshop = []struct {
	block string
	pos   geom.BlockPos
}{
	{"chest", geom.BlockPos{X: 2, Y: 4}}, {"hopper", geom.BlockPos{X: 2, Y: 4, Z: 3}},
	{"furnace", geom.BlockPos{X: -2, Y: 4}}, {"brewing_stand", geom.BlockPos{X: -2, Y: 4, Z: 1}},
	{"chest", geom.BlockPos{X: 2, Y: 4, Z: 1}}, {"ender_chest", enderChestAt},
	{"crafting_table", geom.BlockPos{X: -2, Y: 4, Z: 3}}, {"anvil", geom.BlockPos{X: -1, Y: 4, Z: -2}},
	{"enchanting_table", geom.BlockPos{X: 1, Y: 4, Z: -2}},
}

const sharedBlocks = 4

var enderChestAt = geom.BlockPos{X: -2, Y: 4, Z: 2}

// wares make nothing in a grid, a furnace, a brewing stand or, without levels, an anvil.
var wares = []string{
	"flint 64", "flint 23", "flint 9 0 {display:{Name:Sharp}}", "egg 16", "egg 5", "saddle 3", "skull 7 2",
	"nether_wart 30", "glass_bottle 12", "sapling 20", "bucket 4", "dye 8 4",
}

// fumbler clicks at random in the window that it has open.
type fumbler struct {
	*servertest.Player
	window uint8
	slots  int
	plan   []packet.Packet // for the next tick
}

func (f *fumbler) add(p packet.Packet) { f.plan = append(f.plan, p) }

func (f *fumbler) follow() {
	for _, p := range f.Got {
		switch p := p.(type) {
		case *packet.WindowItems:
			f.window, f.slots = p.Window, len(p.Items)
		case *packet.CloseWindow, *packet.Respawn:
			f.window, f.slots = 0, inventory.OwnSlots
		}
	}
}

// click claims nothing, and so is often rejected. It mostly unlocks the window in advance.
func (f *fumbler) click(random *rand.Rand) {
	slot := func() int16 {
		return int16([...]int{random.IntN(f.slots - inventory.MainSize), random.IntN(f.slots+3) - 2, f.slots - 1 - random.IntN(18)}[random.IntN(3)])
	}
	send := func(slot int16, button int, mode inventory.Mode) {
		f.add(&packet.Click{Window: f.window, Slot: slot, Button: int8(button), Mode: int8(mode)})
	}
	if random.IntN(10) > 0 {
		f.add(&packet.ClientTransaction{Transaction: packet.Transaction{Window: int8(f.window)}})
	}
	switch n := random.IntN(40); {
	case n < 16:
		send(slot(), n%2, inventory.Pick)
	case n < 26:
		send(slot(), 0, inventory.Shift)
	case n < 30:
		send(slot(), random.IntN(10), inventory.NumberKey)
	case n < 35:
		style := random.IntN(3) << 2
		send(inventory.Outside, style, inventory.Drag)
		for range random.IntN(4) {
			send(slot(), style|1, inventory.Drag)
		}
		send(inventory.Outside, style|2, inventory.Drag)
	case n < 39:
		send(slot(), random.IntN(3), inventory.Mode(3+random.IntN(5)))
	default:
		send(inventory.Outside, 1, inventory.Pick)
	}
}

func (f *fumbler) act(env *servertest.Env, random *rand.Rand) {
	place := workshop[random.IntN(len(workshop))]
	switch n := random.IntN(100); {
	case n < 12 || f.window == 0 && n < 60:
		f.add(servertest.RightClick(place.pos))
	case n < 15:
		f.add(&packet.ClientCloseWindow{})
	case n == 99:
		env.Command("setblock %d 4 %d %s 0 destroy", place.pos.X, place.pos.Z, place.block)
	}
	for range random.IntN(8) {
		f.click(random)
	}
	f.Send(append(f.plan, &packet.Move{OnGround: true})...)
	f.plan = nil
}

func TestRandomClicksConserveEveryItem(t *testing.T) {
	for seed := range uint64(2) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			env, random := servertest.StartParallel(t), rand.New(rand.NewPCG(seed, 47))
			players := openWorkshop(env)
			before := takeStock(env, players)
			expect.Equal(t, "flint at the start", before["flint:0"], 2*2*(64+23))
			for range 3 {
				for range 150 {
					fumble(env, players, random)
				}
				expect.Equal(t, "items", takeStock(env, players), before)
			}
		})
	}
}

func openWorkshop(env *servertest.Env) []*fumbler {
	players := []*fumbler{{Player: env.Join("A", servertest.Here)}, {Player: env.Join("B", servertest.Nearby)}}
	env.Command("gamerule doTileDrops false")
	for _, place := range workshop {
		env.Command("setblock %d 4 %d %s", place.pos.X, place.pos.Z, place.block)
	}
	for _, f := range players {
		for i := range 2 * len(wares) {
			env.Command("replaceitem entity %s slot.container.%d %s", f.Name, i, wares[i%len(wares)])
		}
	}
	return players
}

// fumble runs a tick of clicks, after which one player may disconnect or die.
func fumble(env *servertest.Env, players []*fumbler, random *rand.Rand) {
	for _, f := range players {
		f.act(env, random)
	}
	unlucky, fate := players[random.IntN(len(players))], random.IntN(150)
	switch {
	case fate < 3:
		unlucky.Leave()
	case fate == 3:
		env.Command("kill %s", unlucky.Name)
		unlucky.Send(&packet.Request{Action: packet.RequestRespawn})
	}
	env.Tick()
	for _, f := range players {
		f.follow()
	}
	if fate < 3 {
		unlucky.Player = env.Connect(unlucky.Name)
	}
	if fate <= 3 {
		unlucky.Teleport(servertest.Here)
		unlucky.window, unlucky.slots = 0, inventory.OwnSlots
	}
}

// takeStock restarts the server with the windows as they are, and counts every item.
func takeStock(env *servertest.Env, players []*fumbler) map[string]int {
	env.Restart()
	stacks := lookAround(env)
	for _, f := range players {
		f.Player, f.window, f.slots = env.Connect(f.Name), 0, inventory.OwnSlots
		stacks = append(stacks, servertest.One[*packet.WindowItems](f.Player).Items...)
		f.Teleport(servertest.Here)
		stacks = append(stacks, f.Player.Open(enderChestAt).Items[:inventory.ChestSize]...)
		f.Send(&packet.ClientCloseWindow{})
	}
	return servertest.Tally(stacks)
}

// lookAround lists what is in the shared blocks and on the ground, through a
// spectator, who picks nothing up.
func lookAround(env *servertest.Env) (stacks []item.Stack) {
	clerk := env.Connect("Clerk")
	env.Command("gamemode spectator Clerk")
	clerk.Teleport(servertest.Here)
	for _, place := range workshop[:sharedBlocks] {
		all := clerk.Open(place.pos).Items
		stacks = append(stacks, all[:len(all)-inventory.MainSize]...)
	}
	clerk.Leave()
	env.Tick()

	// On joining again it is shown every entity.
	clerk = env.Connect("Clerk")
	seen := clerk.Got
	clerk.Confirm()
	env.Ticks(12)
	clerk.Leave()
	return append(stacks, servertest.SeenOnTheGround(append(seen, clerk.Got...))...)
}
