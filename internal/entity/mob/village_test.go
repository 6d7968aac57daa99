package mob_test

import (
	"fmt"
	"testing"

	"mc47/internal/block"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
)

// newVillagePen has a house south of the player, with 24 doors, at noon.
func newVillagePen(t *testing.T) *pen {
	p := newPen(t)
	p.Command("gamerule randomTickSpeed 0")
	p.Command("time set 6000")
	p.Command("fill -4 4 12 20 6 17 planks 0")
	p.Command("fill -3 4 13 19 5 16 air")
	for x := -3; x <= 19; x += 2 {
		for _, z := range [...]int{12, 17} {
			p.Command("setblock %d 4 %d wooden_door 1", x, z)
			p.Command("setblock %d 5 %d wooden_door 8", x, z)
		}
	}
	return p
}

// villageUntil is until for long waits: it looks once in 20 ticks.
func (p *pen) villageUntil(limit int, what string, done func() bool) {
	p.t.Helper()
	p.until(limit/20, what, func() bool {
		p.TickCommand("step 19")
		return done()
	})
}

func (p *pen) villagesSaved() []nbt.Compound {
	data, _ := nbt.Get[nbt.Compound](mob.PopulationOf(p.Level).SaveVillages(), "data")
	return nbt.Items[nbt.Compound](data, "Villages")
}

// villageCrowd adds villagers who stand still, and one who cannot leave.
func (p *pen) villageCrowd(size int) {
	for range size - 1 {
		p.summon(mob.VillagerKind, 5, 0, "{NoAI:1}")
	}
	p.summon(mob.VillagerKind, 0, 2, "{Profession:1,Attributes:[{Name:generic.movementSpeed,Base:0d}]}")
}

func TestVillageIsFoundSavedAndEndsWithItsDoors(t *testing.T) {
	p := newVillagePen(t)
	p.villageCrowd(1)
	p.Ticks(125)
	p.hit(mob.Of(p.all(mob.VillagerKind)[0]))
	p.Restart()
	p.Level = p.Zone().Level
	saved := p.villagesSaved()
	if len(saved) != 1 {
		t.Fatalf("the villages are %v", saved)
	}
	expect.Equal(t, "doors", len(nbt.Items[nbt.Compound](saved[0], "Doors")), 24)
	for _, part := range []string{"CX:8,", "CY:4,", "CZ:14,", "Radius:32,", "PopSize:1,", "Z:12,IDX:0,IDZ:2,", "Z:17,IDX:0,IDZ:-2,", "S:-1"} {
		expect.Contains(t, "the village", nbt.Format(saved[0]), part)
	}

	p.A = p.Join("A", penCentre)
	p.Command("fill -4 4 12 20 6 17 air")
	p.Tick()
	p.Restart()
	p.Level = p.Zone().Level
	expect.Equal(t, "villages without doors", len(p.villagesSaved()), 0)
}

func TestVillagerGoesInAtNightAndShutsTheDoor(t *testing.T) {
	p := newVillagePen(t)
	p.Command("time set 18000")
	v := p.summon(mob.VillagerKind, 6, 0, "{Profession:1}")
	p.villageUntil(3000, "it is inside", func() bool { return v.Pos.Z > 13.5 && v.Pos.Z < 16.5 && v.Navigator.ShunsDoors })
	p.Ticks(21)
	for cell := range geom.Cells(geom.BlockPos{X: -3, Y: 4, Z: 12}, geom.BlockPos{X: 19, Y: 4, Z: 17}) {
		if p.Level.World.Block(cell) == block.WoodenDoor.With(5) {
			t.Errorf("the door at %v is open", cell)
		}
	}
}

func TestFedVillagersHaveAChild(t *testing.T) {
	p := newVillagePen(t)
	p.Command("fill 12 4 6 15 5 9 glass")
	p.Command("fill 13 4 7 14 5 8 air")
	first := p.summon(mob.VillagerKind, 5, -1, "{Profession:1,Inventory:[{id:carrot,Count:12}]}")
	p.summon(mob.VillagerKind, 6, 0, "{Profession:1}")
	p.Command("replaceitem entity @e[type=Villager,x=15,y=4,z=9,c=1] slot.villager.0 bread 3")
	p.villageUntil(60000, "a child", func() bool { return len(p.all(mob.VillagerKind)) == 3 })
	rest, _ := nbt.Number[int](first.Saved(), "Age")
	if !mob.Of(p.all(mob.VillagerKind)[2]).Young || rest < 5900 || !mob.Pockets(&first.Entity)[0].Empty() {
		t.Errorf("the parent is %s", nbt.Format(first.Saved()))
	}
}

func TestFarmerHarvestsAndPlantsAgain(t *testing.T) {
	p := newPen(t)
	p.Command("gamerule randomTickSpeed 0")
	p.Command("time set 6000")
	p.Command("setblock 16 3 8 farmland 7")
	p.Command("setblock 16 4 8 carrots 7")
	p.summon(mob.VillagerKind, 5, 0, "{Profession:0}")
	p.villageUntil(3000, "new carrots", func() bool { return p.Level.World.Block(geom.BlockPos{X: 16, Y: 4, Z: 8}) == block.Carrots.With(0) })
}

func TestVillagerSharesWheatAsBread(t *testing.T) {
	p := newPen(t)
	const rooted = "Attributes:[{Name:generic.movementSpeed,Base:0d}]"
	giver := p.summon(mob.VillagerKind, 6, 0, "{Inventory:[{id:wheat,Count:60}],"+rooted+"}")
	taker := p.summon(mob.VillagerKind, 8.5, 0, "{Profession:1,"+rooted+"}")
	p.villageUntil(3000, "food", func() bool { return !mob.Pockets(&taker.Entity)[0].Empty() })
	bread, wheat := mob.Pockets(&taker.Entity)[0], mob.Pockets(&giver.Entity)[0]
	expect.Equal(t, "what they have", fmt.Sprint(bread.Kind().Name, bread.Size(), wheat.Size()), "bread10 30")
}

func TestLargeVillageRaisesAGolemThatDefendsIt(t *testing.T) {
	p := newVillagePen(t)
	p.villageCrowd(10)
	p.villageUntil(60000, "a golem", func() bool { return len(p.all(mob.IronGolemKind)) == 1 })
	p.Command("tp @e[type=VillagerGolem] 8 4 4")
	p.Ticks(10)
	p.hit(mob.Of(p.all(mob.VillagerKind)[9]))
	p.until(300, "its blow", func() bool { return p.player().Health() < 20 })
}

func TestSomeMidnightsBringASiege(t *testing.T) {
	p := newVillagePen(t)
	p.villageCrowd(20)
	p.Ticks(25)
	for night := 0; len(p.all(mob.ZombieKind)) == 0; night++ {
		if night == 100 {
			t.Fatal("no siege")
		}
		p.Command("time set 6000")
		p.Ticks(2)
		p.Command("time set 18000")
		p.Ticks(8)
	}
	p.Ticks(70)
	zombies := p.all(mob.ZombieKind)
	home := mob.Of(zombies[0]).Home
	if len(zombies) < 5 || len(zombies) > 20 || home.Radius != 32 {
		t.Errorf("%d zombies come, whose home is %v", len(zombies), home)
	}
}

func TestVillageChildChasesAnother(t *testing.T) {
	p := newPen(t)
	p.Command("tp A 8.5 60 8.5") // so that neither wanders
	p.summon(mob.VillagerKind, 0, 0, "{Age:-24000,NoAI:1}")
	child := p.summon(mob.VillagerKind, 5, 0, "{Age:-24000}")
	child.IdleTime = 100
	p.villageUntil(8000, "a chase", func() bool { return child.Pos.DistSq(penCentre) < 2*2 })
	expect.Equal(t, "its pace", child.Navigator.Speed, 0.32)
}

func TestVillagesFileIsWrittenAsItWasRead(t *testing.T) {
	file, err := nbt.Parse(`{data:{Tick:5000,Mine:1b,Villages:[{CX:2,CY:4,CZ:-6,ACX:5,ACY:8,ACZ:-13,Radius:32,PopSize:7,Golems:1,Tick:5000,Stable:4000,MTick:4500,
		Doors:[{X:0,Y:4,Z:-3,IDX:2,IDZ:0,TS:4990},{X:5,Y:4,Z:-10,IDX:0,IDZ:-2,TS:4980}],
		Players:[{UUID:"5862580e-aa1b-3ba2-82db-40e501c08259",S:-16},{Name:"Old",S:3}]}]}}`)
	expect.NoError(t, err)
	population := mob.PopulationOf(newPen(t).Level)
	population.LoadVillages(file)
	expect.Equal(t, "the file", nbt.Format(population.SaveVillages()), nbt.Format(file))
}
