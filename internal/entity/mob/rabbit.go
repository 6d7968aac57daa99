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

const rabbitCoatIndex metadata.Index = 18

const killerCoat = 99

// rabbitHop is an upward speed, and a multiplier of the speed attribute.
type rabbitHop struct{ lift, speed float64 }

var (
	shortHop     = rabbitHop{0.2, 1.2}
	longHop      = rabbitHop{0.4, 2.625}
	killerPounce = rabbitHop{0.7, 3}
)

type rabbit struct {
	Animal
	hop         rabbitHop // zero while it stands
	landing     bool      // it has been in the air
	carrotTicks int       // until it is hungry again
}

func makeRabbit(l *entity.Level, kind *entity.Kind) entity.Actor {
	r := &rabbit{}
	r.init(r, l, kind)
	r.Navigator.Slack = 2.5
	r.Goals.Add(1, &ai.Float{})
	r.Goals.Add(1, &rabbitPanic{ai.Panic{Speed: 1.33}})
	r.Goals.Add(2, &ai.Tempt{Speed: 1, Item: item.Carrot})
	r.Goals.Add(2, &ai.Tempt{Speed: 1, Item: item.GoldenCarrot})
	r.Goals.Add(2, &ai.Tempt{Speed: 1, Item: item.OfBlock(block.YellowFlower)})
	r.Goals.Add(3, &animalMate{own: &r.Animal, speed: 0.8})
	r.Goals.Add(5, &raidCarrots{ai.SeekBlock{Speed: 0.7, Range: 16, Wanted: r.growsRipeCarrots}, r})
	r.Goals.Add(5, &ai.Wander{Speed: 0.6})
	r.Goals.Add(11, &ai.Watch{Of: entity.PlayerKind, Range: 10})
	r.Goals.Add(4, ai.When(r.harmless, &ai.Avoid{Of: WolfKind, Range: 16, Far: 1.33, Near: 1.33}))
	r.Goals.Add(4, ai.When(r.killer, &ai.Melee{Speed: 1.4, Dogged: true, ReachSq: 4}))
	r.Targets.Add(1, ai.When(r.killer, &ai.Revenge{}))
	r.Targets.Add(2, ai.When(r.killer, &ai.Nearest{Of: entity.PlayerKind, Sight: true}))
	r.Targets.Add(2, ai.When(r.killer, &ai.Nearest{Of: WolfKind, Sight: true}))
	return r
}

func (r *rabbit) coat() int32    { return r.Metadata.Int(rabbitCoatIndex) }
func (r *rabbit) killer() bool   { return r.coat() == killerCoat }
func (r *rabbit) harmless() bool { return !r.killer() }

func (r *rabbit) setCoat(coat int32) {
	r.Metadata.SetInt(rabbitCoatIndex, int32(int8(coat)))
	r.OwnArmour = 0
	if r.killer() {
		r.OwnArmour = 8
	}
	if r.killer() && r.CustomName() == "" {
		r.Rename("The Killer Bunny")
	}
}

func (r *rabbit) Born(leader Species) {
	r.Animal.Born(leader)
	first, inPack := leader.(*rabbit)
	if !inPack {
		r.setCoat(int32(r.Between(0, 5)))
		return
	}
	r.setCoat(first.coat())
	r.SetGrowth(newborn)
}

func (r *rabbit) inherit(bearer, partner Species) {
	if r.OneIn(2) {
		bearer = partner
	}
	r.setCoat(bearer.(*rabbit).coat())
}

// Think starts a hop wherever another mob would walk.
func (r *rabbit) Think() {
	if r.carrotTicks > 0 {
		r.carrotTicks = max(r.carrotTicks-r.Between(0, 2), 0)
	}
	pauses := r.landing
	r.landing = !r.OnGround
	if !r.OnGround {
		return
	}
	r.hop = rabbitHop{}
	switch {
	case pauses:
	case r.killer() && r.Target != nil && r.Near(r.Target, 4):
		r.HeadFor(r.Target.Pos, 0)
		r.startHop(killerPounce)
	case r.Course.Wanted && r.Course.Speed > 0.8:
		r.startHop(longHop)
	case r.Course.Wanted:
		r.startHop(shortHop)
	}
	r.Course.Speed, r.Navigator.Speed = r.hop.speed, r.hop.speed
}

func (r *rabbit) startHop(hop rabbitHop) {
	r.hop, r.Yaw = hop, ai.YawOf(r.Course.To.Sub(r.Pos))
	r.PressJump()
	r.MakeSound("mob.rabbit.hop", 1, (1+r.Level.Spread(0.2))*0.8)
}

func (r *rabbit) TakeOff() {
	const stepUp = 0.5
	r.Motion.Y, r.Airborne = r.hop.lift, true
	if r.Course.To.Y > r.Pos.Y {
		r.Motion.Y = max(r.Motion.Y, stepUp)
	}
	r.Show(statusRabbitHop)
}

func (r *rabbit) Strike(target *entity.Entity) bool {
	r.MakeSound("mob.attack", 1, 1+r.Level.Spread(0.2))
	return r.Hit(target, 8)
}

func (r *rabbit) Load(saved nbt.Compound) error {
	r.setCoat(tag.Number[int32](saved, "RabbitType"))
	r.carrotTicks = int(tag.Number[int32](saved, "MoreCarrotTicks"))
	return r.Animal.Load(saved)
}

func (r *rabbit) Save(c *nbt.Compound) {
	r.Animal.Save(c)
	c.Set("RabbitType", nbt.Int(r.coat()))
	c.Set("MoreCarrotTicks", nbt.Int(r.carrotTicks))
}

// rabbitPanic renews its speed, which standing would zero, and so keeps hopping long.
type rabbitPanic struct{ ai.Panic }

func (g *rabbitPanic) Tick(m *ai.Mob) { m.Navigator.Speed = g.Speed }

func (r *rabbit) growsRipeCarrots(soil geom.BlockPos) bool {
	w := r.Level.World
	return w.Block(soil).Is(block.Farmland) && w.Block(soil.Side(geom.Up)) == block.Carrots.With(7)
}

// raidCarrots eats a ripe crop.
type raidCarrots struct {
	ai.SeekBlock
	rabbit *rabbit
}

func (g *raidCarrots) Start(m *ai.Mob) bool {
	return g.rabbit.carrotTicks <= 0 && g.rabbit.Griefs() && g.SeekBlock.Start(m)
}

func (g *raidCarrots) Tick(m *ai.Mob) {
	g.SeekBlock.Tick(m)
	crop := g.Cell.Side(geom.Up)
	m.LookAt(crop.Centre())
	if !g.Arrived || !g.rabbit.Griefs() {
		return
	}
	g.rabbit.showEaten(crop)
	m.Level.World.SetBlock(crop, 0)
	g.rabbit.carrotTicks, g.Wait = 100, 10
}
