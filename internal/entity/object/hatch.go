package object

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

// hatch gives one egg in 8 a chick, and of those one in 32 four.
func (t *thrown) hatch() {
	const newborn = -24000
	if t.Level.Rand.IntN(8) != 0 {
		return
	}
	chicks := 1
	if t.Level.Rand.IntN(32) == 0 {
		chicks = 4
	}
	for range chicks {
		t.release("Chicken", t.Pos, t.Yaw, "Age", nbt.Int(newborn))
	}
}

// leaveEndermite may put one where a pearl's thrower stood.
func (t *thrown) leaveEndermite(p *entity.Player) {
	if t.Level.World.Rules.On(world.DoMobSpawning) && t.Level.Rand.IntN(20) == 0 {
		t.release("Endermite", p.Pos, p.Yaw, "PlayerSpawned", nbt.Bool(true))
	}
}

func (t *thrown) release(species string, at geom.Vec, yaw float32, name string, value nbt.Tag) {
	tags := nbt.Compound{{Name: name, Tag: value}, {Name: "Rotation", Tag: nbt.ListOf(nbt.Float(yaw), 0)}}
	_ = t.Level.Summon(species, at, tags) // a full chunk gets none
}
