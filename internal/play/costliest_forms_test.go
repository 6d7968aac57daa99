package play_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// form is the costliest legal use of a kind of packet that is known.
type form struct {
	name  string
	id    int32    // of the packet that it is about
	setUp []string // commands; the sender is called Rogue, and is in creative mode at home
	first packets  // sent once
	most  int      // repetitions, where more would be a reason for a kick; 0 for no limit
	// again gives the packets of each repetition.
	again func(n int, other bystander) packets
}

type packets = []packet.Packet

// bystander is an honest player within the sender's reach.
type bystander struct {
	entity packet.EntityID
	at     geom.Vec
	packet.Spectate
}

var (
	home   = geom.Vec{X: 8.5, Y: 4, Z: 8.5}
	ground = geom.BlockPos{X: 10, Y: 3, Z: 8}
	table  = ground.Side(geom.Up)
)

const heldSlot = 36

func always(p ...packet.Packet) func(int, bystander) packets {
	return func(int, bystander) packets { return p }
}

// wide has as many keys as an item may have, in an order that takes sorting.
func wide(n int) nbt.Compound {
	tree := nbt.Compound{{Name: "n", Tag: nbt.Int(n)}}
	for _, key := range rand.New(rand.NewPCG(1, 1)).Perm(2000) {
		tree = append(tree, nbt.Field{Name: "k" + strconv.Itoa(key), Tag: nbt.Byte(key)})
	}
	return tree
}

// noise is as long as an item's tag may be, and does not compress.
func noise(n int) nbt.Compound {
	data := make(nbt.Bytes, item.MaxTagSize-100)
	_, _ = rand.NewChaCha8([32]byte{byte(n), byte(n >> 8)}).Read(data) // it cannot fail
	return nbt.Compound{{Name: "a", Tag: data}}
}

// hollow takes the most memory for its bytes.
func hollow(count int) nbt.Compound {
	return nbt.Compound{{Name: "a", Tag: nbt.ListOf(slices.Repeat([]nbt.Compound{{}}, count)...)}}
}

// vast has as many keys as a packet may have.
func vast() (tree nbt.Compound) {
	for _, key := range rand.New(rand.NewPCG(1, 1)).Perm(22000) {
		tree = append(tree, nbt.Field{Name: strconv.Itoa(key), Tag: nbt.Byte(0)})
	}
	return tree
}

func enchanted() nbt.Compound {
	entry := nbt.Compound{{Name: "id", Tag: nbt.Short(item.Protection)}, {Name: "lvl", Tag: nbt.Short(1)}}
	return nbt.Compound{{Name: "ench", Tag: nbt.ListOf(slices.Repeat([]nbt.Compound{entry}, 670)...)}}
}

func stackOf(id item.ID, count int8, tree nbt.Compound) item.Stack {
	return item.Stack{ID: id, Count: count, Tag: item.NewTag(tree)}
}

func give(slot int16, stack item.Stack) packet.Packet {
	return &packet.CreativeSlot{Slot: slot, Item: stack}
}

func armoured() (all packets) {
	for i, id := range []item.ID{item.IronHelmet, item.IronChestplate, item.IronLeggings, item.IronBoots} {
		all = append(all, give(int16(5+i), stackOf(id, 1, enchanted())))
	}
	return append(all, give(heldSlot, stackOf(item.IronSword, 1, enchanted())))
}

func laden() (all packets) {
	for i := range 36 {
		all = append(all, give(int16(9+i), stackOf(item.IronSword, 1, noise(i))))
	}
	return all
}

func clickOn(pos geom.BlockPos) packet.Packet { return &packet.Place{Pos: pos, Face: uint8(geom.Up)} }

func payload(channel string, write func(*wire.Codec)) packet.Packet {
	c := wire.Writer(nil)
	write(&c)
	return &packet.ClientPayload{Payload: packet.Payload{Channel: channel, Data: c.Bytes()}}
}

func draft(channel string, tree nbt.Compound) packet.Packet {
	book := stackOf(item.WritableBook, 1, tree)
	return payload(channel, func(c *wire.Codec) { c.Item(&book) })
}

// stride goes back and forth over the edge of a chunk, nearly as far as a packet may.
func stride(hasLook bool) func(int, bystander) packets {
	return func(n int, _ bystander) packets {
		to := home.Add(geom.Vec{X: 9.9 * float64(n%2)})
		return packets{&packet.Move{Vec: to, Look: geom.Look{Yaw: float32(n)}, HasPos: true, HasLook: hasLook, OnGround: true}}
	}
}

func costliestForms() []form {
	nested := strings.Repeat("[", 190) + `"a"` + strings.Repeat("]", 190)
	pages := nbt.Compound{
		{Name: "title", Tag: nbt.String("a")},
		{Name: "pages", Tag: nbt.ListOf(slices.Repeat([]nbt.String{nbt.String(strings.Repeat("<", 600))}, 50)...)},
	}
	quill := give(heldSlot, stackOf(item.WritableBook, 1, wide(0)))
	useHeld := &packet.Place{Face: packet.NoFace}
	breakTable := &packet.Dig{Pos: table}
	return []form{
		{name: "keep-alive", id: 0x00, again: always(&packet.KeepAlive{Token: -1})},
		{name: "chat", id: 0x01, most: 5, again: always(&packet.Say{Message: "/me " + strings.Repeat("<", 96)}, &packet.Say{Message: "/help"})},
		{name: "attack", id: 0x02, first: armoured(), again: func(_ int, other bystander) packets {
			return packets{&packet.UseEntity{Target: other.entity, Action: packet.Attack}}
		}},
		{name: "stand", id: 0x03, setUp: []string{"fill 8 4 8 8 4 8 fire"}, first: armoured(), again: always(&packet.Move{OnGround: true})},
		{name: "stride", id: 0x04, again: stride(false)},
		{name: "travel", id: 0x04, setUp: []string{"gamemode spectator Rogue"}, again: func(n int, _ bystander) packets {
			return packets{&packet.Move{Vec: home.Add(geom.Vec{X: 7 * float64(n), Z: 7 * float64(n)}), HasPos: true}}
		}},
		{name: "look", id: 0x05, first: armoured(), again: always(&packet.Move{Look: geom.Look{Yaw: 1e30}, HasLook: true})},
		{name: "stride-and-look", id: 0x06, again: stride(true)},
		{name: "drop-heavy", id: 0x07, again: func(n int, _ bystander) packets {
			return packets{give(heldSlot, stackOf(item.ID(block.Stone), 1, wide(n))), &packet.Dig{Status: packet.DropOne}}
		}},
		{name: "drop-many", id: 0x07, again: func(n int, _ bystander) packets {
			named := stackOf(item.ID(block.Stone), 1, nbt.Compound{{Name: "n", Tag: nbt.Int(n)}})
			return packets{give(heldSlot, named), &packet.Dig{Status: packet.DropOne}}
		}},
		{name: "relight", id: 0x07, first: packets{give(heldSlot, item.One(item.ID(block.Glowstone)))}, again: always(clickOn(ground), breakTable)},
		{name: "place-data", id: 0x08, again: always(clickOn(ground), breakTable), first: packets{
			give(heldSlot, stackOf(item.ID(block.Chest), 1, nbt.Compound{{Name: "BlockEntityTag", Tag: wide(0)}})),
		}},
		{name: "open", id: 0x08, setUp: []string{"setblock 10 4 8 chest"}, first: laden(), again: always(clickOn(table))},
		{name: "throw", id: 0x08, first: packets{give(heldSlot, item.One(item.ExperienceBottle))}, again: always(useHeld)},
		{name: "ignite", id: 0x08, again: always(
			give(heldSlot, item.One(item.ID(block.TNT))), clickOn(ground), give(heldSlot, item.One(item.FlintAndSteel)), clickOn(table),
		)},
		{name: "claim", id: 0x08, first: packets{quill}, again: always(&packet.Place{Face: packet.NoFace, Item: stackOf(item.WritableBook, 1, vast())})},
		{name: "select", id: 0x09, first: laden(), again: func(n int, _ bystander) packets {
			return packets{&packet.SelectSlot{Slot: int16(n % 9)}, &packet.Move{OnGround: true}}
		}},
		{name: "swing", id: 0x0A, again: always(&packet.Swing{})},
		{name: "sprint", id: 0x0B, again: always(&packet.EntityAction{Action: packet.StartSprinting}, &packet.EntityAction{Action: packet.StopSprinting})},
		{name: "steer", id: 0x0C, again: always(&packet.Steer{Forward: 1})},
		{name: "close", id: 0x0D, first: laden(), again: always(&packet.Click{Slot: 9, Mode: 3}, &packet.ClientCloseWindow{})},
		{name: "craft", id: 0x0E, again: always(
			give(1, stackOf(item.WrittenBook, 1, wide(0))), give(2, stackOf(item.WritableBook, 64, nil)),
			&packet.Click{Mode: 1}, &packet.ClientTransaction{},
			give(44, item.Stack{}), give(43, item.Stack{}), give(42, item.Stack{}), give(41, item.Stack{}),
		)},
		{name: "resend", id: 0x0F, first: laden(), again: always(&packet.Click{Slot: 999}, &packet.ClientTransaction{})},
		{name: "creative", id: 0x10, again: always(give(heldSlot, stackOf(item.IronSword, 1, hollow(25000))))},
		{name: "enchant", id: 0x11, setUp: []string{"setblock 10 4 8 enchanting_table"}, again: always(&packet.Enchant{Window: 1}), first: packets{
			give(heldSlot, stackOf(item.Book, 1, wide(0))), clickOn(table), &packet.Click{Window: 1, Slot: 29, Mode: 1},
		}},
		{name: "sign", id: 0x12, first: packets{give(heldSlot, item.One(item.Sign)), clickOn(ground)},
			again: always(&packet.EditSign{Pos: table, Line1: nested, Line2: nested, Line3: nested, Line4: nested})},
		{name: "abilities", id: 0x13, again: always(&packet.ClientAbilities{Abilities: packet.Abilities{Flags: packet.AbilityFlying}})},
		{name: "complete", id: 0x14, again: always(&packet.TabComplete{Text: "/tell" + strings.Repeat(" a", 16000) + " "})},
		{name: "settings", id: 0x15, again: always(&packet.Settings{SkinParts: 1}, &packet.Settings{SkinParts: 2})},
		{name: "request", id: 0x16, again: always(&packet.Request{Action: packet.RequestStatistics}, &packet.Request{Action: packet.RequestRespawn})},
		{name: "book", id: 0x17, first: packets{quill}, again: always(draft("MC|BSign", pages), draft("MC|BEdit", hollow(25000)))},
		{name: "anvil", id: 0x17, setUp: []string{"setblock 10 4 8 anvil"}, first: packets{
			give(9, stackOf(item.IronHelmet, 1, enchanted())), give(10, stackOf(item.IronHelmet, 1, enchanted())), clickOn(table),
			&packet.Click{Window: 1, Slot: 3, Mode: 1}, &packet.ClientTransaction{Transaction: packet.Transaction{Window: 1}},
			&packet.Click{Window: 1, Slot: 4, Mode: 1},
		}, again: func(n int, _ bystander) packets {
			name := strconv.Itoa(n)
			return packets{payload("MC|ItemName", func(c *wire.Codec) { c.String(&name, wire.MaxString) })}
		}},
		{name: "spectate", id: 0x18, setUp: []string{"gamemode spectator Rogue"}, again: func(_ int, other bystander) packets {
			return packets{&other.Spectate, &packet.Move{Vec: other.at, HasPos: true}}
		}},
		{name: "resource-pack", id: 0x19, again: always(&packet.ResourcePackStatus{Hash: strings.Repeat("€", 40)})},
	}
}

func TestEveryServerboundPacketHasACostliestForm(t *testing.T) {
	covered := map[int32]bool{}
	for _, f := range costliestForms() {
		for _, p := range slices.Concat(f.first, f.again(0, bystander{})) {
			covered[f.id] = covered[f.id] || p.ID() == f.id
			data, err := new(packet.Encoder).Encode(p)
			if err == nil {
				_, err = new(packet.Decoder).Decode(packet.ClientPlay, data)
			}
			if err != nil {
				t.Errorf("%s is not legal: %v", f.name, err)
			}
		}
	}
	for id := int32(0); packet.ClientPlay.New(id) != nil; id++ {
		if !covered[id] {
			t.Errorf("no form sends packet 0x%02X, %T", id, packet.ClientPlay.New(id))
		}
	}
}
