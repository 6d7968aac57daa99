package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/object"
	"mc47/internal/entity/tag"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
	"mc47/internal/world"
)

const witherSkeletonIndex metadata.Index = 13

type skeleton struct {
	Mob
	ranged ai.Ranged
	melee  ai.Melee
	attack ai.Goal // the one of those two that is listed
}

func makeSkeleton(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &skeleton{melee: ai.Melee{Speed: 1.2, Of: entity.PlayerKind}}
	s.init(s, l, kind)
	s.SeatOffset = undeadSeatOffset
	s.ranged = ai.Ranged{Speed: 1, MinGap: 20, MaxGap: 60, Range: 15, Shoot: s.shoot}
	s.Goals.Add(1, &ai.Float{})
	s.Goals.Add(3, &fleeSun{})
	s.Goals.Add(3, &ai.Avoid{Of: WolfKind, Range: 6, Far: 1, Near: 1.2})
	s.Goals.Add(4, &ai.Wander{Speed: 1})
	s.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	s.Goals.Add(6, &ai.LookAround{})
	s.Targets.Add(1, &ai.Revenge{})
	s.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	s.Targets.Add(3, &ai.Nearest{Of: IronGolemKind, Sight: true})
	return s
}

func (s *skeleton) withered() bool { return s.switchedOn(witherSkeletonIndex) }

func (s *skeleton) wither() {
	s.switchTo(witherSkeletonIndex, true)
	s.SetSize(0.72, 2.535, 2.15475)
}

func (s *skeleton) Born(leader Species) {
	s.Mob.Born(leader)
	if s.Level.World.Dimension == world.Nether && !s.OneIn(5) {
		s.wither()
		*s.Held() = item.One(item.StoneSword)
		s.Attribute(entity.AttackKey).SetBase(4)
		s.PicksUpLoot = s.Chance(0.55 * s.Hardship())
		s.rollPumpkin()
		return
	}
	*s.Held() = item.One(item.Bow)
	s.RollGear()
}

func (s *skeleton) Update() {
	s.chooseAttack()
	s.Navigator.AvoidsSun = s.Level.World.IsDay()
	if s.withered() {
		s.Fire = min(s.Fire, 0)
	}
	s.Mob.Update()
	s.burnInSun()
}

// chooseAttack follows what it holds.
func (s *skeleton) chooseAttack() {
	var attack ai.Goal = &s.melee
	if s.Held().ID == item.Bow {
		attack = &s.ranged
	}
	if attack != s.attack {
		s.Goals.Remove(s.attack)
		s.Goals.Add(4, attack)
		s.attack = attack
	}
}

func (s *skeleton) shoot(target *entity.Entity, share float32) {
	l := s.Level
	difficulty := float64(l.World.Difficulty)
	damage := float64(2*share) + float64(0.25*l.Rand.NormFloat64()) + float64(0.11*difficulty)
	arrow := object.ShootAt(&s.Entity, target, damage, 14-float64(4*difficulty))
	if s.withered() {
		arrow.Ignite(100)
	}
	s.MakeSound("random.bow", 1, 1/(0.8+l.UpTo(0.4)))
}

func (s *skeleton) Strike(target *entity.Entity) bool {
	hurt := s.Mob.Strike(target)
	if hurt && s.withered() {
		target.Living.AddEffect(item.Effect{ID: item.Wither, Ticks: 200})
	}
	return hurt
}

func (s *skeleton) Refuses(d entity.Damage) bool {
	return s.Mob.Refuses(d) || s.withered() && d.Burning()
}

func (s *skeleton) Die(d entity.Damage) {
	s.Mob.Die(d)
	if s.withered() {
		s.loseHead(d, witherSkeletonHead)
	} else {
		s.loseHead(d, skeletonHead)
	}
}

func (s *skeleton) DropLoot(looting int) {
	if s.withered() {
		s.Drop(Loot{Item: item.Coal, Min: -1, Max: 1, Looting: Widen}, looting)
	} else {
		s.Drop(Loot{Item: item.Arrow, Max: 2, Looting: Widen}, looting)
	}
	s.Mob.DropLoot(looting)
}

func (s *skeleton) DropRare() {
	if s.withered() {
		s.dropHead(witherSkeletonHead)
	}
}

func (s *skeleton) Load(saved nbt.Compound) error {
	if tag.Number[int8](saved, "SkeletonType") == 1 {
		s.wither()
	}
	return s.Mob.Load(saved)
}

func (s *skeleton) Save(c *nbt.Compound) {
	s.Mob.Save(c)
	c.Set("SkeletonType", nbt.Bool(s.withered()))
}
