package watchtest

import (
	"math"
	"slices"

	"mc47/internal/conform/watch"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

func clientFaults() []Fault {
	done := func(about string, rule watch.Rule, effect watch.Effect, packets ...packet.Packet) Fault {
		return at(Playing, about, rule, effect, FromClient(packets...))
	}
	moveTo := func(x, y float64) packet.Packet {
		return &packet.Move{Vec: geom.Vec{X: x, Y: y, Z: Spawn.Z}, HasPos: true}
	}
	attack := func(target packet.EntityID) []Step {
		return FromClient(&packet.UseEntity{Target: target, Action: packet.Attack})
	}
	sign := func(line string) packet.Packet {
		return &packet.EditSign{Line1: `""`, Line2: line, Line3: `""`, Line4: `""`}
	}
	faults := []Fault{
		done("a move that is cut short", watch.Malformed, disconnects, &packet.Opaque{Number: 0x04, Data: make([]byte, 24)}),
		done("NaN as y", watch.NotANumber, kicks, moveTo(Spawn.X, math.NaN())),
		done("an infinite yaw", watch.NotANumber, kicks, &packet.Move{Look: geom.Look{Yaw: float32(math.Inf(1))}, HasLook: true}),
		done("x past the world", watch.IllegalPosition, kicks, moveTo(-3.0e7-1, Spawn.Y)),
		at(Playing, "81 moves in mid-air", watch.Floating, kicks, slices.Repeat(FromClient(moveTo(Spawn.X, Spawn.Y+1)), 81)),
		done("a section sign", watch.IllegalChat, kicks, &packet.Say{Message: "§cred"}),
		done("a control character", watch.IllegalChat, kicks, &packet.Say{Message: "a\x01b"}),
		at(Playing, "11 lines at once", watch.Spam, kicks, slices.Repeat(FromClient(&packet.Say{Message: "hi"}), 11)),
		at(Playing, "an attack on oneself", watch.IllegalAttack, kicks, attack(Self)),
		at(Playing, "an attack on an item", watch.IllegalAttack, kicks, attack(Dropped)),
		at(Playing, "an attack on an orb", watch.IllegalAttack, kicks, FromServer(&packet.SpawnOrb{Entity: newcomer}), attack(newcomer)),
		at(Playing, "an attack on an arrow", watch.IllegalAttack, kicks, FromServer(&packet.SpawnObject{Entity: newcomer, Type: 60}), attack(newcomer)),
		at(LoggedIn, "a needless respawn in hardcore", watch.HardcoreRespawn, kicks, FromServer(&packet.JoinGame{Gamemode: 8}), FromClient(&packet.Request{})),
		done("a click on slot 45", watch.ClickSlot, throws, &packet.Click{Slot: 45}),
		done("a sign line with no component", watch.SignText, throws, sign("")),
		done("a sign line with a bad format", watch.SignText, throws, sign(badFormat)),
		done("held slot 99", watch.HeldSlot, watch.Ignores, &packet.SelectSlot{Slot: 99}),
	}
	for _, channel := range []string{"MC|BEdit", "MC|BSign", "MC|TrSel", "MC|Beacon", "MC|ItemName", "MC|AdvCdm"} {
		short := &packet.ClientPayload{Payload: packet.Payload{Channel: channel, Data: []byte{1}}}
		faults = append(faults, done("one byte on "+channel, watch.BadPayload, throws, short))
	}
	return faults
}
