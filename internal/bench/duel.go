package bench

import (
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	clickTicks  = 3   // about seven clicks a second
	hitReach    = 3   // from the eye to the middle of the opponent, so well within a client's
	circleAt    = 2.2 // nearer than this, a bot circles instead of charging
	chestHeight = 1.4
	blockReach  = 4.5

	// Each round ends with a torch placed and knocked down. A solid block could be in
	// the way of a move that is already sent, which servers rightly correct.
	roundTicks = 60
	aimTick    = roundTicks - 8
	placeTick  = aimTick + 1
	digTick    = roundTicks - 1

	handSlot   = 36
	halfCursor = 8
)

// duel is a bot's side of a fight with its group mate.
type duel struct {
	healing    bool // regeneration has been ordered
	held       item.Stack
	orderAgain int // the bot's tick
	torch      geom.BlockPos
	awaited    bool // the server has yet to show the torch
	standing   bool
}

func (d *duel) noteSlot(p *packet.SetSlot) {
	if p.Window == 0 && p.Slot == handSlot {
		d.held = p.Item
	}
}

func (d *duel) holdsTorches() bool { return !d.held.Empty() && d.held.ID == item.ID(block.Torch) }

func (b *bot) noteBlock(p *packet.BlockChange) {
	if d := &b.duel; d.awaited && p.Pos == d.torch && block.State(p.State).Is(block.Torch) {
		d.awaited, d.standing = false, true
		b.swarm.deeds.placed++
	}
}

func (b *bot) fight() physics.Keys {
	b.equip()
	opponent := b.opponent()
	if opponent != nil {
		defer opponent.shown.Tick() // a client clicks before it moves the others on
	}
	switch phase := b.ticks % roundTicks; {
	case phase >= aimTick && (b.duel.holdsTorches() || b.duel.standing):
		return b.build(phase)
	case opponent == nil:
		return b.wander()
	}
	return b.attack(opponent)
}

// equip keeps a bot alive and supplied, if there is a console to do it with.
func (b *bot) equip() {
	d, console := &b.duel, b.swarm.console
	if console == nil {
		return
	}
	if !d.healing {
		d.healing = true
		console.order("effect %s regeneration 1000000 3 true", b.name)
	}
	if !d.holdsTorches() && b.ticks >= d.orderAgain {
		d.orderAgain = b.ticks + orderPatience
		console.order("replaceitem entity %s slot.hotbar.0 torch 64", b.name)
	}
}

func (b *bot) opponent() *track {
	first := b.group * pair
	for _, other := range b.swarm.bots[first:min(first+pair, len(b.swarm.bots))] {
		if other != b && other.stage == stationed {
			return b.sight[other.entity]
		}
	}
	return nil
}

// attack aims at the opponent where a client would display it.
func (b *bot) attack(opponent *track) physics.Keys {
	p, chest := &b.player, opponent.shown.Pos.Up(chestHeight)
	b.lookAt(chest)
	distanceSq := chest.DistSq(p.Eye())
	if b.ticks%clickTicks == 0 {
		b.link.send(&packet.Swing{})
		if distanceSq <= hitReach*hitReach {
			b.hit(opponent.entity)
		}
	}
	home, radius := b.centre().Sub(p.Pos), b.swarm.layout.radius
	switch {
	case home.FlatLenSq() > radius*radius:
		return b.keysToward(yawOf(home))
	case distanceSq < circleAt*circleAt:
		return physics.Keys{Left: true}
	}
	return physics.Keys{Forward: true, Sprint: true}
}

func (b *bot) hit(target packet.EntityID) {
	use := &b.swarm.packets.use
	*use = packet.UseEntity{Target: target, Action: packet.Attack}
	b.link.send(use)
	if b.player.Sprinting {
		b.player.Recoil()
	}
	b.swarm.deeds.attacks++
}

func (b *bot) build(phase int) physics.Keys {
	d, out := &b.duel, &b.swarm.packets
	if phase == aimTick {
		d.torch, d.awaited, d.standing = b.player.Pos.Block(), false, false
		d.torch.Y = b.ground.height
	}
	foot := d.torch.Centre().Up(-0.5)
	b.lookAt(foot)
	switch {
	case foot.DistSq(b.player.Eye()) > blockReach*blockReach: // knocked away from it
	case phase == placeTick && d.holdsTorches():
		out.place = packet.Place{
			Pos: d.torch.Side(geom.Down), Face: uint8(geom.Up), Item: d.held,
			CursorX: halfCursor, CursorY: 2 * halfCursor, CursorZ: halfCursor,
		}
		b.link.send(&out.place)
		b.link.send(&packet.Swing{})
		d.awaited = true
	case phase == digTick && d.standing:
		out.dig = packet.Dig{Status: packet.StartDigging, Pos: d.torch, Face: uint8(geom.Up)}
		b.link.send(&packet.Swing{})
		b.link.send(&out.dig)
		d.standing = false
	}
	return b.roam()
}
