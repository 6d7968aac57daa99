package mob

import (
	"cmp"
	"math"
	"time"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// bat flutters from cell to cell, and has no goals.
type bat struct {
	Mob
	aim geom.BlockPos
}

func makeBat(l *entity.Level, kind *entity.Kind) entity.Actor {
	b := &bat{}
	b.init(b, l, kind)
	b.Unpushable, b.FallsSoftly = true, true
	b.setRoosting(true)
	return b
}

func (b *bat) roosting() bool      { return b.Metadata.Int(animalFlagsIndex) != 0 }
func (b *bat) setRoosting(on bool) { b.Metadata.SetInt(animalFlagsIndex, int32(nbt.Bool(on))) }
func (b *bat) VoicePitch() float32 { return b.Mob.VoicePitch() * 0.95 }

func (b *bat) Speak() {
	if !b.roosting() || b.OneIn(4) {
		b.Mob.Speak()
	}
}

func (b *bat) MaySpawn() bool {
	cell, brightest := b.Pos.Block(), 3
	_, month, day := b.population.today.Date()
	halloween := month == time.October && day >= 20 || month == time.November && day <= 3
	if halloween {
		brightest = 6
	}
	return cell.Y < b.population.SeaLevel() && (halloween || b.OneIn(2)) && int(b.Level.World.Brightness(cell)) <= b.Between(0, brightest)
}

func (b *bat) Update() {
	b.Mob.Update()
	if !b.roosting() {
		b.Motion.Y *= float64(float32(0.6))
		return
	}
	b.Motion = geom.Vec{}
	b.Place(geom.Vec{X: b.Pos.X, Y: math.Floor(b.Pos.Y) + 1 - float64(b.Height), Z: b.Pos.Z})
}

func (b *bat) underCube() bool {
	return b.Level.World.Block(b.Pos.Block().Side(geom.Up)).Kind().NormalCube
}

func (b *bat) Think() {
	const takeOffEffect = 1015
	switch {
	case !b.roosting():
		b.flutter()
		b.setRoosting(b.OneIn(100) && b.underCube())
	case !b.underCube() || b.NearestPlayer(4) != nil:
		b.setRoosting(false)
		b.Level.WorldEffect(takeOffEffect, b.Pos.Block(), 0, nil)
	case b.OneIn(200):
		b.HeadYaw = float32(b.Between(0, 359))
	}
}

func (b *bat) flutter() {
	if b.aim.Y < 1 || b.Level.World.Block(b.aim) != 0 || b.OneIn(30) || b.aim.Corner().DistSq(b.Pos.Block().Corner()) < 2*2 {
		sideways := func() int { return b.Between(0, 6) + b.Between(-6, 0) }
		b.aim = b.Pos.Block().Add(sideways(), b.Between(-2, 3), sideways())
	}
	way := b.aim.Centre().Up(-0.4).Sub(b.Pos)
	toward := func(offset, speed float64) float64 { return float64(cmp.Compare(offset, 0)) * speed }
	wanted := geom.Vec{X: toward(way.X, 0.5), Y: toward(way.Y, 0.7), Z: toward(way.Z, 0.5)}
	b.Motion = b.Motion.Add(wanted.Sub(b.Motion).Scale(0.1))
	b.Yaw += geom.Wrap180(ai.YawOf(b.Motion) - b.Yaw)
}

func (b *bat) Steer() {
	b.Drive.Forward = 0.5
	if b.roosting() {
		b.Drive.Forward = 0
	}
}

func (b *bat) Suffer(d entity.Damage) bool {
	b.setRoosting(false)
	return b.Mob.Suffer(d)
}

func (b *bat) Load(saved nbt.Compound) error {
	b.setRoosting(nbt.Flag(saved, "BatFlags"))
	return b.Mob.Load(saved)
}

func (b *bat) Save(c *nbt.Compound) {
	b.Mob.Save(c)
	c.Set("BatFlags", nbt.Bool(b.roosting()))
}
