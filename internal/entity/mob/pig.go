package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

const (
	pigSaddledFlag         = 1
	fullThrottle   float32 = 0.3
)

type pig struct {
	Animal
	steering pigSteered
}

func makePig(l *entity.Level, kind *entity.Kind) entity.Actor {
	p := &pig{}
	p.init(p, l, kind)
	p.Goals.Add(0, &ai.Float{})
	p.Goals.Add(1, &ai.Panic{Speed: 1.25})
	p.Goals.Add(2, &p.steering)
	p.Goals.Add(3, &animalMate{own: &p.Animal, speed: 1})
	p.Goals.Add(4, &ai.Tempt{Speed: 1.2, Item: item.CarrotOnAStick})
	p.Goals.Add(4, &ai.Tempt{Speed: 1.2, Item: item.Carrot})
	p.Goals.Add(5, &followParent{own: &p.Animal, speed: 1.1})
	p.Goals.Add(6, &ai.Wander{Speed: 1})
	p.Goals.Add(7, &ai.Watch{Of: entity.PlayerKind, Range: 6})
	p.Goals.Add(8, &ai.LookAround{})
	return p
}

func (p *pig) Use(player *entity.Player) bool {
	if p.Animal.Use(player) {
		return true
	}
	if p.hasFlag(pigSaddledFlag) {
		return player.Mount(&p.Entity)
	}
	return p.takeSaddle(player)
}

func (p *pig) takeSaddle(from *entity.Player) bool {
	if from.Held().ID != item.Saddle || p.Young || p.hasFlag(pigSaddledFlag) {
		return false
	}
	p.setFlag(pigSaddledFlag, true)
	p.Level.PlaySound(entity.Sound{Name: "mob.horse.leather", At: p.Pos, Volume: 0.5, Pitch: 1})
	useUp(from)
	return true
}

// Suffer saddles a pig that is hit with a saddle.
func (p *pig) Suffer(d entity.Damage) bool {
	hurt := p.Animal.Suffer(d)
	if hurt && p.Alive() && d.Cause == entity.Melee && d.By != nil && d.By.Player != nil {
		p.takeSaddle(d.By.Player)
	}
	return hurt
}

func (p *pig) DropLoot(looting int) {
	p.Animal.DropLoot(looting)
	if p.hasFlag(pigSaddledFlag) {
		p.Level.Spill(p.Pos, item.One(item.Saddle))
	}
}

func (p *pig) Load(saved nbt.Compound) error {
	p.setFlag(pigSaddledFlag, nbt.Flag(saved, "Saddle"))
	return p.Animal.Load(saved)
}

func (p *pig) Save(c *nbt.Compound) {
	p.Animal.Save(c)
	c.Set("Saddle", nbt.Bool(p.hasFlag(pigSaddledFlag)))
}

// playerOn is nil unless the rider is a player.
func playerOn(e *entity.Entity) *entity.Player {
	if e.Rider == nil {
		return nil
	}
	return e.Rider.Player
}

// BoostPig is the use of a carrot on a stick.
func BoostPig(rider *entity.Player) {
	const cost = 7
	if rider.Vehicle == nil {
		return
	}
	p, isPig := rider.Vehicle.Actor.(*pig)
	stick := rider.Held()
	if !isPig || p.steering.boostLeft > 0 || p.steering.throttle <= 0.3*fullThrottle || stick.Kind().Durability-int(stick.Damage) < cost {
		return
	}
	p.steering.boostTicks = p.Between(140, 980)
	p.steering.boostLeft = p.steering.boostTicks
	wearCarrotStick(rider, cost)
}

// wearCarrotStick leaves a fishing rod when the carrot is gone.
func wearCarrotStick(rider *entity.Player, amount int) {
	stick := *rider.Held()
	if stick.ID != item.CarrotOnAStick {
		return
	}
	rider.WearHeld(amount)
	if rider.Held().Empty() {
		*rider.Held() = item.Stack{ID: item.FishingRod, Count: 1, Tag: stick.Tag}
	}
}

// pigSteered follows the carrot that the rider holds out.
type pigSteered struct {
	throttle              float32
	boostLeft, boostTicks int
}

func (*pigSteered) Uses() ai.Uses          { return ai.Move | ai.Look | ai.Jump }
func (g *pigSteered) Stop(*ai.Mob)         { *g = pigSteered{} }
func (g *pigSteered) Start(m *ai.Mob) bool { return g.Continues(m) }

func (g *pigSteered) Continues(m *ai.Mob) bool {
	rider := playerOn(&m.Entity)
	return rider != nil && (g.boostLeft > 0 || rider.Held().ID == item.CarrotOnAStick)
}

func (g *pigSteered) Tick(m *ai.Mob) {
	rider := m.Rider.Player
	m.Yaw = geom.Wrap180(m.Yaw + max(-5, min(geom.Wrap180(rider.Yaw-m.Yaw)/2, 5)))
	g.throttle += float32((fullThrottle - g.throttle) * 0.01)
	drive := m.Drive
	drive.Forward = g.throttle
	if g.boostLeft > 0 {
		g.boostLeft--
		elapsed := 1 - float32(g.boostLeft)/float32(g.boostTicks)
		drive.Forward *= 1 + float32(1.15*geom.Sin(math.Pi*elapsed))
	}
	if g.throttle >= fullThrottle/2 && m.Chance(0.006) {
		wearCarrotStick(rider, 1)
	}
	m.Carry(drive)
	if m.HitWall && roomAboveAhead(m) {
		m.PressJump()
	}
}

func roomAboveAhead(m *ai.Mob) bool {
	yaw := geom.RadiansMulDiv(m.Yaw)
	ahead := geom.Vec{X: float64(-geom.Sin(yaw) / 2), Y: 1.01, Z: float64(geom.Cos(yaw) / 2)}
	return m.Level.Space.ClearOfBlocks(&m.Body, m.Box.Offset(ahead))
}
