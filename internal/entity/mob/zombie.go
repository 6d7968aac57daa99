package mob

import (
	"cmp"

	"github.com/google/uuid"

	"mc47/internal/entity"
	"mc47/internal/entity/ai"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	zombieBabyIndex     metadata.Index = 12
	zombieVillagerIndex metadata.Index = 13

	undeadSeatOffset  = -0.35
	reinforcementCost = -float64(float32(0.05)) // of the chance, for the caller and the one who comes
)

var babySpeed = entity.Modifier{UUID: uuid.MustParse("B9766B59-9566-4402-BC1F-2EE2A276D836"), Amount: 0.5, Operation: entity.AddShare}

type zombie struct {
	Mob
	breaksDoors  bool
	seeksChicken bool // in its first tick
	cureTicks    int  // left, while it is being cured
}

func makeZombie(l *entity.Level, kind *entity.Kind) entity.Actor {
	z := &zombie{}
	z.initZombie(z, l, kind)
	z.Attribute(entity.ReinforcementsKey).Base = 0.1 * l.Rand.Float64()
	z.Goals.Add(4, &ai.Melee{Speed: 1, Of: VillagerKind, Dogged: true})
	z.Goals.Add(4, &ai.Melee{Speed: 1, Of: IronGolemKind, Dogged: true})
	z.Goals.Add(6, &patrol{Speed: 1})
	z.Goals.Add(1, z.doorBreaking())
	z.Targets.Add(2, &ai.Nearest{Of: entity.PlayerKind, Sight: true})
	z.Targets.Add(2, &ai.Nearest{Of: VillagerKind})
	z.Targets.Add(2, &ai.Nearest{Of: IronGolemKind, Sight: true})
	return z
}

// initZombie is the body and the first goals, which pigmen have too.
func (z *zombie) initZombie(self Species, l *entity.Level, kind *entity.Kind) {
	z.init(self, l, kind)
	z.OwnArmour, z.SeatOffset = 2, undeadSeatOffset
	z.Goals.Add(0, &ai.Float{})
	z.Goals.Add(2, &ai.Melee{Speed: 1, Of: entity.PlayerKind})
	z.Goals.Add(5, &ai.GoHome{Speed: 1})
	z.Goals.Add(7, &ai.Wander{Speed: 1})
	z.Goals.Add(8, &ai.Watch{Of: entity.PlayerKind, Range: 8})
	z.Goals.Add(8, &ai.LookAround{})
	z.Targets.Add(1, &ai.Revenge{Rally: true})
}

func (z *zombie) doorBreaking() ai.Goal {
	return ai.When(func() bool { return z.breaksDoors && z.Griefs() }, &breakDoor{})
}

func (z *zombie) villager() bool      { return z.switchedOn(zombieVillagerIndex) }
func (z *zombie) setVillager(is bool) { z.switchTo(zombieVillagerIndex, is) }

// setBaby is for a new zombie. A baby never grows.
func (z *zombie) setBaby(is bool) {
	if !is {
		return
	}
	z.Young, z.SeatOffset = true, 0
	z.switchTo(zombieBabyIndex, true)
	z.Attribute(entity.SpeedKey).Apply(babySpeed)
	z.SetSize(z.Kind.Width/2, z.Kind.Height/2, 0.93)
}

func (z *zombie) Born(leader Species) {
	z.Mob.Born(leader)
	first, follows := leader.(*zombie)
	if follows {
		z.setBaby(first.Young)
		z.setVillager(first.villager())
	} else {
		z.setBaby(z.Chance(0.05))
		z.setVillager(z.Chance(0.05))
	}
	z.seeksChicken = z.Young
	z.rollWeapon()
	z.RollGear()
	z.rollTalents()
}

func (z *zombie) rollWeapon() {
	chance := float32(0.01)
	if z.onHard() {
		chance = 0.05
	}
	switch {
	case !z.Chance(chance):
	case z.OneIn(3):
		*z.Held() = item.One(item.IronSword)
	default:
		*z.Held() = item.One(item.IronShovel)
	}
}

func (z *zombie) rollTalents() {
	hardship, uniform := z.Hardship(), z.Level.Rand.Float64
	z.breaksDoors = z.Chance(0.1 * hardship)
	z.AddBonus(entity.KnockbackResistanceKey, 0.05*uniform(), entity.AddAmount)
	keenness := 1.5 * float64(hardship) * uniform()
	if keenness > 1 {
		z.AddBonus(entity.FollowRangeKey, keenness, entity.Multiply)
	}
	if z.Chance(0.05 * hardship) { // a leader
		z.AddBonus(entity.ReinforcementsKey, 0.5+float64(0.25*uniform()), entity.AddAmount)
		z.AddBonus(entity.MaxHealthKey, 1+float64(3*uniform()), entity.Multiply)
		z.breaksDoors = true
	}
}

func (z *zombie) Update() {
	if z.convalesce() {
		return
	}
	if z.seeksChicken {
		z.seeksChicken = false
		z.mountChicken()
	}
	if z.Target != nil && z.Vehicle != nil && z.Vehicle.Kind == ChickenKind {
		Of(z.Vehicle).Navigator.Share(&z.Navigator, 1.5)
	}
	z.Mob.Update()
	if !z.Young {
		z.burnInSun()
	}
}

func (z *zombie) mountChicken() {
	var steed Species
	if z.Chance(0.05) {
		free := z.Nearest(ChickenKind, 5, 3, func(e *entity.Entity) bool { return e.Rider == nil && e.Vehicle == nil })
		if free != nil {
			steed = Of(free).self
		}
	} else if z.Chance(0.05) {
		steed = Spawn(z.Level, ChickenKind, z.Pos)
	}
	jockeyed, ok := steed.(interface{ carryJockey() })
	if ok && z.Mount(steed.Base()) {
		jockeyed.carryJockey()
	}
}

// Strike passes its fire on, if its hands are empty.
func (z *zombie) Strike(target *entity.Entity) bool {
	if !z.Mob.Strike(target) {
		return false
	}
	difficulty := int(z.Level.World.Difficulty)
	if z.Fire > 0 && z.Held().Empty() && z.Chance(0.3*float32(difficulty)) {
		target.Ignite(2 * difficulty)
	}
	return true
}

func (z *zombie) Suffer(d entity.Damage) bool {
	if !z.Mob.Suffer(d) {
		return false
	}
	foe := cmp.Or(z.Target, d.By)
	if foe != nil && foe.Living != nil && z.onHard() && z.Chance(float32(z.Attribute(entity.ReinforcementsKey).Value())) {
		z.callReinforcement(foe)
	}
	return true
}

func (z *zombie) callReinforcement(foe *entity.Entity) {
	l := z.Level
	offset := func() int { return z.Between(7, 40) * z.Between(-1, 1) }
	helper := New(l, ZombieKind, z.Pos).core()
	for range 50 {
		cell := z.Pos.Block().Add(offset(), offset(), offset())
		at := cell.Corner()
		if !l.World.Block(cell.Side(geom.Down)).Variant().SolidTop || l.World.Brightness(cell) >= 10 || !l.HasRoom(at) {
			continue
		}
		helper.Place(at)
		if l.NearestPlayer(at, 7) != nil || !helper.fits() {
			continue
		}
		helper.enter(nil)
		helper.Target = foe
		helper.AddBonus(entity.ReinforcementsKey, reinforcementCost, entity.AddAmount)
		z.AddBonus(entity.ReinforcementsKey, reinforcementCost, entity.AddAmount)
		return
	}
}

func (z *zombie) Die(d entity.Damage) {
	z.Mob.Die(d)
	z.loseHead(d, zombieHead)
}

// Experience is 12 for a baby, in place of 5.
func (z *zombie) Experience() int {
	if z.Young {
		return z.Mob.Experience() + 7
	}
	return z.Mob.Experience()
}

func (z *zombie) Load(saved nbt.Compound) error {
	err := z.Mob.Load(saved)
	z.setBaby(nbt.Flag(saved, "IsBaby"))
	z.setVillager(nbt.Flag(saved, "IsVillager"))
	z.breaksDoors = nbt.Flag(saved, "CanBreakDoors")
	z.loadCure(saved)
	return err
}

func (z *zombie) Save(c *nbt.Compound) {
	z.Mob.Save(c)
	saveIfSet(c, "IsBaby", z.Young)
	saveIfSet(c, "IsVillager", z.villager())
	c.Set("CanBreakDoors", nbt.Bool(z.breaksDoors))
	z.saveCure(c)
}
