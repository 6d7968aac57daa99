package play_test

import (
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// heavyTag takes 33 KB of memory, as a command spells it.
var heavyTag = "{a:[" + strings.Repeat("{},", 420) + "]}"

// act has a player send packets, and returns what it reads by the time they are handled.
func act(env *servertest.Env, p *servertest.Player, sent ...packet.Packet) string {
	p.Send(append(sent, ping)...)
	var lines []string
	for done := false; !done; done = answered(p) {
		env.Tick()
		lines = append(lines, p.Messages()...)
	}
	return strings.Join(lines, "\n")
}

// stock fills a chunk just past its limit, with 512 droppers that hold a heavy item each.
func stock(env *servertest.Env, chunkX, chunkZ int) {
	x, z := 16*chunkX, 16*chunkZ
	env.Command("fill %d 0 %d %d 1 %d dropper 0 replace {Items:[{id:stone,Count:1,tag:%s}]}", x, z, x+15, z+15, heavyTag)
}

func wantRefusal(t *testing.T, got, cause string) {
	t.Helper()
	if !strings.Contains(got, cause) || cause == "" && got != "" {
		t.Errorf("the player read %q, want %q", got, cause)
	}
}

func TestAPlayersTagsAreBounded(t *testing.T) {
	env, rogue, _ := rogueAndWitness(t)
	sword := func(n int) item.Stack { return stackOf(item.IronSword, 1, hollow(2000)).With(nbt.Int(n), "n") }
	for n := range 26 {
		wantRefusal(t, act(env, rogue, give(int16(9+n), sword(n))), "")
	}
	wantRefusal(t, act(env, rogue, give(44, sword(99))), "your items hold too much")
	wantRefusal(t, act(env, rogue, give(44, item.One(item.Bow).With(nbt.String("light"), "display", "Name"))), "")

	env.Command("replaceitem entity Rogue slot.hotbar.0 stone 1 0 %s", heavyTag) // now it is over the limit
	wantRefusal(t, act(env, rogue, give(9, item.Stack{}), give(43, sword(0))), "")
	wantRefusal(t, act(env, rogue, give(42, sword(1)), give(10, item.Stack{})), "")
	wantRefusal(t, act(env, rogue, give(1, sword(1))), "your items hold too much") // closing the window would drop it
	wantRefusal(t, act(env, rogue, give(41, sword(1)), give(40, sword(1))), "your items hold too much")
}

func TestAFullChunkTakesNoHeavyTagAndLosesNone(t *testing.T) {
	env, rogue, _ := rogueAndWitness(t)
	skull := stackOf(item.Skull, 64, nbt.Compound{{Name: "BlockEntityTag", Tag: hollow(2000)}})
	act(env, rogue, give(heldSlot, skull))
	env.Command("setblock 8 4 10 chest 0 replace {Items:[{id:stone,Count:1,tag:%s}]}", heavyTag)
	stock(env, 1, 0)
	env.Restart()
	rogue = env.Join("Rogue", home)

	const cause = "around here"
	wantRefusal(t, act(env, rogue, &packet.Dig{Status: packet.DropOne}), cause)
	wantRefusal(t, act(env, rogue, clickOn(ground)), cause)
	wantRefusal(t, act(env, rogue, give(-1, stackOf(item.Bow, 1, wide(0)))), cause)
	wantRefusal(t, act(env, rogue, &packet.SelectSlot{Slot: 1}, clickOn(geom.BlockPos{X: 8, Y: 4, Z: 10})), "")
	unlock := &packet.ClientTransaction{Transaction: packet.Transaction{Window: 1}}
	const skullSlot, shift, number, throw = 54, 1, 2, 4
	for _, click := range []*packet.Click{{Slot: skullSlot, Mode: shift}, {Slot: 1, Mode: number}, {Slot: skullSlot, Mode: throw}} {
		click.Window = 1
		wantRefusal(t, act(env, rogue, click, unlock), cause)
	}
	wantRefusal(t, act(env, rogue, &packet.Click{Window: 1, Mode: shift}, unlock), "") // out of the chest
	wantRefusal(t, act(env, rogue, &packet.Click{Window: 1, Slot: skullSlot}, unlock, &packet.ClientCloseWindow{}), cause)
	cursor := servertest.All[*packet.SetSlot](rogue)
	if len(cursor) == 0 || !cursor[0].Item.Equal(skull) {
		t.Errorf("the skulls are not all on the cursor: %v", cursor)
	}
	named := item.One(item.ID(block.Stone)).With(nbt.String("light"), "display", "Name")
	wantRefusal(t, act(env, rogue, give(heldSlot+1, named), &packet.Dig{Status: packet.DropOne}), "")

	env.Command("fill 16 0 0 31 1 15 stone")
	env.Ticks(20)
	wantRefusal(t, act(env, rogue, &packet.ClientCloseWindow{}), "")
}

func TestTheServersTagsAreBounded(t *testing.T) {
	env, rogue, _ := rogueAndWitness(t)
	for z := range 6 {
		stock(env, 3, z-3)
	}
	wantRefusal(t, act(env, rogue, give(heldSlot, stackOf(item.Bow, 1, wide(0)))), "the server's items")

	moveTo(env, rogue, addArena(t, env), home)
	rogue.Settle()
	wantRefusal(t, act(env, rogue, give(heldSlot, stackOf(item.Bow, 1, wide(0)))), "the server's items")
}
