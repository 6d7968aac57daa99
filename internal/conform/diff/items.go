package diff

import (
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// A window's own slots are followed by the 36 that a player carries. Anvils and
// enchanting tables are left out, since they roll dice.
var containers = []struct {
	block string // none for the player's own window
	slots int
}{{"", 9}, {"chest", 27}, {"crafting_table", 10}, {"furnace", 3}, {"hopper", 5}, {"dropper", 9}, {"brewing_stand", 4}}

const (
	carriedSlots = 36
	outside      = -999
)

// The modes of a click.
const (
	clickPlain int8 = iota
	clickShift
	clickNumber
	clickMiddle
	clickDrop
	clickDrag
	clickDouble
)

// clicker clicks in A's open window.
type clicker struct {
	*script
	window uint8
	own    int // slots
	action int16
}

// windows has A click about in a window, in every mode.
func windows(s *script) {
	container := oneOf(s, containers...)
	c := clicker{script: s, own: container.slots}
	s.command("gamemode %s A", s.pick("0, 0, 1"))
	for slot := range 9 {
		stack := fmt.Sprintf("%s %d", s.pick("planks, planks, log, coal, iron_ore, nether_wart"), s.between(1, 64))
		s.command("replaceitem entity A slot.hotbar.%d %s", slot, oneOf(s, stack, stack, s.pick("ender_pearl 11, iron_helmet, potion")))
	}
	if container.block != "" {
		pos := s.cell(ground, ground)
		s.setBlock(pos, container.block)
		s.rightClick(s.a, pos)
		c.window = 1
	}
	s.tick()
	for range 40 {
		c.clickAtRandom()
		s.tick()
		s.command("kill @e[type=Item]") // what is thrown flies at random, and might be picked up
	}
	s.send(s.a, &packet.ClientCloseWindow{Window: c.window})
}

func (c *clicker) clickAtRandom() {
	button := int8(c.between(0, 1))
	mode := oneOf(c.script, clickPlain, clickPlain, clickPlain, clickPlain, clickShift, clickShift, clickNumber, clickMiddle, clickDrop, clickDrag, clickDouble)
	switch mode {
	case clickNumber:
		c.click(c.slot(), int8(c.between(0, 8)), mode)
	case clickDrag:
		const add, end, right = 1, 2, 4 // parts of its button
		c.click(outside, button*right, mode)
		for range c.between(1, 4) {
			c.click(c.slot(), button*right+add, mode)
		}
		c.click(outside, button*right+end, mode)
	default:
		c.click(c.slot(), button, mode)
	}
}

// slot is one of the window's own or of the hotbar, where things are.
func (c *clicker) slot() int {
	last := c.own + carriedSlots - 1
	return oneOf(c.script, c.between(0, min(c.own-1, 9)), c.between(last-8, last))
}

// click claims an empty slot. If there was something, the server sends the whole window and waits for the apology.
func (c *clicker) click(slot int, button, mode int8) {
	c.action++
	c.send(c.a,
		&packet.Click{Window: c.window, Slot: int16(slot), Button: button, Action: c.action, Mode: mode},
		&packet.ClientTransaction{Transaction: packet.Transaction{Window: int8(c.window), Action: c.action, Accepted: true}})
}

// Rotten flesh and the like are left out, since they sicken by chance.
const usables = `bread 3, cooked_beef 3, carrot 3, fish 3 0, fish 3 1, cooked_fish 3 0, cooked_fish 3 1, mushroom_stew, golden_apple 2 0,
	golden_apple 2 1, milk_bucket, potion 1 8193, potion 1 8226, potion 1 8260, potion 1 8197, iron_boots, golden_helmet, iron_sword`

// items has A eat, drink and wear things, while others fall about it, merge and are picked up.
func items(s *script) {
	for range 5 {
		s.setBlock(s.cell(ground, ground), s.pick(obstacles))
	}
	s.command("effect A hunger 3 255")
	s.stand(20, s.a)
	s.command("effect A clear")
	for range 8 {
		oneOf(s, use, summonItem)(s)
	}
	throwIntoMedia(s)
}

func use(s *script) {
	s.hold(s.a, s.pick(usables))
	s.useHeld(s.a)
	s.tick()
	s.stand(oneOf(s, 10, 33, 33), s.a)
	s.send(s.a, &packet.Dig{Status: packet.ReleaseItem})
	s.tick()
}

// summonItem gives the item its motion, which a thrown one has at random.
func summonItem(s *script) {
	from := s.near(geom.Vec{X: 8.5, Y: ground + 2, Z: 7.5}, 2)
	s.command("summon Item %s {Item:{id:%s,Count:%db},PickupDelay:%ds,%s}",
		spellPoint(from), s.pick("stone, stone, egg"), s.between(1, 16), s.between(0, 20), spellMotion(s.near(geom.Vec{}, 0.15)))
	s.stand(s.between(5, 25), s.a)
}
