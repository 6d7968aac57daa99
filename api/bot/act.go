package bot

import (
	"math"

	"mc47/api"
	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const eyeHeight = 1.62

// Keys are those that a player holds down.
type Keys struct {
	// Each does what it does in the real client.
	Forward, Back, Left, Right, Jump, Sneak, Sprint bool
}

// Press holds down these keys and no others, from now on. It ends a WalkTo.
func (b *Bot) Press(keys Keys) { b.keys, b.goal = keys, nil }

// WalkTo has the bot run straight toward a place, and jump at what is in its way, until it is above or below it.
func (b *Bot) WalkTo(to api.Vec) { b.keys, b.goal = Keys{}, &to }

// Walking reports whether a WalkTo is under way.
func (b *Bot) Walking() bool { return b.goal != nil }

func (b *Bot) input() client.Input {
	const near = 0.4
	if b.goal == nil {
		return client.Input{Keys: physics.Keys(b.keys)}
	}
	me := &b.model.Player
	if geom.Vec(*b.goal).Sub(me.Pos).FlatLenSq() < near*near {
		b.goal = nil
		return client.Input{}
	}
	b.LookAt(api.Vec{X: b.goal.X, Y: me.Pos.Y + eyeHeight, Z: b.goal.Z})
	return client.Input{Keys: physics.Keys{Forward: true, Sprint: true, Jump: me.HitWall}}
}

// LookAt turns the bot's eyes to a point.
func (b *Bot) LookAt(point api.Vec) {
	const degrees = 180 / math.Pi
	d := geom.Vec(point).Sub(b.model.Player.Pos.Up(eyeHeight))
	yaw, pitch := math.Atan2(-d.X, d.Z), math.Atan2(-d.Y, math.Hypot(d.X, d.Z))
	b.model.Player.Look = geom.Look{Yaw: float32(yaw * degrees), Pitch: float32(pitch * degrees)}
}

// Say sends a line of chat, or a command if it begins with a slash.
func (b *Bot) Say(line string) { b.send(&packet.Say{Message: line}) }

// Complete presses Tab after some text. The answer comes to Completions.
func (b *Bot) Complete(typed string) { b.send(&packet.TabComplete{Text: typed}) }

// Attack turns to a player and swings at it. It reports whether the bot sees that player.
func (b *Bot) Attack(name string) bool {
	other := b.other(name)
	if other == nil {
		return false
	}
	b.LookAt(api.Vec(other.Pos.Up(eyeHeight)))
	b.send(&packet.Swing{}, &packet.UseEntity{Target: other.Entity, Action: packet.Attack})
	b.model.Recoil(&b.model.Player)
	return true
}

// Break digs at a block. The server breaks it once the held item has had the time that it needs.
func (b *Bot) Break(pos api.BlockPos) {
	cell, top := geom.BlockPos(pos), uint8(geom.Up)
	b.LookAt(api.Vec(cell.Centre()))
	b.send(&packet.Swing{}, &packet.Dig{Status: packet.StartDigging, Pos: cell, Face: top})
	if b.model.Mode != client.Creative {
		b.send(&packet.Dig{Status: packet.FinishDigging, Pos: cell, Face: top})
	}
}

// UseOn right-clicks the top of a block, which opens it or puts the held block on it.
func (b *Bot) UseOn(pos api.BlockPos) {
	b.LookAt(pos.Add(0, 1, 0).Floor())
	b.send(&packet.Place{Pos: geom.BlockPos(pos), Face: uint8(geom.Up), Item: b.model.Inventory.Held(), CursorX: 8, CursorY: 16, CursorZ: 8})
}

// Use right-clicks the air with the held item.
func (b *Bot) Use() {
	b.send(&packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: packet.NoFace, Item: b.model.Inventory.Held()})
}

// Select takes a slot of the hotbar in hand, from 0 to 8.
func (b *Bot) Select(slot int) {
	b.model.Inventory.Select(slot)
	b.send(&packet.SelectSlot{Slot: int16(slot)})
}

// Drop throws one of the held items.
func (b *Bot) Drop() { b.send(&packet.Dig{Status: packet.DropOne}) }

// Click left-clicks a slot of the open window, or else of the inventory's own.
func (b *Bot) Click(slot int) {
	slots := b.model.Inventory.Slots[:]
	if b.screen.window != 0 {
		slots = b.screen.slots
	}
	b.clicks++
	click := &packet.Click{Window: b.screen.window, Slot: int16(slot), Action: b.clicks}
	if 0 <= slot && slot < len(slots) {
		click.Item = slots[slot]
	}
	b.send(click)
}

// CloseWindow closes the one that is open.
func (b *Bot) CloseWindow() {
	closing := &packet.ClientCloseWindow{}
	closing.Window = b.screen.window
	b.send(closing)
	b.screen.closeWindow()
}

// Respawn presses the button on the death screen.
func (b *Bot) Respawn() { b.send(&packet.Request{Action: packet.RequestRespawn}) }

// Interact right-clicks the player or figure that stands within a block of a place. It reports whether there is one.
func (b *Bot) Interact(at api.Vec) bool {
	for _, other := range b.model.Others.All() {
		if api.Vec(other.Pos).Distance(at) < 1 {
			b.LookAt(api.Vec(other.Pos.Up(eyeHeight)))
			b.send(&packet.UseEntity{Target: other.Entity, Action: packet.Interact})
			return true
		}
	}
	return false
}
