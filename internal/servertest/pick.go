package servertest

import (
	"fmt"
	"slices"
	"strings"

	"mc47/internal/metadata"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

// Pick returns the packets of one type, in order.
func Pick[P packet.Packet](packets []packet.Packet) (picked []P) {
	for _, p := range packets {
		if wanted, ok := p.(P); ok {
			picked = append(picked, wanted)
		}
	}
	return picked
}

// All returns the packets of one type in a player's Got.
func All[P packet.Packet](p *Player) []P { return Pick[P](p.Got) }

// One returns the packet of a type in a player's Got, and fails the test unless
// there is exactly one.
func One[P packet.Packet](p *Player) P {
	p.env.t.Helper()
	picked := All[P](p)
	if len(picked) != 1 {
		p.env.t.Fatalf("%s got %d of %T, want one, among: %s", p.Name, len(picked), *new(P), IDs(p.Got))
	}
	return picked[0]
}

// Messages returns the chat lines in the player's Got, as dial.PlainText spells them.
func (p *Player) Messages() (lines []string) {
	for _, message := range All[*packet.Message](p) {
		lines = append(lines, dial.PlainText(message.Message))
	}
	return lines
}

// IDs spells the kinds of some clientbound packets, as in "S07 S08 S05".
func IDs(packets []packet.Packet) string {
	ids := make([]string, len(packets))
	for i, p := range packets {
		ids[i] = fmt.Sprintf("S%02X", p.ID())
	}
	return strings.Join(ids, " ")
}

// Order spells the kinds of packets that a player got, but for keep-alives.
func (p *Player) Order() string {
	return IDs(slices.DeleteFunc(slices.Clone(p.Got), func(got packet.Packet) bool { return got.ID() == 0 }))
}

// LastMetadata is the latest value that a player got for an entity's entry.
func (p *Player) LastMetadata(of packet.EntityID, index metadata.Index) (last metadata.Entry, found bool) {
	for _, update := range All[*packet.Metadata](p) {
		for _, entry := range update.Metadata {
			if update.Entity == of && entry.Index == index {
				last, found = entry, true
			}
		}
	}
	return last, found
}
