package mob

import (
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const catSkinIndex metadata.Index = 18

// The multipliers of speed at which an ocelot sneaks, walks and sprints.
const (
	catSneak  = 0.6
	catWalk   = 0.8
	catSprint = 1.33
)

type ocelot struct {
	pet
	tempt ai.Tempt
	sit   petSit
}

func makeOcelot(l *entity.Level, kind *entity.Kind) entity.Actor {
	o := &ocelot{tempt: ai.Tempt{Speed: catSneak, Item: item.Fish, Shy: true}}
	o.init(o, l, kind)
	o.FallsSoftly, o.sit = true, petSit{pet: &o.pet}
	o.Goals.Add(4, ai.When(o.wild, &ai.Avoid{Of: entity.PlayerKind, Range: 16, Far: catWalk, Near: catSprint}))
	o.Goals.Add(1, &ai.Float{})
	o.Goals.Add(2, &o.sit)
	o.Goals.Add(3, &o.tempt)
	o.Goals.Add(5, &followOwner{pet: &o.pet, start: 10, stop: 5})
	o.Goals.Add(6, &catPerch{ai.SeekBlock{Speed: catWalk, Range: 8, Wanted: o.likesToSitOn}, o})
	o.Goals.Add(7, &ai.Leap{Lift: 0.3})
	o.Goals.Add(8, &catStalk{cat: o})
	o.Goals.Add(9, &animalMate{own: &o.Animal, speed: catWalk})
	o.Goals.Add(10, &ai.Wander{Speed: catWalk})
	o.Goals.Add(11, &ai.Watch{Of: entity.PlayerKind, Range: 10})
	o.Targets.Add(1, ai.When(o.wild, &ai.Nearest{Of: ChickenKind}))
	return o
}

func (o *ocelot) MaySpawn() bool {
	cell := o.Pos.Block()
	ground := o.Level.World.Block(cell.Side(geom.Down))
	return !o.OneIn(3) && cell.Y >= o.population.SeaLevel() && (ground.Is(block.Grass) || ground.IsLeaves())
}

func (o *ocelot) Born(leader Species) {
	o.pet.Born(leader)
	if o.OneIn(7) {
		o.bear(o)
		o.bear(o)
	}
}

// Think shows its gait.
func (o *ocelot) Think() {
	sprints := o.Course.Wanted && o.Course.Speed == catSprint
	o.Metadata.SetFlag(metadata.Sneaking, o.Course.Wanted && o.Course.Speed == catSneak)
	if sprints != o.Sprinting {
		o.SetSprinting(sprints)
	}
}

func (o *ocelot) Speak() {
	switch {
	case o.wild(): // vanilla sends a sound without a name
		o.MakeSound("", o.Sounds.Volume, o.VoicePitch())
	case o.love > 0:
		o.Say("mob.cat.purr")
	case o.OneIn(4):
		o.Say("mob.cat.purreow")
	default:
		o.Say("mob.cat.meow")
	}
}

func (o *ocelot) Use(p *entity.Player) bool {
	if o.tame() || p.Held().ID != item.Fish || !o.Goals.Runs(&o.tempt) || !o.Near(&p.Entity, 3) {
		return o.pet.Use(p)
	}
	if o.tryTaming(p) {
		o.Metadata.SetInt(catSkinIndex, int32(o.Between(1, 3)))
	}
	return true
}

func (o *ocelot) inherit(bearer, partner Species) {
	o.pet.inherit(bearer, partner)
	if o.tame() {
		o.Metadata.SetInt(catSkinIndex, bearer.Base().Metadata.Int(catSkinIndex))
	}
}

func (o *ocelot) Load(saved nbt.Compound) error {
	o.Metadata.SetInt(catSkinIndex, int32(tag.Number[int8](saved, "CatType")))
	return o.pet.Load(saved)
}

func (o *ocelot) Save(c *nbt.Compound) {
	o.pet.Save(c)
	c.Set("CatType", nbt.Int(o.Metadata.Int(catSkinIndex)))
}

// CatSitsOn reports whether a cat sits on a block, which keeps a chest shut.
func CatSitsOn(l *entity.Level, pos geom.BlockPos) bool {
	above := geom.BoxAt(pos.Centre().Up(0.5), 1, 1)
	for e := range l.LivingIn(OcelotKind, above) {
		if e.Actor.(*ocelot).sitting() {
			return true
		}
	}
	return false
}

func (o *ocelot) likesToSitOn(pos geom.BlockPos) bool {
	const bedHeadBit = 8
	w := o.Level.World
	state, liked := w.Block(pos), false
	switch state.ID() {
	case block.Chest:
		chest, hasLid := w.BlockEntity(pos).(interface{ Viewed() bool })
		liked = hasLid && !chest.Viewed()
	case block.LitFurnace:
		liked = true
	case block.Bed:
		liked = !state.HasBit(bedHeadBit)
	}
	return liked && w.Block(pos.Side(geom.Up)) == 0
}

// catPerch sits a cat on a block that it likes.
type catPerch struct {
	ai.SeekBlock
	cat *ocelot
}

// Stop leaves it sitting if the goal that displaces this one is that of sitting.
func (g *catPerch) Stop(m *ai.Mob) { g.cat.setFlag(petSittingFlag, m.Goals.Runs(&g.cat.sit)) }

func (g *catPerch) Start(m *ai.Mob) bool {
	return g.cat.tame() && !g.cat.sitting() && g.SeekBlock.Start(m)
}

func (g *catPerch) Tick(m *ai.Mob) {
	g.SeekBlock.Tick(m)
	g.cat.setFlag(petSittingFlag, g.Arrived)
}

// catStalk creeps up on the target, and rushes it.
type catStalk struct {
	cat        *ocelot
	strikeWait int
}

func (*catStalk) Uses() ai.Uses              { return ai.Move | ai.Look }
func (*catStalk) Stop(m *ai.Mob)             { m.Navigator.Stop() }
func (*catStalk) Start(m *ai.Mob) bool       { return ai.Present(m.Target) }
func (g *catStalk) Continues(m *ai.Mob) bool { return g.Start(m) && m.Near(m.Target, 15) }

func (g *catStalk) Tick(m *ai.Mob) {
	prey, speed := m.Target, catSneak
	inReach := m.Near(prey, float64(2*m.Width))
	if inReach {
		speed = catWalk
	} else if m.Near(prey, 4) {
		speed = catSprint
	}
	m.Glare(prey)
	m.Navigator.Chase(prey, speed)
	g.strikeWait = max(g.strikeWait-1, 0)
	if inReach && g.strikeWait == 0 {
		g.strikeWait = 20
		g.cat.Hit(prey, 3)
	}
}
