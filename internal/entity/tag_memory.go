package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// TagMemory is about how many bytes the entities of a chunk hold in tags.
func (l *Level) TagMemory(pos geom.ChunkPos) (bytes int) {
	for _, e := range l.residents.list(square{x: pos.X, z: pos.Z}) {
		bytes += e.ItemTag().Memory()
		contents := e.Contents()
		if contents != nil {
			bytes += contents.TagMemory()
		}
		horse, hasPack := e.Actor.(interface{ PackMemory() int })
		if hasPack {
			bytes += horse.PackMemory()
		}
		if e.Kind == StandKind { // its item can give it any tags
			bytes += nbt.Measure(e.stored).Memory()
		}
		if e.Living == nil {
			continue
		}
		for _, worn := range e.Living.gear {
			bytes += worn.Tag.Memory()
		}
	}
	return bytes
}

// ItemTag is the tag of an item that is dropped or in a frame, and nil for any other entity.
func (e *Entity) ItemTag() *item.Tag {
	if e.Kind == FrameKind {
		return e.Metadata.Item(metadata.FramedStack).Tag
	}
	dropped, isItem := e.Actor.(*Item)
	if !isItem {
		return nil
	}
	return dropped.stack.Tag
}
