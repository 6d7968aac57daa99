package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

const (
	dragonBite   = 10
	crystalReach = 32
	crystalShock = 10 // to its head, when the crystal that heals it is destroyed
	flinchTicks  = 10
)

// dragon has no goals, and passes through blocks. Its yaw points backward.
type dragon struct {
	Mob
	dragonFlight
	head, body *entity.Entity
	tail       [3]*entity.Entity
	wings      [2]*entity.Entity

	crystal    *entity.Entity // that heals it, or nil
	exposed    bool           // a part is passing damage on
	flinch     int            // ticks in which it harms nothing
	deathTicks int
	bitten     []*entity.Entity
}

func makeDragon(l *entity.Level, kind *entity.Kind) entity.Actor {
	d := &dragon{}
	d.init(d, l, kind)
	d.NoClip = true
	d.Nature = entity.Nature{Gills: true, OwnDeath: true}
	d.aim.Y = 100
	d.head, d.body = l.AddPart(d, 3, 3), l.AddPart(d, 5, 3)
	for i := range d.tail {
		d.tail[i] = l.AddPart(d, 2, 2)
	}
	d.wings = [...]*entity.Entity{l.AddPart(d, 4, 2), l.AddPart(d, 4, 3)}
	return d
}

func (d *dragon) Update() {
	d.Endure()
	d.maybeSpeak()
	d.flinch = max(d.flinch-1, 0)
	if !d.Alive() {
		d.ascend()
		return
	}
	d.feelCrystal()
	if !d.NoAI() {
		d.fly()
	}
	d.placeParts()
	if d.NoAI() {
		return
	}
	if d.flinch == 0 {
		d.buffet()
		d.bite()
	}
	headHindered, bodyHindered := d.smash(d.head), d.smash(d.body)
	d.hindered = headHindered || bodyHindered
}

func (d *dragon) feelCrystal() {
	switch {
	case d.crystal == nil:
	case d.crystal.Removed:
		if d.Level.World.Column(d.crystal.Pos.Chunk()) != nil { // or it has only been unloaded
			d.SufferIn(d.head, entity.Damage{Cause: entity.StrayBlast, Amount: crystalShock})
		}
		d.crystal = nil
	case d.Age%10 == 0:
		d.Heal(1)
	}
	if !d.OneIn(10) {
		return
	}
	d.crystal = nil
	for e := range d.Level.Solids(d.Box.Grow(crystalReach, crystalReach, crystalReach)) {
		if e.Kind == object.CrystalKind && (d.crystal == nil || d.DistSq(e) < d.DistSq(d.crystal)) {
			d.crystal = e
		}
	}
}

// buffet flings the living away from its wings.
func (d *dragon) buffet() {
	for _, wing := range d.wings {
		for e := range d.Level.LivingIn(nil, wing.Box.Grow(4, 2, 4).Offset(geom.Vec{Y: -2})) {
			away := e.Pos.Sub(d.body.Pos)
			distanceSq := max(away.FlatLenSq(), 0.01)
			e.Push(geom.Vec{X: away.X / distanceSq * 4, Y: float64(float32(0.2)), Z: away.Z / distanceSq * 4})
		}
	}
}

func (d *dragon) bite() {
	d.bitten = d.gatherLiving(d.bitten, d.head.Box.Grow(1, 1, 1), ai.Present)
	for _, e := range d.bitten {
		d.Hit(e, dragonBite)
	}
}

// smash removes the blocks that a part touches, and reports whether any withstood it.
func (d *dragon) smash(part *entity.Entity) (hindered bool) {
	w := d.Level.World
	for cell := range part.Box.Cells() {
		id := w.Block(cell).ID()
		switch {
		case id == block.Air:
		case !d.Griefs(), id == block.Obsidian, id == block.EndStone, id == block.Bedrock, id == block.Barrier, id == block.CommandBlock:
			hindered = true
		default:
			w.SetBlock(cell, 0)
		}
	}
	return hindered
}

// SufferIn lets only players and explosions do harm, and all of it only to the head.
func (d *dragon) SufferIn(part *entity.Entity, damage entity.Damage) {
	if part != d.head {
		damage.Amount = damage.Amount/4 + 1
	}
	d.breakOff()
	if damage.By != nil && damage.By.Player != nil || damage.Cause.Blast() {
		d.exposed = true
		d.Hurt(damage)
		d.exposed = false
	}
}

// Refuses all but Thorns, and what comes through a part.
func (d *dragon) Refuses(damage entity.Damage) bool {
	return !d.exposed && damage.Cause != entity.Thorns
}

func (d *dragon) Cry() {
	d.flinch = flinchTicks
	d.Mob.Cry()
}

func (d *dragon) Load(saved nbt.Compound) error {
	err := d.Mob.Load(saved)
	d.deathTicks = 0
	if !d.Alive() {
		d.deathTicks = max(0, min(int(tag.Number[int16](saved, "DeathTime")), dragonDeathTicks-1))
	}
	d.placeParts()
	return err
}

// Save keeps how far its death has got, so that a restart neither repeats nor loses experience.
func (d *dragon) Save(c *nbt.Compound) {
	d.Mob.Save(c)
	c.Set("DeathTime", nbt.Short(d.deathTicks))
}
