package watch

import (
	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

const (
	animateWake    = 2
	statusGuardian = 21
	lastEffect     = 23
)

func (w *Watcher) followSpawns(p packet.Packet) {
	entities := w.game.entities
	switch p := p.(type) {
	case *packet.SpawnPlayer:
		if !w.listed[p.UUID] {
			w.find(UnlistedPlayer, Throws, "%v is not in the tab list", p.UUID)
			return
		}
		entities[p.Entity] = playerKind
		w.checkMetadata(p.Entity, p.Metadata)
	case *packet.SpawnMob:
		mob := mobKind(p.Type)
		if mob == nil {
			w.find(UnknownMob, Throws, "type %d", p.Type)
			return
		}
		entities[p.Entity] = mob
		w.checkMetadata(p.Entity, p.Metadata)
	case *packet.SpawnObject:
		object := objectKind(p.Type, p.Data)
		unownedHook := object == hookKind && entities[packet.EntityID(p.Data)] != playerKind
		if object != nil && !unownedHook {
			entities[p.Entity] = object
		}
	case *packet.SpawnOrb:
		entities[p.Entity] = orbKind
	case *packet.SpawnPainting:
		entities[p.Entity] = paintingKind
	case *packet.Destroy:
		for _, id := range p.Entities {
			delete(entities, id)
		}
		entities[w.game.self] = playerKind // a client never forgets its own
	}
}

func (w *Watcher) checkEntity(p packet.Packet) {
	switch p := p.(type) {
	case *packet.UseBed:
		if w.game.entities[p.Entity] == nil {
			w.find(WrongEntity, Throws, "there is no entity %d", p.Entity)
		}
		w.requireKind(p.Entity, playerKind)
	case *packet.Animation:
		switch p.Animation {
		case packet.AnimateSwing:
			w.requireLiving(p.Entity)
		case animateWake:
			w.requireKind(p.Entity, playerKind)
		}
	case *packet.Collect:
		w.requireLiving(p.Collector)
	case *packet.EntityStatus:
		if p.Status == statusGuardian {
			w.requireKind(p.Entity, guardianKind)
		}
	case *packet.Equipment:
		w.checkEquipment(p)
	case *packet.Attributes:
		w.requireLiving(p.Entity)
		w.checkAttributes(p)
	case *packet.Metadata:
		w.checkMetadata(p.Entity, p.Metadata)
	case *packet.AddEffect:
		unknown := p.Effect < 1 || p.Effect > lastEffect
		if unknown && p.Duration > 0 && w.isLiving(p.Entity) {
			w.find(UnknownEffect, Crashes, "effect %d", p.Effect)
		}
	}
}

func (w *Watcher) isLiving(id packet.EntityID) bool {
	k := w.game.entities[id]
	return k != nil && lives(k)
}

// requireKind passes an unknown entity, whose packets are ignored.
func (w *Watcher) requireKind(id packet.EntityID, due *entity.Kind) {
	k := w.game.entities[id]
	if k != nil && k != due {
		w.find(WrongEntity, Throws, "entity %d is of the kind %s, not %s", id, k.Name, due.Name)
	}
}

func (w *Watcher) requireLiving(id packet.EntityID) {
	k := w.game.entities[id]
	if k != nil && !lives(k) {
		w.find(WrongEntity, Throws, "entity %d is of the kind %s, which does not live", id, k.Name)
	}
}

func (w *Watcher) checkEquipment(p *packet.Equipment) {
	last := int16(4)
	if p.Entity == w.game.self {
		last = 3 // its own are only the armour
	}
	if w.isLiving(p.Entity) && (p.Slot < 0 || p.Slot > last) {
		w.find(EquipmentSlot, Throws, "slot %d, where entity %d has 0 to %d", p.Slot, p.Entity, last)
	}
}

func (w *Watcher) checkAttributes(p *packet.Attributes) {
	if !w.isLiving(p.Entity) {
		return
	}
	k := w.game.entities[p.Entity]
	for _, attribute := range p.Attributes {
		_, has := k.Attributes[attribute.Key]
		if !has {
			w.find(UnknownAttribute, Throws, "the kind %s has no %q", k.Name, attribute.Key)
		}
		applied := map[uuid.UUID]bool{}
		for _, modifier := range attribute.Modifiers {
			if applied[modifier.UUID] {
				w.find(RepeatedModifier, Throws, "%v comes twice in %q", modifier.UUID, attribute.Key)
			}
			applied[modifier.UUID] = true
		}
	}
}

func (w *Watcher) checkMetadata(id packet.EntityID, entries []metadata.Entry) {
	k := w.game.entities[id]
	if k == nil {
		return
	}
	for _, entry := range entries {
		for _, defined := range k.Metadata {
			index, due := metadata.Index(defined[0]), metadata.Type(defined[1])
			if entry.Index == index && entry.Type != due {
				w.find(MetadataType, Crashes, "index %d has type %v, where the kind %s has %v", index, entry.Type, k.Name, due)
			}
		}
	}
}
