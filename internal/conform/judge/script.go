package judge

import (
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	examinee packet.EntityID = 1

	adventure, fullHealth, fullFood = 2, 20, 20

	groundLevel = 4
	// viewRadius is more than anyone sprints between two absolute teleports.
	viewRadius = 6

	allRelative = packet.RelativeX | packet.RelativeY | packet.RelativeZ | packet.RelativeYaw | packet.RelativePitch
)

// step is one thing that an exam does to the client.
type step struct {
	says    string // in chat
	packets []packet.Packet
	moves   int    // to watch once the packets have arrived
	terrain string // for the faults in it
}

func script() []step {
	teleport := func(x, y, z float64, yaw, pitch float32, flags packet.Relative) []packet.Packet {
		return []packet.Packet{&packet.Teleport{Vec: geom.Vec{X: x, Y: y, Z: z}, Look: geom.Look{Yaw: yaw, Pitch: pitch}, Flags: flags}}
	}
	visit := func(pos geom.Vec) []packet.Packet { return []packet.Packet{&packet.Teleport{Vec: pos}} }
	knockback := func(vx, vy, vz int16) []packet.Packet {
		return []packet.Packet{&packet.Velocity{Entity: examinee, Speed: packet.Speed{VX: vx, VY: vy, VZ: vz}}}
	}
	transaction := func(window int8, number int16, accepted bool) packet.Packet {
		return &packet.ServerTransaction{Transaction: packet.Transaction{Window: window, Action: number, Accepted: accepted}}
	}
	return []step{
		{"Stand still, please.", teleport(0.5, groundLevel, 0.5, 0, 0, 0), 65, ""},
		{"A teleport.", teleport(-12.25, groundLevel, 9.75, -112.5, 22.5, 0), 15, ""},
		{"A relative teleport.", teleport(5, 1.5, -3, 45, -11.25, allRelative), 20, ""},
		{"A knockback.", knockback(0, 2886, 3200), 25, ""},
		{"A harder knockback.", knockback(5828, 3686, -4227), 25, ""},
		{"A fall of ten blocks.", teleport(14.5, groundLevel+10, -6.5, 0, 0, packet.RelativeYaw|packet.RelativePitch), 8, ""},
		{"A teleport in mid-fall, which keeps your speed.", teleport(-3, 4, 2, 0, 0, allRelative), 25, ""},
		{"Transactions, of which only one needs an answer.", []packet.Packet{
			transaction(0, -100, true), transaction(7, -101, false), transaction(0, -102, false),
		}, 5, ""},
		{"A fall onto slabs.", visit(inYard(2, 2, 2)), 15, ", over slabs"},
		{"A slide down a ladder.", visit(inYard(7, 3, 2)), 25, ", at a ladder"},
		{"A fall into water.", visit(inYard(12, 1, 2)), 25, ", over water"},
		{"Ice.", visit(inYard(2, 0, 11)), 5, ", on ice"},
		{"A push across the ice.", knockback(3200, 0, 400), 25, ", on ice"},
		{"Walk, sprint, jump and sneak as you like.", teleport(0.5, groundLevel, 0.5, 135, 0, 0), 120, ""},
		{"A last knockback. Keep moving.", knockback(-3200, 2886, 1600), 25, ""},
		{"That was all.", nil, 0, ""},
	}
}

// arrival is what comes before the first step. In adventure mode a person
// cannot dig, so the world stays as it is sent.
func arrival() []packet.Packet {
	packets := []packet.Packet{
		&packet.JoinGame{Entity: examinee, Gamemode: adventure, MaxPlayers: 1, LevelType: "flat"},
		&packet.ServerPayload{Payload: packet.Brand("mc47")},
		&packet.SpawnPosition{Pos: geom.BlockPos{Y: groundLevel}},
		&packet.ServerAbilities{Abilities: packet.Abilities{FlySpeed: 0.05, WalkSpeed: 0.1}},
		&packet.Health{Health: fullHealth, Food: fullFood},
	}
	return append(packets, ground(geom.ChunkPos{}, viewRadius)...)
}
