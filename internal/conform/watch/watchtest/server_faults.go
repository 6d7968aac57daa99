package watchtest

import (
	"github.com/google/uuid"

	"mc47/internal/block"
	"mc47/internal/conform/watch"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

const (
	throws, kicks, disconnects, crashes = watch.Throws, watch.Kicks, watch.Disconnects, watch.Crashes

	badFormat = `{"translate":"100%"}`
	newcomer  = 99
)

func entityFaults() []Fault {
	listed := []packet.TabEntry{{UUID: uuid.UUID{7}, Name: "B"}}
	spawn := &packet.SpawnPlayer{Entity: newcomer, UUID: listed[0].UUID}
	wholeHealth := []metadata.Entry{{Index: metadata.Health, Type: metadata.Int}}
	speed := func(modifiers ...packet.Modifier) []packet.Attribute {
		return []packet.Attribute{{Key: "generic.movementSpeed", Modifiers: modifiers}}
	}
	return []Fault{
		sent("a player who was never listed", watch.UnlistedPlayer, throws, spawn),
		sent("a player who is no longer listed", watch.UnlistedPlayer, throws,
			&packet.TabList{Entries: listed}, spawn, &packet.TabList{Action: packet.TabRemove, Entries: listed}, spawn),
		sent("an unknown mob", watch.UnknownMob, throws, &packet.SpawnMob{Entity: newcomer, Type: 102}),
		sent("an arrow as a mob", watch.UnknownMob, throws, &packet.SpawnMob{Entity: newcomer, Type: 10}),
		sent("nobody in bed", watch.WrongEntity, throws, &packet.UseBed{Entity: newcomer}),
		sent("a pig in bed", watch.WrongEntity, throws, &packet.UseBed{Entity: Pig}),
		sent("a pig wakes", watch.WrongEntity, throws, &packet.Animation{Entity: Pig, Animation: 2}),
		sent("an item swings", watch.WrongEntity, throws, &packet.Animation{Entity: Dropped}),
		sent("an item's attributes", watch.WrongEntity, throws, &packet.Attributes{Entity: Dropped, Attributes: speed()}),
		sent("an item collects", watch.WrongEntity, throws, &packet.Collect{Entity: Pig, Collector: Dropped}),
		sent("a pig with a guardian's beam", watch.WrongEntity, throws, &packet.EntityStatus{Entity: Pig, Status: 21}),
		sent("equipment slot 5", watch.EquipmentSlot, throws, &packet.Equipment{Entity: Pig, Slot: 5}),
		sent("equipment slot -1", watch.EquipmentSlot, throws, &packet.Equipment{Entity: Pig, Slot: -1}),
		sent("one's own equipment slot 4", watch.EquipmentSlot, throws, &packet.Equipment{Entity: Self, Slot: 4}),
		sent("a pig's attack damage", watch.UnknownAttribute, throws,
			&packet.Attributes{Entity: Pig, Attributes: []packet.Attribute{{Key: "generic.attackDamage"}}}),
		sent("a modifier twice", watch.RepeatedModifier, throws, &packet.Attributes{Entity: Self, Attributes: speed(packet.Modifier{}, packet.Modifier{})}),
		sent("health as an int", watch.MetadataType, crashes, &packet.Metadata{Entity: Self, Metadata: wholeHealth}),
		sent("health as an int in a mob's spawn", watch.MetadataType, crashes, &packet.SpawnMob{Entity: newcomer, Type: 90, Metadata: wholeHealth}),
		sent("health as an int in a player's spawn", watch.MetadataType, crashes,
			&packet.TabList{Entries: listed}, &packet.SpawnPlayer{Entity: newcomer, UUID: listed[0].UUID, Metadata: wholeHealth}),
		sent("a furnace cart's fuel as an int", watch.MetadataType, crashes, &packet.SpawnObject{Entity: newcomer, Type: 10, Data: 2},
			&packet.Metadata{Entity: newcomer, Metadata: []metadata.Entry{{Index: 16, Type: metadata.Int}}}),
		sent("effect 24", watch.UnknownEffect, crashes, &packet.AddEffect{Entity: Self, Effect: 24, Duration: 1}),
		sent("effect 0", watch.UnknownEffect, crashes, &packet.AddEffect{Entity: Pig, Duration: 1}),
	}
}

func worldFaults() []Fault {
	dark := make([]byte, packet.ColumnSize(1, false, true))
	withSkull := make([]byte, packet.ColumnSize(1, true, false))
	withSkull[1] = byte(block.Skull >> 4)
	return []Fault{
		sent("a respawn in dimension 2", watch.UnknownDimension, throws, &packet.Respawn{Dimension: 2}),
		sent("a chunk without data", watch.ShortChunk, throws, &packet.Chunk{Sections: 1}),
		sent("a chunk without sky light", watch.ShortChunk, throws, &packet.Chunk{Full: true, Sections: 1, Size: int32(len(dark)), Data: dark}),
		sent("chunks without sky light", watch.ShortChunk, throws, &packet.Chunks{Columns: []packet.Column{{Sections: 1}}, Data: dark}),
		sent("block 198", watch.UnknownBlock, throws, &packet.BlockChange{State: 198 << 4}),
		sent("stone with metadata 7", watch.UnknownBlock, throws, &packet.BlockChanges{Changes: []packet.BlockChange{{State: 1<<4 | 7}}}),
		sent("a placed beacon without a tag", watch.MissingTag, throws, &packet.BlockChange{State: int32(block.Beacon) << 4}, &packet.BlockEntity{Action: 3}),
		sent("a loaded skull without a tag", watch.MissingTag, throws,
			&packet.Chunk{Sections: 1, Size: int32(len(withSkull)), Data: withSkull}, &packet.BlockEntity{Action: 4}),
		sent("too few colours", watch.MapPixels, throws, &packet.Map{Columns: 2, Rows: 2, Colors: []byte{0, 0, 0}}),
		sent("a pixel past the end", watch.MapPixels, throws, &packet.Map{Columns: 2, Rows: 1, Column: 127, Row: 127, Colors: []byte{0, 0}}),
		sent("colour 144", watch.MapPixels, throws, &packet.Map{Columns: 1, Rows: 1, Colors: []byte{144}}),
		sent("a brand without its length", watch.BadBrand, throws, &packet.ServerPayload{Payload: packet.Payload{Channel: "MC|Brand", Data: []byte("mine")}}),
		sent("a team that is cut short", watch.Malformed, disconnects, &packet.Opaque{Number: 0x3E, Data: []byte("\x03red\x00")}),
		sent("broken JSON", watch.Malformed, disconnects, &packet.Message{Message: `{"text":"a"`}),
	}
}

func windowFaults() []Fault {
	open := func(kind string, slots uint8) packet.Packet {
		return &packet.OpenWindow{Window: 1, Type: "minecraft:" + kind, Title: `""`, Slots: slots}
	}
	unknown := item.Stack{ID: 1000, Count: 1}
	return []Fault{
		sent("slot 45", watch.WindowSlot, throws, &packet.SetSlot{Slot: 45}),
		sent("slot -1", watch.WindowSlot, throws, &packet.SetSlot{Slot: -1}),
		sent("46 items", watch.WindowSlot, throws, &packet.WindowItems{Items: make([]item.Stack, 46)}),
		sent("a slot past a chest", watch.WindowSlot, throws, open("chest", 27), &packet.SetSlot{Window: 1, Slot: 63}),
		sent("a crafting table that opens as a chest", watch.WindowSlot, throws,
			open("crafting_table", 10), &packet.WindowItems{Window: 1, Items: make([]item.Stack, 46)}),
		sent("a chest that only renumbers the inventory", watch.WindowSlot, throws, open("chest", 0), &packet.SetSlot{Window: 1, Slot: 45}),
		sent("item 1000 in the hotbar", watch.UnknownItem, crashes, &packet.SetSlot{Slot: 36, Item: unknown}),
		sent("item 1000 below a furnace", watch.UnknownItem, crashes, open("furnace", 3), &packet.SetSlot{Window: 1, Slot: 3, Item: unknown}),
		sent("item 0", watch.UnknownItem, crashes, &packet.Opaque{Number: 0x2F, Data: []byte{0, 0, 9, 0, 0, 1, 0, 0, 0}}),
	}
}

func boardFaults() []Fault {
	team := func(name string, action packet.TeamAction) packet.Packet {
		return &packet.Team{Name: name, Action: action, Members: []string{"A"}}
	}
	red := team("red", packet.CreateTeam)
	return []Fault{
		sent("an objective twice", watch.ObjectiveName, throws, &packet.Objective{Name: "o"}, &packet.Objective{Name: "o"}),
		sent("an objective again after a respawn", watch.ObjectiveName, throws, &packet.Objective{}, &packet.Respawn{Dimension: 1}, &packet.Objective{}),
		sent("an update of no objective", watch.ObjectiveName, throws, &packet.Objective{Action: packet.UpdateObjective}),
		sent("a removal of no objective", watch.ObjectiveName, throws, &packet.Objective{Action: packet.RemoveObjective}),
		sent("a team twice", watch.TeamName, throws, red, red),
		sent("an update of no team", watch.TeamName, throws, team("red", packet.UpdateTeam)),
		sent("a team removed twice", watch.TeamName, throws, red, team("red", packet.RemoveTeam), team("red", packet.RemoveTeam)),
		sent("a member who has changed teams", watch.TeamMember, throws, red, team("blue", packet.CreateTeam), team("red", packet.LeaveTeam)),
		sent("display slot 19", watch.DisplaySlot, throws, &packet.DisplayObjective{Slot: 19}),
	}
}

func textFaults() []Fault {
	return []Fault{
		sent("no chat", watch.NoText, throws, &packet.Message{}),
		sent("no title for a chest", watch.NoText, throws, &packet.OpenWindow{Window: 1, Type: "minecraft:chest", Title: "null", Slots: 9}),
		sent("no footer", watch.NoText, disconnects, &packet.TabHeader{Header: `""`}),
		sent("a bad format in chat", watch.BadFormat, throws, &packet.Message{Message: badFormat}),
		sent("a bad format in a title", watch.BadFormat, throws, &packet.Title{Text: badFormat}),
		sent("a bad format in a header", watch.BadFormat, disconnects, &packet.TabHeader{Header: badFormat, Footer: `""`}),
		sent("a bad format in a kick", watch.BadFormat, crashes, &packet.Disconnect{Reason: badFormat}),
		sent("a bad format on a sign", watch.BadFormat, crashes, &packet.Sign{Line3: badFormat}),
		sent("a bad format in a tab name", watch.BadFormat, crashes, &packet.TabList{Entries: []packet.TabEntry{{HasDisplayName: true, DisplayName: badFormat}}}),
	}
}
