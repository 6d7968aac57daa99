package tracker

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// addSpawn adds the packets that introduce an entity. They carry its present
// position, not the baseline, and no head yaw; a late viewer is off by that much
// until the next S18 and S19, as on vanilla.
func (t *Tracker) addSpawn(out *conn.Batch, en *entry) {
	out.Add(t.spawnPacket(en, t.spawnPos(en)))
	t.spare.described = packet.Metadata{Entity: en.id(), Metadata: en.Metadata.All()}
	out.Add(&t.spare.described)
	if len(en.Attributes) > 0 {
		all := t.noAttributes(en)
		for _, a := range en.Attributes {
			addAttribute(all, a)
		}
		out.Add(all)
	}
	if en.Kind.Tracker.Velocity && en.Kind.SpawnPacket != entity.SpawnMob { // S0F has the motion in it
		out.Add(t.velocity(en))
	}
	if en.Vehicle != nil {
		t.spare.attach = AttachPacket(en.Entity)
		out.Add(&t.spare.attach)
	}
	if en.LedBy != nil {
		out.Add(LeashPacket(en.Entity))
	}
	addEquipment(out, en)
	addCondition(out, en)
	if t.Mend && en.Player != nil {
		out.Add(t.headLook(en))
	}
}

// spawnPos, when mending, puts a player where its other viewers have it. An
// object's baseline may be a second old, so its next move is made absolute instead.
func (t *Tracker) spawnPos(en *entry) packet.Fixed {
	pos := packet.FixedOf(en.Pos)
	if t.Mend && en.Player != nil {
		return en.pos
	} else if t.Mend && pos != en.pos {
		en.passes = maxPasses
	}
	return pos
}

func addEquipment(out *conn.Batch, en *entry) {
	wearer, ok := en.Actor.(entity.Wearer)
	if !ok {
		return
	}
	for slot, stack := range wearer.Equipment() {
		if !stack.Empty() {
			out.Add(&packet.Equipment{Entity: en.id(), Slot: int16(slot), Item: stack})
		}
	}
}

// addCondition adds the bed that the entity lies in, and its effects.
func addCondition(out *conn.Batch, en *entry) {
	if en.Player != nil && en.Player.Asleep() {
		out.Add(&packet.UseBed{Entity: en.id(), Pos: en.Player.Bed()})
	}
	if en.Living != nil {
		for _, e := range en.Living.Effects() {
			out.Add(EffectPacket(en.ID, e))
		}
	}
}

// AttachPacket tells what an entity rides, which may be nothing.
func AttachPacket(rider *entity.Entity) packet.Attach {
	attach := packet.Attach{Entity: packet.EntityID(rider.ID), Vehicle: -1}
	if rider.Vehicle != nil {
		attach.Vehicle = packet.EntityID(rider.Vehicle.ID)
	}
	return attach
}

// TeleportPacket tells where an entity is, whatever its viewers have been told.
func TeleportPacket(e *entity.Entity) *packet.EntityTeleport {
	return &packet.EntityTeleport{
		Entity: packet.EntityID(e.ID), Fixed: packet.FixedOf(e.Pos), OnGround: e.OnGround,
		Angles: packet.Angles{Yaw: int8(angle(e.Yaw)), Pitch: int8(angle(e.Pitch))},
	}
}

// LeashPacket tells who holds a mob's lead, which may be nobody.
func LeashPacket(led *entity.Entity) *packet.Attach {
	attach := &packet.Attach{Entity: packet.EntityID(led.ID), Vehicle: -1, Leash: true}
	if led.LedBy != nil {
		attach.Vehicle = packet.EntityID(led.LedBy.ID)
	}
	return attach
}

// EffectPacket tells of an effect on a living entity. Clients show the longest duration as endless.
func EffectPacket(on entity.ID, e item.Effect) *packet.AddEffect {
	return &packet.AddEffect{
		Entity: packet.EntityID(on), Effect: int8(e.ID), Amplifier: int8(e.Amplifier),
		Duration: int32(min(e.Ticks, math.MaxInt16)), Particles: !e.Hidden,
	}
}

func (t *Tracker) spawnPacket(en *entry, pos packet.Fixed) packet.Packet {
	switch en.Kind.SpawnPacket {
	case entity.SpawnPlayer:
		t.spare.player = spawnPlayer(en, pos)
		return &t.spare.player
	case entity.SpawnMob:
		t.spare.mob = spawnMob(en, pos)
		return &t.spare.mob
	case entity.SpawnOrb:
		return &packet.SpawnOrb{Entity: en.id(), Fixed: pos, Count: int16(en.SpawnData)}
	case entity.SpawnPainting:
		return &packet.SpawnPainting{Entity: en.id(), Title: en.Hanging.Motive, Pos: en.Hanging.Cell, Direction: en.Hanging.Facing}
	}
	if en.Hanging != nil {
		pos = packet.FixedOf(en.Hanging.Cell.Corner())
	}
	speed := en.Motion
	fireball, thrusts := en.Actor.(interface{ Thrust() geom.Vec })
	if thrusts {
		speed = fireball.Thrust()
	}
	return &packet.SpawnObject{
		Entity: en.id(), Type: en.Kind.NetworkType, Fixed: pos,
		Pitch: int8(angle(en.Pitch)), Yaw: int8(angle(en.Yaw)),
		Data: en.SpawnData, Speed: packet.SpeedOf(speed),
	}
}

// truncated is an angle of S0C or S0F, which alone round toward zero.
func truncated(degrees float32) int8 { return int8(geom.Trunc(float64(degrees * 256 / 360))) }

func spawnMob(en *entry, pos packet.Fixed) packet.SpawnMob {
	return packet.SpawnMob{
		Entity: en.id(), Type: en.Kind.NetworkType, Fixed: pos,
		Angles:  packet.Angles{Yaw: truncated(en.Yaw), Pitch: truncated(en.Pitch)},
		HeadYaw: truncated(en.HeadYaw), Speed: packet.SpeedOf(en.Motion),
		Metadata: en.Metadata.All(),
	}
}

func spawnPlayer(en *entry, pos packet.Fixed) packet.SpawnPlayer {
	return packet.SpawnPlayer{
		Entity: en.id(), UUID: en.Player.UUID, Fixed: pos,
		Angles:   packet.Angles{Yaw: truncated(en.Yaw), Pitch: truncated(en.Pitch)},
		Held:     int16(en.Player.Inventory.Held().ID),
		Metadata: en.Metadata.All(),
	}
}
