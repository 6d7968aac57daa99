package object

import (
	"slices"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// display is a painting, an item frame or an armour stand. It is shown as it
// was saved, and saved again unchanged. Only commands and vehicles move it.
type display struct {
	entity.Entity
	saved      nbt.Compound
	loadedAt   geom.Vec
	loadedLook geom.Look
}

func (d *display) Update()                    {}
func (d *display) Refuses(entity.Damage) bool { return true }

// keep ends the loading of a display.
func (d *display) keep(saved nbt.Compound) {
	d.Anchored, d.Motion = true, geom.Vec{}
	d.saved, d.loadedAt, d.loadedLook = saved, d.Pos, d.Look
}

func (d *display) Save(c *nbt.Compound) {
	*c = slices.Clone(d.saved)
	if d.Pos != d.loadedAt || d.Look != d.loadedLook {
		d.SavePlace(c)
	}
}
