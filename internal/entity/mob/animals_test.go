package mob_test

import (
	"fmt"
	"math"
	"testing"

	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
)

func savedNumber(e *entity.Entity, name string) int { return tag.Number[int](e.Saved(), name) }

// breedPair feeds two animals, and gives their young.
func (p *pen) breedPair(kind *entity.Kind, food, tags, otherTags string) *entity.Entity {
	p.t.Helper()
	p.hold(food + " 2")
	first, second := p.summon(kind, 2, 1, tags), p.summon(kind, 2, -1, otherTags)
	p.Ticks(2)
	p.use(first)
	p.use(second)
	p.until(600, "a young "+kind.Name, func() bool { return len(p.all(kind)) == 3 })
	young := p.all(kind)[2]
	if !mob.Of(young).Young || savedNumber(&first.Entity, "Age") < 5990 || !p.player().Held().Empty() {
		p.t.Errorf("a %s bears %v", kind.Name, young.Saved())
	}
	return young
}

func (p *pen) ownedByA() string { return fmt.Sprintf(`OwnerUUID:"%s"`, p.player().UUID) }

func TestAnimalsBreed(t *testing.T) {
	p := newPen(t)
	for _, farm := range []struct {
		kind *entity.Kind
		food string
	}{{mob.CowKind, "wheat"}, {mob.MooshroomKind, "wheat"}, {mob.PigKind, "carrot"}, {mob.ChickenKind, "wheat_seeds"}} {
		p.breedPair(farm.kind, farm.food, "{}", "{}")
		p.Command("kill @e[type=!Player]")
		p.Ticks(21)
	}
	const orange = 1
	expect.Equal(t, "the lamb's colour", savedNumber(p.breedPair(mob.SheepKind, "wheat", "{Color:14}", "{Color:4}"), "Color"), orange)
	expect.Equal(t, "the kit's coat", savedNumber(p.breedPair(mob.RabbitKind, "carrot", "{RabbitType:3}", "{RabbitType:3}"), "RabbitType"), 3)
}

func TestHorseAndDonkeyBearAWildMule(t *testing.T) {
	mule := newPen(t).breedPair(mob.HorseKind, "golden_carrot", "{Tame:1}", "{Tame:1,Type:1}")
	if health := mule.Living.MaxHealth(); savedNumber(mule, "Type") != 2 || savedNumber(mule, "Tame") != 0 || health < 40 || health > 46 {
		t.Errorf("they bear %v", mule.Saved())
	}
}

func TestKittenHasItsParentsOwnerAndSkin(t *testing.T) {
	p := newPen(t)
	tags := "{CatType:2," + p.ownedByA() + "}"
	kitten := p.breedPair(mob.OcelotKind, "fish", tags, tags)
	expect.Equal(t, "its skin", savedNumber(kitten, "CatType"), 2)
	expect.Equal(t, "its owner", tag.Text(kitten.Saved(), "OwnerUUID"), p.player().UUID.String())
}

func TestShornLambGrazesAndHenLays(t *testing.T) {
	p := newPen(t)
	lamb := p.summon(mob.SheepKind, 3, 0, "{Sheared:1,Age:-24000}")
	p.summon(mob.ChickenKind, -4, 0, "{EggLayTime:5,NoAI:1}")
	ticks := p.until(1500, "new wool", func() bool { return savedNumber(&lamb.Entity, "Sheared") == 0 })
	expect.Equal(t, "its age", savedNumber(&lamb.Entity, "Age"), -24000+1200+ticks)
	expect.Equal(t, "eggs", p.dropped()["egg"], 1)
}

func TestTamedWolfSitsFightsAndFollows(t *testing.T) {
	p := newPen(t)
	wolf := p.summon(mob.WolfKind, 2, 0, "{}")
	p.hold("bone 64")
	p.until(64, "taming", func() bool {
		p.use(wolf)
		return wolf.Health() == 20
	})
	p.until(10, "sitting", func() bool { return savedNumber(&wolf.Entity, "Sitting") == 1 })
	p.use(wolf)
	prey := p.summon(mob.CowKind, -2, 0, "{NoAI:1}")
	p.hit(prey)
	p.until(300, "its kill", func() bool { return !prey.Alive() })
	p.Command("tp A 38.5 4 8.5")
	p.A.Confirm()
	p.until(100, "its teleport", func() bool { return wolf.Near(&p.player().Entity, 4) })
}

func TestHuntersKill(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode creative A")
	p.Command("fill 20 4 4 28 6 12 glass 0 hollow")
	p.Command("fill 21 4 5 27 6 11 air")
	hen := p.summon(mob.ChickenKind, 18, 0, "{NoAI:1}")
	p.summon(mob.OcelotKind, 15, 0, "{}")
	p.until(600, "the hen's death", func() bool { return !hen.Alive() })
	p.Command("gamemode survival A")
	p.summon(mob.RabbitKind, -4, 0, "{RabbitType:99}")
	p.until(600, "the killer's bite", func() bool { return p.player().Health() == 12 })
}

func TestSquidSwimsOrDriesAndBatFlies(t *testing.T) {
	p := newPen(t)
	p.Command("fill 12 1 2 24 3 14 water")
	swimmer, stranded := p.summon(mob.SquidKind, 9, 0, "{}"), p.summon(mob.SquidKind, -6, 0, "{}")
	bat := p.summon(mob.BatKind, 0, 6, "{}")
	swimmer.Place(swimmer.Pos.Up(-2.5))
	start, highest := swimmer.Pos, 0.0
	p.until(200, "the stranded squid's death", func() bool {
		highest = max(highest, bat.Pos.Y)
		return !stranded.Alive()
	})
	if swimmer.Health() != 10 || swimmer.Pos.Sub(start).FlatLenSq() < 0.25 || highest < 5 {
		t.Errorf("the squid is at %v with %v health, and the bat rose to %v", swimmer.Pos, swimmer.Health(), highest)
	}
}

func TestAnimalsWakeAsTheyWere(t *testing.T) {
	p := newPen(t)
	p.Command("setblock 12 4 8 fence")
	const stranger = `OwnerUUID:"00000000-0000-0000-0000-000000000001"`
	herd := map[*entity.Kind]string{
		mob.CowKind:    `{NoAI:1b,Leashed:1b,Leash:{X:12,Y:4,Z:8},CustomName:"Daisy",Mine:7b}`,
		mob.WolfKind:   `{NoAI:1b,Sitting:1b,CollarColor:4b,` + stranger + `}`,
		mob.OcelotKind: `{NoAI:1b,CatType:3,Owner:"Absent"}`,
		mob.SheepKind:  `{NoAI:1b,Color:11b,Sheared:1b}`,
		mob.PigKind:    `{NoAI:1b,Saddle:1b}`,
		mob.RabbitKind: `{NoAI:1b,RabbitType:4}`,
		mob.BatKind:    `{NoAI:1b,BatFlags:1b}`,
		mob.HorseKind: `{NoAI:1b,Type:1,Tame:1b,Temper:35,ChestedHorse:1b,SaddleItem:{id:"minecraft:saddle",Count:1b,Damage:0s},` +
			`Items:[{Slot:16b,id:"minecraft:diamond",Count:3b,Damage:0s},{Slot:3b,id:"mod:thing",Count:1b}],` + stranger + `}`,
	}
	for kind, tags := range herd {
		p.summon(kind, 3, 0, tags)
	}
	p.Ticks(2)
	p.Restart()
	p.Connect("A").Confirm()
	p.Ticks(5)
	p.Level = p.Zone().Level
	for kind, tags := range herd {
		want, err := nbt.Parse(tags)
		expect.NoError(t, err)
		if got := p.all(kind)[0].Saved(); !nbt.Includes(got, want) {
			t.Errorf("%s wakes as %v", tags, got)
		}
	}
	expect.Equal(t, "the cow's holder", p.all(mob.CowKind)[0].LedBy.ID, p.all(mob.KnotKind)[0].ID)
}

func TestLeadOutlastsItsKnotsChunkAndBreaksOnce(t *testing.T) {
	p := newPen(t)
	p.Command("setblock 12 4 8 fence")
	cow := p.summon(mob.CowKind, 3, 0, "{Leashed:1b,Leash:{X:12,Y:4,Z:8}}")
	p.Tick()
	p.Level.Remove(cow.LedBy) // as its chunk's unloading does
	p.Tick()
	if cow.LedBy == nil || cow.LedBy.Removed || len(p.dropped()) != 0 {
		t.Fatalf("it is led by %v", cow.LedBy)
	}
	cow.Place(cow.Pos.Add(geom.Vec{X: 12}))
	p.Ticks(5)
	expect.Equal(t, "leads", p.dropped()["lead"], 1)
	expect.Equal(t, "Leashed", savedNumber(&cow.Entity, "Leashed"), 0)
}

func TestPigFollowsItsRidersCarrot(t *testing.T) {
	p := newPen(t)
	pig := p.summon(mob.PigKind, 5, 0, "{Saddle:1}")
	p.hold("carrot_on_a_stick")
	p.until(100, "its coming", func() bool { return pig.Near(&p.player().Entity, 3) })
	p.use(pig)
	p.A.Confirm()
	p.Ticks(100)
	if math.Abs(float64(pig.Yaw)) > 1 || pig.Pos.Z < penCentre.Z+4 {
		t.Errorf("it is at %v, facing %v", pig.Pos, pig.Yaw)
	}
	p.A.Send(&packet.Place{Pos: geom.BlockPos{X: -1, Y: -1, Z: -1}, Face: 255, Item: item.One(item.CarrotOnAStick)})
	p.Tick()
	if wear := p.player().Held().Damage; wear < 7 {
		t.Errorf("a boost wears the stick by %d", wear)
	}
}

func TestHorseThrowsItsRiderUntilTameAndDropsItsPack(t *testing.T) {
	p := newPen(t)
	horse := p.summon(mob.HorseKind, 2, 0, "{Type:1,Attributes:[{Name:generic.movementSpeed,Base:0.01}]}")
	p.until(4000, "taming", func() bool {
		if horse.Rider == nil {
			p.use(horse)
		}
		return savedNumber(&horse.Entity, "Tame") == 1
	})
	if savedNumber(&horse.Entity, "Temper") < 5 || tag.Text(horse.Saved(), "OwnerUUID") != p.player().UUID.String() {
		t.Errorf("it is tamed as %v", horse.Saved())
	}
	loaded := p.summon(mob.HorseKind, 12, 0, "{Type:2,ChestedHorse:1,Saddle:1,Items:[{Slot:5,id:diamond,Count:3}]}")
	loaded.Kill()
	if got := p.dropped(); got["diamond"] != 3 || got["chest"] != 1 || got["saddle"] != 1 || loaded.Saved().Has("Items") {
		t.Errorf("it drops %v", got)
	}
}

func TestHorseSoftensItsRidersFall(t *testing.T) {
	p := newPen(t)
	horse := p.summon(mob.HorseKind, 2, 0, "{Tame:1,Saddle:1}")
	p.use(horse)
	horse.Place(horse.Pos.Up(10))
	p.Ticks(30)
	expect.Equal(t, "the rider's health", p.player().Health(), 18)
}
