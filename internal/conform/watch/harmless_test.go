package watch_test

import (
	"slices"
	"testing"

	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

var client, server = watchtest.FromClient, watchtest.FromServer

// These stand right beside a fault, and vanilla bears them.
func TestWhatVanillaBearsIsNoFinding(t *testing.T) {
	const self, pig, dropped, stranger = watchtest.Self, watchtest.Pig, watchtest.Dropped, 99
	unknown := item.Stack{ID: 1000, Count: 1}
	chest := &packet.OpenWindow{Window: 1, Type: "minecraft:chest", Title: `""`, Slots: 27}
	hover := slices.Repeat(client(&packet.Move{Vec: geom.Vec{X: 8, Y: 5, Z: 8}, HasPos: true}), 80)
	for about, steps := range map[string][]watchtest.Step{
		"an unknown entity": server(
			&packet.Animation{Entity: stranger, Animation: 2}, &packet.Collect{Collector: stranger}, &packet.Equipment{Entity: stranger, Slot: 9},
			&packet.EntityStatus{Entity: stranger, Status: 21}, &packet.AddEffect{Entity: stranger, Duration: 1},
		),
		"a removed entity":        server(&packet.Destroy{Entities: []packet.EntityID{dropped}}, &packet.Animation{Entity: dropped}),
		"an id that is reused":    server(&packet.SpawnMob{Entity: dropped, Type: 68}, &packet.EntityStatus{Entity: dropped, Status: 21}),
		"an armour stand as mob":  server(&packet.SpawnMob{Entity: stranger, Type: 30}, &packet.Equipment{Entity: stranger, Slot: 4}),
		"an index that it lacks":  server(&packet.Metadata{Entity: pig, Metadata: []metadata.Entry{{Index: 30, Type: metadata.String}}}),
		"effects that never tick": server(&packet.AddEffect{Entity: pig, Effect: 24}, &packet.AddEffect{Entity: dropped, Duration: 1}),
		"the last slots":          server(&packet.Equipment{Entity: self, Slot: 3}, &packet.SetSlot{Slot: 44}, chest, &packet.SetSlot{Window: 1, Slot: 62}),
		"a window that is closed": slices.Concat(server(chest), client(&packet.ClientCloseWindow{Window: 1}), server(&packet.SetSlot{Window: 1, Slot: 99})),
		"an unknown item elsewhere": server(
			&packet.SetSlot{Window: -1, Slot: -1, Item: unknown}, &packet.SetSlot{Slot: 8, Item: unknown}, chest, &packet.SetSlot{Window: 1, Slot: 26, Item: unknown},
		),
		"no sky light in the Nether": server(
			&packet.Respawn{Dimension: -1}, &packet.Animation{Entity: dropped},
			&packet.Chunks{Columns: []packet.Column{{Sections: 1}}, Data: make([]byte, 10496)},
		),
		"an unload":                server(&packet.Chunk{Full: true}),
		"no tag for another block": server(&packet.BlockEntity{Action: 4}),
		"silent scoreboard packets": server(
			&packet.Score{Objective: "none"}, &packet.Team{Name: "none", Action: packet.JoinTeam, Members: []string{"A"}},
			&packet.DisplayObjective{Slot: 18, Objective: "none"}, &packet.Objective{Action: 9},
			&packet.Objective{}, &packet.Objective{Action: packet.RemoveObjective}, &packet.Objective{},
		),
		"a row that wraps":       server(&packet.Map{Columns: 2, Rows: 1, Column: 127, Colors: []byte{143, 0, 255}}),
		"blank texts":            server(&packet.Sign{}, &packet.Title{}, &packet.TabHeader{Header: `""`, Footer: `""`}, &packet.Disconnect{}),
		"compression off and on": server(&packet.PlayCompression{}, &packet.PlayCompression{SetCompression: packet.SetCompression{Threshold: -1}}, &packet.PlayCompression{}),
		"white space in chat":    client(&packet.Say{Message: "\x01a\tb\n"}),
		"a click on an item":     client(&packet.UseEntity{Target: dropped}, &packet.UseEntity{Target: pig, Action: packet.Attack}),
		"standing still":         slices.Repeat(client(&packet.Move{OnGround: true}), 200),
		"two long jumps":         slices.Concat(hover, client(&packet.Move{Vec: watchtest.Spawn, HasPos: true}), hover),
		"leave to fly":           slices.Concat(server(&packet.ServerAbilities{Abilities: packet.Abilities{Flags: packet.AbilityMayFly}}), hover, hover),
		"riding":                 slices.Concat(server(&packet.Attach{Entity: self, Vehicle: pig}), hover, hover),
	} {
		found := play(still(), slices.Concat(watchtest.Opening(watchtest.Playing), steps))
		if len(found) > 0 {
			t.Errorf("%s: %v", about, found)
		}
	}
}
