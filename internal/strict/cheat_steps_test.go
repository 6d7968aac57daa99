package strict_test

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
	"mc47/internal/play"
)

func without[P packet.Packet](sent []packet.Packet) []packet.Packet {
	return slices.DeleteFunc(sent, func(p packet.Packet) bool { _, is := p.(P); return is })
}

// follows claims a position in each tick, and reports whether the server took them all.
func (b *bench) follows(p *rig.Player, onGround bool, way ...geom.Vec) bool {
	before := len(b.rollbacks)
	for _, pos := range way {
		p.Script = func() (geom.Vec, bool) { return pos, onGround }
		b.Tick()
		if len(b.rollbacks) > before {
			return false
		}
	}
	return b.pos(p).DistSq(way[len(way)-1]) < 1e-6
}

// hangs reports whether a player who edits what each tick sends is still in the air after 8 s.
func (b *bench) hangs(p *rig.Player, edit func(tick int, sent []packet.Packet) []packet.Packet) bool {
	b.Command("tp A 0.5 24 0.5")
	b.Ticks(3)
	for tick := range 160 {
		p.Tamper = func(sent []packet.Packet) []packet.Packet { return edit(tick, sent) }
		b.Tick()
	}
	return b.pos(p).Y > 5
}

// keepsPace holds some keys for less time than a meal takes. It reports whether the
// server followed, and still has the player sneaking or using an item.
func (b *bench) keepsPace(p *rig.Player, keys physics.Keys) bool {
	from := b.pos(p)
	p.Input.Keys = keys
	b.Ticks(30)
	sneaks, uses := b.slowness(p)
	return (sneaks || uses) && b.pos(p).DistSq(from) > 5*5
}

// keepsPaceUsing tells the server of a use that the client's physics knows nothing of.
func (b *bench) keepsPaceUsing(p *rig.Player, held string, keys physics.Keys) bool {
	b.Command("replaceitem entity A slot.hotbar.0 %s", held)
	b.Ticks(5)
	send(p, useOf(p))
	return b.keepsPace(p, keys)
}

func useOf(p *rig.Player) *packet.Place {
	return &packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: packet.NoFace, Item: p.Client.Inventory.Held()}
}

func (b *bench) fallsUnhurt(p *rig.Player, flag bool) bool {
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		for _, move := range only[*packet.Move](sent) {
			move.OnGround = flag
		}
		return sent
	}
	b.Command("tp A 0.5 14 0.5")
	b.Ticks(30)
	return b.pos(p).Y == 4 && b.health(p) == 20
}

// dirtTicks is how many moves a client sends between starting and finishing a block of dirt by hand.
const dirtTicks = 14

func dirtAt(z int) geom.BlockPos { return geom.BlockPos{Y: 2, Z: z} }

func (b *bench) dig(p *rig.Player, pos geom.BlockPos, ticks int) {
	send(p, &packet.Dig{Status: packet.StartDigging, Pos: pos})
	b.Ticks(ticks)
	send(p, &packet.Dig{Status: packet.FinishDigging, Pos: pos})
	b.Tick()
}

func (b *bench) isDug(pos geom.BlockPos) (dug bool) {
	b.Game(func(g *play.Game) { dug = !g.Home().World.Block(pos).Is(block.Dirt) })
	return dug
}

func (b *bench) hurts(p, victim *rig.Player) bool {
	send(p, attackOn(victim))
	b.Ticks(2)
	return b.health(victim) < 20
}

// extraTicks has a client run some more after its next.
func extraTicks(p *rig.Player, count int) {
	p.Tamper = func(sent []packet.Packet) []packet.Packet {
		for range count {
			sent = append(sent, p.Client.Tick(p.Input)...)
		}
		p.Tamper = nil
		return sent
	}
}
