package play_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/servertest"
)

func TestItemCommands(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	for _, step := range [][2]string{
		{"enchant A sharpness", "doesn't hold an item"},
		{"give A diamond_sword", "Given 1 * diamond_sword to A"},
		{"give A minecraft:wool 40 3", "Given 40 * wool"},
		{"give A wool 30 3 {display:{Name:Sky}}", "Given 30 * wool"},
		{"give A water", "no such item with name minecraft:water"},
		{"give A dirt 65", "the most is 64"},
		{"give A dirt 1 0 {a:", "Data tag parsing failed"},
		{"give A dirt 1 0 " + strings.Repeat("{a:", 70) + "1" + strings.Repeat("}", 70), "71 deep"},
		{"enchant A 16 6", "the most is 5"},
		{"enchant A 16 5", "succeeded"},
		{"enchant A smite", "smite can't be combined with sharpness"},
		{"enchant A power", "can't be added"},
		{"enchant A 99", "no such enchantment"},
		{"clear A wool -1 0", "A has 70 items"},
		{"clear A wool 3 5 {display:{Name:Sky}}", "removing 5 items"},
		{"clear A wool 4", "no items to remove"},
		{"replaceitem entity A slot.armor.head glass", "Replaced"},
		{"replaceitem entity A slot.armor.feet iron_helmet", "Could not replace"},
		{"replaceitem entity A slot.hotbar.9 dirt", "not a slot"},
		{"replaceitem entity A slot.hotbar.1 air", "Replaced"},
		{"replaceitem block 0 3 0 slot.container.0 dirt", "not a container"},
		{"replaceitem", "Usage"},
	} {
		expect.Contains(t, step[0], env.Command("%s", step[0]), step[1])
	}
	a.Send(&packet.SelectSlot{Slot: 2})
	env.Tick()
	env.Restart()

	a = env.Connect("A")
	stacks := servertest.One[*packet.WindowItems](a).Items
	expect.Equal(t, "selected", servertest.One[*packet.HeldSlot](a).Slot, 2)
	expect.Equal(t, "inventory", servertest.Tally(stacks), map[string]int{"diamond_sword:0": 1, "wool:3Sky": 25, "glass:0": 1})
	expect.Equal(t, "sharpness", stacks[36].Enchantment(item.Sharpness), 5)
	expect.Contains(t, "clear", env.Command("clear A"), "removing 27 items")
}

func TestGiveDropsWhatDoesNotFit(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("give A saddle 40")
	env.Tick()
	expect.Equal(t, "dropped", servertest.Tally(servertest.SeenOnTheGround(a.Got)), map[string]int{"saddle:0": 4})
}

func bookMessage(channel string, draft item.Stack) *packet.ClientPayload {
	data := wire.Writer(nil)
	data.Item(&draft)
	return &packet.ClientPayload{Payload: packet.Payload{Channel: channel, Data: data.Bytes()}}
}

func TestABookIsWrittenSignedAndRead(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("give A writable_book")
	pages := func(text string) item.Stack {
		return item.One(item.WritableBook).With(nbt.ListOf(nbt.String(text)), "pages")
	}
	a.Send(bookMessage("MC|BEdit", pages("Dear 😀")), bookMessage("MC|BEdit", pages(strings.Repeat("x", 30_000))),
		&packet.ClientPayload{Payload: packet.Payload{Channel: "MC|BSign", Data: []byte{1}}})
	env.Tick()
	expect.Equal(t, "refusals", len(a.Messages()), 2)
	expect.Equal(t, "the draft", a.Carried()[36], pages("Dear 😀"))

	a.Send(bookMessage("MC|BSign", pages(`"Done"`).With(nbt.String("Mine"), "title")), &packet.Place{Face: packet.NoFace})
	env.Tick()
	expect.Equal(t, "channel", servertest.One[*packet.ServerPayload](a).Channel, "MC|BOpen")
	book := a.Carried()[36]
	author, _ := nbt.Get[nbt.String](book.Tag.Tree(), "author")
	expect.Equal(t, "item", book.ID, item.WrittenBook)
	expect.Equal(t, "author", author, "A")
}

// heavyItem has a tag of some size that does not compress.
func heavyItem(random *rand.ChaCha8, size int) item.Stack {
	noise := make(nbt.Bytes, size-oneBlock(block.Dirt).With(nbt.Bytes{}, "a").Tag.Size())
	_, _ = random.Read(noise) // it cannot fail
	return oneBlock(block.Dirt).With(noise, "a")
}

func TestCreativeItemsBeyondTheLimitsAreRefused(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("gamemode creative A")
	env.Tick()
	for cause, stack := range map[string]item.Stack{
		"the limit is 23000": heavyItem(rand.NewChaCha8([32]byte{}), item.MaxTagSize+1),
		"no item 9999":       item.One(9999),
	} {
		for _, slot := range []int16{36, -1} {
			a.Send(&packet.CreativeSlot{Slot: slot, Item: stack})
			env.Tick()
			expect.Contains(t, "the message", strings.Join(a.Messages(), ""), cause)
			expect.Equal(t, "items", servertest.Tally(servertest.One[*packet.WindowItems](a).Items, servertest.SeenOnTheGround(a.Got)), nil)
		}
	}
}

// The chest alone holds more than a region gives a chunk.
func TestAWindowFullOfTheLargestItemsIsSentAndSaved(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("gamemode creative A")
	env.Command("fill 2 4 1 2 4 2 chest")
	w, random := a.Open(servertest.Counter), rand.NewChaCha8([32]byte{})
	for i := range w.Items {
		w.Items[i] = heavyItem(random, item.MaxTagSize)
		if i < 54 {
			a.Send(&packet.CreativeSlot{Slot: 9, Item: w.Items[i]},
				&packet.Click{Window: w.Window, Slot: 54, Mode: 1, Item: w.Items[i]})
		} else {
			a.Send(&packet.CreativeSlot{Slot: int16(i - 54 + 9), Item: w.Items[i]})
		}
		env.Tick()
	}
	env.Restart()

	a = env.Join("A", servertest.Here)
	for i, got := range a.Open(servertest.Counter).Items {
		if !got.Equal(w.Items[i]) {
			t.Fatalf("slot %d has changed", i)
		}
	}
}

func TestAHeavyWindowIsNotSentAsOftenAsAskedFor(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("gamemode creative A")
	heavy := oneBlock(block.Dirt).With(make(nbt.Bytes, 20_000), "a")
	for slot := range int16(20) {
		a.Send(&packet.CreativeSlot{Slot: 9 + slot, Item: heavy})
	}
	a.Send(slices.Repeat([]packet.Packet{&packet.Click{Slot: 999}, &packet.ClientTransaction{}}, 500)...)
	env.Ticks(60)
	expect.Equal(t, "clicks answered", len(servertest.All[*packet.ServerTransaction](a)), 500)
	expect.Equal(t, "windows: 4 MiB at once, and then 32 KiB a tick", len(servertest.All[*packet.WindowItems](a)), 15)
}

func TestClearResendsTheCursorEvenIfItRemovesNothing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("%s", servertest.Wielding("A", "dirt"))
	env.Tick()
	for _, command := range []string{"clear A stone", "clear A dirt -1 0"} {
		env.Command("%s", command)
		env.Tick()
		expect.Equal(t, command, servertest.All[*packet.SetSlot](a), []*packet.SetSlot{{Window: -1, Slot: -1}})
	}
}
