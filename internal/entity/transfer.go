package entity

import (
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// CopyFor returns the player as it goes on in another level, to which it is not added yet.
// It is a new body, so that nothing in the old level can reach into the new one.
func (p *Player) CopyFor(l *Level) *Player {
	var saved nbt.Compound
	p.Save(&saved)
	p.Inventory.SaveLoose(&saved)
	saved.Set("Dimension", nbt.Int(l.World.Dimension.ID))
	saved.Delete(unplacedTag)
	return p.LoadFor(l, saved)
}

// LoadFor is CopyFor for the player as it was once saved.
func (p *Player) LoadFor(l *Level, saved nbt.Compound) *Player {
	next := l.LoadPlayer(p.ID, p.Name, p.UUID, p.Mode, saved, p.Client)
	next.Metadata.SetInt(metadata.SkinParts, p.Metadata.Int(metadata.SkinParts))
	next.protection = p.protection
	return next
}
