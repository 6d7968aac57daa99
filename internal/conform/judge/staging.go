package judge

import (
	"slices"
	"strings"

	"github.com/google/uuid"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

// stage gives a trial what its packet speaks of, and what undoes it.
func stage(t trial, p packet.Packet) trial {
	one := func(p packet.Packet) []packet.Packet { return []packet.Packet{p} }
	destroy := one(&packet.Destroy{Entities: anyoneID})
	switch p := p.(type) {
	case *packet.Equipment, *packet.UseBed, *packet.Animation, *packet.Collect, *packet.Velocity, *packet.Destroy,
		*packet.EntityMove, *packet.EntityTeleport, *packet.HeadLook, *packet.EntityStatus, *packet.Attach,
		*packet.Metadata, *packet.AddEffect, *packet.RemoveEffect, *packet.Attributes, *packet.EntityTags:
		t.before, t.after = one(spawnSubject()), destroy
	case *packet.Camera:
		t.before, t.after = one(spawnSubject()), append(one(&packet.Camera{Entity: survivor}), destroy...)
	case *packet.SpawnPlayer:
		t.before, t.after = one(list(packet.TabAdd, p.UUID)), slices.Concat(destroy, one(list(packet.TabRemove, p.UUID)))
	case *packet.SpawnObject, *packet.SpawnMob, *packet.SpawnPainting, *packet.SpawnOrb:
		t.after = destroy
	case *packet.TabList:
		t.before, t.after = stageTabList(p)
	case *packet.Health, *packet.Respawn, *packet.GameState, *packet.Border, *packet.ServerAbilities:
		t.after = afresh()
	case *packet.Teleport, *packet.Explosion:
		t.after = one(&packet.Teleport{Vec: home})
	case *packet.OpenWindow, *packet.OpenSignEditor:
		t.after = one(&packet.CloseWindow{Window: chest})
	case *packet.SetSlot, *packet.WindowItems, *packet.WindowProperty, *packet.ServerTransaction, *packet.CloseWindow:
		t.before = one(&packet.OpenWindow{Window: chest, Type: "minecraft:chest", Title: `"Chest"`, Slots: 27})
		t.after = one(&packet.CloseWindow{Window: chest})
	case *packet.Sign:
		t.before = one(&packet.BlockChange{Pos: p.Pos, State: int32(stateOf(block.StandingSign, 0))})
		t.after = one(&packet.BlockChange{Pos: p.Pos})
	case *packet.Objective, *packet.Score, *packet.DisplayObjective, *packet.Team:
		t.before, t.after = stageScoreboard(p)
	case *packet.PlayCompression:
		t.uncompressed = true
	case *packet.ResourcePack:
		if strings.HasPrefix(p.URL, "http") { // no client is to fetch anything
			t.data = encode(&packet.ResourcePack{URL: "level://none/resources.zip", Hash: p.Hash})
		}
	}
	return t
}

func spawnSubject() packet.Packet {
	return &packet.SpawnPlayer{
		Entity: subject, UUID: extraID, Fixed: packet.FixedOf(home.Add(geom.Vec{Z: 3})),
		Metadata: []metadata.Entry{{Index: metadata.Health, Type: metadata.Float, Float: fullHealth}},
	}
}

func stageTabList(p *packet.TabList) (before, after []packet.Packet) {
	var ids []uuid.UUID
	for _, entry := range p.Entries {
		ids = append(ids, entry.UUID)
	}
	if p.Action != packet.TabAdd {
		before = append(before, list(packet.TabAdd, ids...))
	}
	if p.Action != packet.TabRemove {
		after = append(after, list(packet.TabRemove, ids...))
	}
	return before, after
}

func stageScoreboard(p packet.Packet) (before, after []packet.Packet) {
	around := func(create, remove packet.Packet, creates, removes bool) {
		if !creates {
			before = append(before, create)
		}
		if !removes {
			after = append(after, remove)
		}
	}
	objective := func(name string, creates, removes bool) {
		around(&packet.Objective{Name: name, Type: "integer"}, &packet.Objective{Name: name, Action: packet.RemoveObjective}, creates, removes)
	}
	switch p := p.(type) {
	case *packet.Objective:
		objective(p.Name, p.Action == packet.CreateObjective, p.Action == packet.RemoveObjective)
	case *packet.Score:
		objective(p.Objective, false, false)
	case *packet.DisplayObjective:
		objective(p.Objective, false, false)
	case *packet.Team:
		around(&packet.Team{Name: p.Name, Members: p.Members}, &packet.Team{Name: p.Name, Action: packet.RemoveTeam},
			p.Action == packet.CreateTeam, p.Action == packet.RemoveTeam)
	}
	return before, after
}
