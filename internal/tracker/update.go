package tracker

import (
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	smallestChange   = 4   // in 1/32 blocks or 1/256 turns
	refreshTicks     = 60  // between moves that are sent however small
	maxPasses        = 400 // between absolute positions
	smallestVelocity = 0.02
)

// spare holds the packets of a steady tick, so that sending them allocates nothing.
type spare struct {
	move       packet.EntityMove
	teleport   packet.EntityTeleport
	attach     packet.Attach
	head       packet.HeadLook
	velocity   packet.Velocity
	metadata   packet.Metadata
	attributes packet.Attributes
	destroy    packet.Destroy
	player     packet.SpawnPlayer
	mob        packet.SpawnMob
	described  packet.Metadata // lent an entity's own entries, so never appended to
}

// update is one tick of one entity: vanilla's updatePlayerList.
func (t *Tracker) update(en *entry) {
	if en.Vehicle != en.vehicle || en.Vehicle != nil && en.ticks%refreshTicks == 0 {
		en.vehicle = en.Vehicle
		t.spare.attach = AttachPacket(en.Entity)
		t.spans.Add(&t.spare.attach)
	}
	period := en.Kind.Tracker.MetadataPeriod
	if period != 0 && en.ticks%period == 0 {
		t.addMetadataChanges(en)
	}
	if en.ticks%en.Kind.Tracker.Interval == 0 || en.Airborne || en.Metadata.Changed() {
		t.pass(en)
	}
	en.ticks++
	if en.VelocityChanged {
		en.VelocityChanged = false
		t.addForAll(en, t.velocity(en))
	}
}

func (t *Tracker) pass(en *entry) {
	en.Airborne = false
	if en.Vehicle == nil {
		en.passes++
		t.addVelocityChange(en)
		t.addMovement(en)
	} else {
		t.addRidersLook(en)
	}
	en.rode = en.Vehicle != nil
	t.addMetadataChanges(en)
	t.addAttributeChanges(en)
	head := angle(en.HeadYaw)
	if differs(head, en.headYaw) {
		en.headYaw = head
		t.spans.Add(t.headLook(en))
	}
}

func (t *Tracker) addMetadataChanges(en *entry) {
	if en.Metadata.Changed() {
		m := &t.spare.metadata
		m.Entity, m.Metadata = en.id(), en.Metadata.TakeChanges(m.Metadata[:0])
		t.addForAll(en, m)
	}
}

func (t *Tracker) headLook(en *entry) *packet.HeadLook {
	t.spare.head = packet.HeadLook{Entity: en.id(), HeadYaw: int8(en.headYaw)}
	return &t.spare.head
}

// addForAll adds a packet that the entity's own player gets too.
func (t *Tracker) addForAll(en *entry, p packet.Packet) {
	if en.self == nil && en.viewers.None() { // an item's tag is costly to encode
		return
	}
	t.spans.Append(t.own.Only(p))
	en.sendSelf(&t.own)
}

func differs(a, b int) bool { return max(a-b, b-a) >= smallestChange }

// addMovement picks the packet that brings viewers from the baseline to the present.
func (t *Tracker) addMovement(en *entry) {
	pos, yaw, pitch := packet.FixedOf(en.Pos), angle(en.Yaw), angle(en.Pitch)
	dx, dy, dz := int(pos.X)-int(en.pos.X), int(pos.Y)-int(en.pos.Y), int(pos.Z)-int(en.pos.Z)
	moved := differs(dx, 0) || differs(dy, 0) || differs(dz, 0) || en.ticks%refreshTicks == 0
	turned := differs(yaw, en.yaw) || differs(pitch, en.pitch)
	angles := packet.Angles{Yaw: int8(yaw), Pitch: int8(pitch)}
	tooFar := min(dx, dy, dz) < math.MinInt8 || max(dx, dy, dz) > math.MaxInt8

	var absolute, relative bool
	always := en.Kind.Tracker.EveryPass
	switch {
	case en.ticks == 0 && !always && (!t.Mend || pos == en.pos && !turned):
	case tooFar || en.passes > maxPasses || en.rode || en.OnGround != en.onGround:
		en.passes, en.onGround, absolute = 0, en.OnGround, true
		t.spare.teleport = packet.EntityTeleport{Entity: en.id(), Fixed: pos, Angles: angles, OnGround: en.OnGround}
		t.spans.Add(&t.spare.teleport)
	case moved || turned || always:
		t.spare.move = packet.EntityMove{
			Entity: en.id(), OnGround: en.OnGround,
			HasPos: moved || always, DX: int8(dx), DY: int8(dy), DZ: int8(dz),
			HasLook: turned || always, Angles: angles,
		}
		t.spans.Add(&t.spare.move)
		relative = true
	}

	// The baseline follows moved and turned, not what was sent. So a small step
	// inside an S18 is sent once more, and the first pass's step never is.
	exact := t.Mend && (absolute || always)
	if moved || exact {
		en.pos = pos
		t.spots[en.index].follow(pos)
	}
	if turned || exact {
		en.yaw, en.pitch = yaw, pitch
	}
	if t.Moved != nil && (absolute || relative) {
		t.Moved(en.Entity, en.pos, absolute)
	}
}

// addRidersLook sends no position, since clients put a rider on its seat. The baseline follows in silence.
func (t *Tracker) addRidersLook(en *entry) {
	yaw, pitch := angle(en.Yaw), angle(en.Pitch)
	if differs(yaw, en.yaw) || differs(pitch, en.pitch) {
		en.yaw, en.pitch = yaw, pitch
		t.spare.move = packet.EntityMove{
			Entity: en.id(), OnGround: en.OnGround, HasLook: true, Angles: packet.Angles{Yaw: int8(yaw), Pitch: int8(pitch)},
		}
		t.spans.Add(&t.spare.move)
	}
	en.pos = packet.FixedOf(en.Pos)
	t.spots[en.index].follow(en.pos)
}

func (t *Tracker) addVelocityChange(en *entry) {
	if !en.Kind.Tracker.Velocity {
		return
	}
	change := en.Motion.DistSq(en.motion)
	if change > smallestVelocity*smallestVelocity || change > 0 && en.Motion == (geom.Vec{}) {
		en.motion = en.Motion
		t.spans.Add(t.velocity(en))
	}
}

func (t *Tracker) velocity(en *entry) *packet.Velocity {
	t.spare.velocity = packet.Velocity{Entity: en.id(), Speed: packet.SpeedOf(en.Motion)}
	return &t.spare.velocity
}

func (t *Tracker) addAttributeChanges(en *entry) {
	if !en.AttributeChanged {
		return
	}
	en.AttributeChanged = false
	p := t.noAttributes(en)
	for _, a := range en.Attributes {
		if a.Changed {
			a.Changed = false
			addAttribute(p, a)
		}
	}
	if len(p.Attributes) > 0 {
		t.addForAll(en, p)
	}
}

func (t *Tracker) noAttributes(en *entry) *packet.Attributes {
	p := &t.spare.attributes
	p.Entity, p.Attributes = en.id(), p.Attributes[:0]
	return p
}

// addAttribute takes over the list of modifiers that an earlier packet left in its place.
func addAttribute(p *packet.Attributes, a *entity.Attribute) {
	last := len(p.Attributes)
	p.Attributes = slices.Grow(p.Attributes, 1)[:last+1]
	added := &p.Attributes[last]
	added.Key, added.Base, added.Modifiers = a.Key, a.Base, added.Modifiers[:0]
	for _, m := range a.Modifiers {
		added.Modifiers = append(added.Modifiers, packet.Modifier(m))
	}
}
