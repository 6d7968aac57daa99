package entity

import (
	"cmp"
	"math"

	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	maxSavedSpeed = 10  // vanilla forgets a greater one
	maxNameLength = 256 // characters of a name that clients are shown
)

// loadBody reads the tags that all entities have, but for the position.
func (e *Entity) loadBody(saved nbt.Compound) {
	motion, _ := tag.Triple[float64](saved, "Motion")
	for i, v := range motion {
		if math.Abs(v) > maxSavedSpeed {
			motion[i] = 0
		}
	}
	look, _ := tag.Triple[float32](saved, "Rotation")
	e.Motion, e.Look = geom.Vec{X: motion[0], Y: motion[1], Z: motion[2]}, geom.Look{Yaw: look[0], Pitch: look[1]}.Mod360()
	e.FallDistance, e.OnGround = tag.Number[float32](saved, "FallDistance"), nbt.Flag(saved, "OnGround")
	e.Fire, e.invulnerable = int(tag.Number[int16](saved, "Fire")), nbt.Flag(saved, "Invulnerable")
	e.Metadata.SetInt(metadata.Air, int32(tag.Number[int16](saved, "Air")))
	e.CommandStats = LoadCommandStats(saved)
	e.loadPortalCooldown(saved)
}

// loadLabel reads the UUID, the name and the silence that any entity but a player may have.
func (e *Entity) loadLabel(saved nbt.Compound) {
	e.UUID = cmp.Or(tag.UUID(saved), e.UUID)
	name := []rune(tag.Text(saved, "CustomName"))
	e.Metadata.SetString(metadata.CustomName, string(name[:min(len(name), maxNameLength)]))
	e.Metadata.SetInt(metadata.NameVisible, int32(nbt.Bool(nbt.Flag(saved, "CustomNameVisible"))))
	e.Metadata.SetInt(metadata.Silent, int32(nbt.Bool(nbt.Flag(saved, "Silent"))))
}

// SavePlace writes the position and the look.
func (e *Entity) SavePlace(c *nbt.Compound) {
	c.Set("Pos", tag.Vec(e.Pos))
	c.Set("Rotation", nbt.ListOf(nbt.Float(e.Yaw), nbt.Float(e.Pitch)))
}

func (e *Entity) saveBody(c *nbt.Compound) {
	e.SavePlace(c)
	tag.SetUUID(c, e.UUID)
	c.Set("Motion", tag.Vec(e.Motion))
	c.Set("FallDistance", nbt.Float(e.FallDistance))
	c.Set("Fire", nbt.Short(min(e.Fire, math.MaxInt16)))
	c.Set("Air", nbt.Short(e.Metadata.Int(metadata.Air)))
	c.Set("OnGround", nbt.Bool(e.OnGround))
	e.CommandStats.Save(c)
	e.savePortalCooldown(c)
	e.saveDimension(c)
}

// saveDimension drops Bukkit's name for a world that the entity has left, since Bukkit trusts that before the dimension.
func (e *Entity) saveDimension(c *nbt.Compound) {
	dimension := e.Level.World.Dimension.ID
	if tag.Number[int](*c, "Dimension") != dimension {
		c.Delete("WorldUUIDMost")
		c.Delete("WorldUUIDLeast")
	}
	c.Set("Dimension", nbt.Int(dimension))
}
