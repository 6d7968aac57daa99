package entity

import (
	"mc47/internal/geom"
	"mc47/internal/item"
)

// TagMemory is about how many bytes the dropped items of a chunk hold in tags.
func (l *Level) TagMemory(pos geom.ChunkPos) (bytes int) {
	for _, e := range l.residents.squares[square{x: pos.X, z: pos.Z}] {
		bytes += e.ItemTag().Memory()
	}
	return bytes
}

// ItemTag is the tag of a dropped item, and nil for any other entity.
func (e *Entity) ItemTag() *item.Tag {
	dropped, isItem := e.Actor.(*Item)
	if !isItem {
		return nil
	}
	return dropped.stack.Tag
}
