package mob

import (
	"math"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/world"
)

const climbingIndex metadata.Index = 16

// spiderGifts are the endless effects that a pack may share on hard.
var spiderGifts = [...]item.EffectID{item.Speed, item.Speed, item.Strength, item.Regeneration, item.Invisibility}

// spider is also the cave spider.
type spider struct {
	Mob
	gift        item.EffectID // 0 for none
	awaitsRider bool          // in its first tick
}

func makeSpider(l *entity.Level, kind *entity.Kind) entity.Actor {
	s := &spider{}
	s.init(s, l, kind)
	s.PoisonImmune = true
	dark := func(*entity.Entity) bool { return s.Brightness() < 0.5 }
	s.Goals.Add(1, &ai.Float{})
	s.Goals.Add(3, &ai.Leap{Lift: float64(float32(0.4))})
	s.Goals.Add(4, &spiderMelee{ai.Melee{Speed: 1, Of: entity.PlayerKind, Dogged: true, ReachSq: 4}})
	s.Goals.Add(4, &spiderMelee{ai.Melee{Speed: 1, Of: IronGolemKind, Dogged: true, ReachSq: 4}})
	s.Goals.Add(5, &ai.Wander{Speed: 0.8})
	s.Goals.Add(6, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	s.Goals.Add(6, &ai.LookAround{})
	s.Targets.Add(1, &ai.Revenge{})
	s.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Only: dark, Sight: true})
	s.Targets.Add(3, &ai.Nearest{Of: IronGolemKind, Only: dark, Sight: true})
	return s
}

// spiderMelee loses interest in the light.
type spiderMelee struct{ ai.Melee }

func (g *spiderMelee) Continues(m *ai.Mob) bool {
	if m.OneIn(100) && m.Brightness() >= 0.5 {
		m.Target = nil
	}
	return g.Melee.Continues(m)
}

func (s *spider) Born(leader Species) {
	if s.Kind == CaveSpiderKind {
		return
	}
	s.Mob.Born(leader)
	s.awaitsRider = s.OneIn(100)
	first, follows := leader.(*spider)
	if follows {
		s.gift = first.gift
	} else if s.onHard() && s.Chance(0.1*s.Hardship()) {
		s.gift = spiderGifts[s.Level.Rand.IntN(len(spiderGifts))]
	}
	if s.gift != 0 {
		s.AddEffect(item.Effect{ID: s.gift, Ticks: math.MaxInt32})
	}
}

func (s *spider) Update() {
	if s.awaitsRider {
		s.awaitsRider = false
		s.takeRider()
	}
	s.Mob.Update()
	s.InWeb, s.Climbing = false, s.HitWall
	s.switchTo(climbingIndex, s.Climbing)
}

func (s *spider) takeRider() {
	rider := Spawn(s.Level, SkeletonKind, s.Pos)
	if rider != nil {
		rider.Base().Mount(&s.Entity)
	}
}

func (s *spider) Seat() geom.Vec { return s.Pos.Up(float64(s.Height) / 2) }

// venomTicks is how long a cave spider's bite poisons.
var venomTicks = map[world.Difficulty]int{world.Normal: 7 * 20, world.Hard: 15 * 20}

func (s *spider) Strike(target *entity.Entity) bool {
	hurt, ticks := s.Mob.Strike(target), venomTicks[s.Level.World.Difficulty]
	if hurt && s.Kind == CaveSpiderKind && ticks > 0 {
		target.Living.AddEffect(item.Effect{ID: item.Poison, Ticks: ticks})
	}
	return hurt
}

func (s *spider) DropLoot(looting int) {
	s.Mob.DropLoot(looting)
	if s.Chance(1 - 2/float32(3*(1+looting))) {
		s.Drop(Loot{Item: item.SpiderEye, Min: 1, Max: 1, Player: true}, 0)
	}
}
