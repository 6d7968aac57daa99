package mob

import (
	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/entity/tag"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const professionIndex metadata.Index = 16

// What a villager shows.
const (
	statusCourting entity.Status = 12
	statusAnger    entity.Status = 13
	statusJoy      entity.Status = 14
)

type villager struct {
	Ageable
	shop
	larder
	resident

	willing  bool // to have a child
	courting bool
	playing  bool
	wasYoung bool // when it was made or loaded
	cured    bool // and has not joined a village since
}

func makeVillager(l *entity.Level, kind *entity.Kind) entity.Actor {
	v := &villager{}
	v.init(v, l, kind)
	v.PicksUpLoot = true
	v.Goals.Add(0, &ai.Float{})
	for _, feared := range [...]*entity.Kind{ZombieKind, PigmanKind} { // by kind, or a crowd would search itself
		v.Goals.Add(1, &ai.Avoid{Of: feared, Range: 8, Far: 0.6, Near: 0.6})
	}
	v.Goals.Add(1, &serveCustomer{v: v})
	v.Goals.Add(1, &watchCustomer{v: v})
	v.Goals.Add(2, &goIndoors{})
	v.Goals.Add(3, &stayIndoors{})
	v.Goals.Add(4, &openDoor{})
	v.Goals.Add(5, &ai.GoHome{Speed: 0.6})
	v.Goals.Add(6, &court{v: v})
	v.Goals.Add(7, &takePoppy{v: v})
	v.Goals.Add(9, &greet{ai.Watch{Of: entity.PlayerKind, Range: 3, Chance: 1}})
	v.Goals.Add(9, &shareFood{v: v, greet: greet{ai.Watch{Of: VillagerKind, Range: 3}}})
	v.Goals.Add(9, &ai.Wander{Speed: 0.6})
	v.Goals.Add(10, &ai.Watch{Range: 8})
	v.Goals.Add(8, &playTag{v: v})
	v.Goals.Add(6, ai.When(func() bool { return !v.wasYoung }, newTendCrops(v)))
	v.Goals.Add(8, ai.When(func() bool { return v.wasYoung }, newTendCrops(v)))
	return v
}

// villagerOf is nil for anything else, and for nil.
func villagerOf(e *entity.Entity) *villager {
	if e == nil {
		return nil
	}
	v, _ := e.Actor.(*villager)
	return v
}

func (v *villager) profession() int { return max(int(v.Metadata.Int(professionIndex))%professions, 0) }

func (v *villager) Born(leader Species) {
	v.Ageable.Born(leader)
	v.Metadata.SetInt(professionIndex, v.Level.Rand.Int32N(professions))
}

func (v *villager) Speak() {
	if v.hasCustomer() {
		v.Say("mob.villager.haggle")
	} else {
		v.Ageable.Speak()
	}
}

func (v *villager) Think() {
	v.wasYoung = v.wasYoung || v.Young
	if v.settle(&v.Mob, 1) {
		v.population.villages.report(v.Pos.Block())
	}
	if v.cured && v.village != nil {
		v.cured = false
		v.village.forgive(5)
	}
	v.awaitRestock()
}

// Suffer tells the village who has hurt it.
func (v *villager) Suffer(d entity.Damage) bool {
	accepted := v.Ageable.Suffer(d)
	if !accepted || v.village == nil || d.By == nil || d.By.Living == nil {
		return accepted
	}
	v.village.noteAggressor(d.By)
	if d.By.Player == nil {
		return true
	}
	blame := -1
	if v.Young {
		blame = -3
	}
	v.village.changeReputation(d.By.Player, blame)
	if v.Alive() {
		v.Show(statusAnger)
	}
	return true
}

func (v *villager) Die(d entity.Damage) {
	switch {
	case v.village == nil:
	case d.By != nil && d.By.Player != nil:
		v.village.changeReputation(d.By.Player, -2)
	case d.By != nil && Hostile(d.By.Kind), d.By == nil && v.NearestPlayer(16) != nil:
		v.village.mourn()
	}
	v.Ageable.Die(d)
	v.catchInfection(d.By)
}

func (v *villager) Load(saved nbt.Compound) error {
	v.Metadata.SetInt(professionIndex, tag.Number[int32](saved, "Profession"))
	v.willing = nbt.Flag(saved, "Willing")
	v.shop.load(saved)
	v.larder.load(saved)
	err := v.Ageable.Load(saved)
	v.PicksUpLoot = true
	return err
}

func (v *villager) Save(c *nbt.Compound) {
	v.Ageable.Save(c)
	c.Set("Profession", nbt.Int(v.Metadata.Int(professionIndex)))
	c.Set("Willing", nbt.Bool(v.willing))
	v.shop.save(c)
	v.larder.save(c)
}
