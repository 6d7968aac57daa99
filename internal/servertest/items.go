package servertest

import (
	"fmt"
	"slices"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// The packets with which a player begins and ends the use of what it holds.
var (
	UseHeld = &packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: packet.NoFace}
	LetGo   = &packet.Dig{Status: packet.ReleaseItem}
)

// Wielding is the command that puts a stack in a player's first slot.
func Wielding(name, stack string) string {
	return fmt.Sprintf("replaceitem entity %s slot.hotbar.0 %s", name, stack)
}

// RightClick is a click on the top of a block.
func RightClick(pos geom.BlockPos) *packet.Place {
	return &packet.Place{Pos: pos, Face: uint8(geom.Up)}
}

// Open opens the window of a block, and returns its id and slots.
func (p *Player) Open(pos geom.BlockPos) *packet.WindowItems {
	p.Send(RightClick(pos))
	p.env.Tick()
	return One[*packet.WindowItems](p)
}

// Carried asks for a player's own window, by an impossible click.
func (p *Player) Carried() []item.Stack {
	p.Send(&packet.ClientCloseWindow{}, &packet.Click{Slot: 999}, &packet.ClientTransaction{})
	p.env.Tick()
	return One[*packet.WindowItems](p).Items
}

// SeenOnTheGround lists the dropped items among some packets, each as last seen.
func SeenOnTheGround(packets []packet.Packet) (stacks []item.Stack) {
	byEntity := map[packet.EntityID]item.Stack{}
	for _, p := range packets {
		switch p := p.(type) {
		case *packet.Metadata:
			for _, entry := range p.Metadata {
				if entry.Type == metadata.Item {
					byEntity[p.Entity] = entry.Item
				}
			}
		case *packet.Destroy:
			for _, id := range p.Entities {
				delete(byEntity, id)
			}
		}
	}
	for _, stack := range byEntity {
		stacks = append(stacks, stack)
	}
	return stacks
}

// Tally counts items by kind.
func Tally(stacks ...[]item.Stack) map[string]int {
	counts := map[string]int{}
	for _, s := range slices.DeleteFunc(slices.Concat(stacks...), item.Stack.Empty) {
		name, _ := s.CustomName()
		counts[fmt.Sprintf("%s:%d%s", s.Kind().Name, s.Damage, name)] += s.Size()
	}
	return counts
}
