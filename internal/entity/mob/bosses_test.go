package mob_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/object"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
	"mc47/internal/servertest"
)

// buildWitherBody lacks the skull at 12, 6, 12.
func (p *pen) buildWitherBody() {
	p.Command("setblock 11 4 12 soul_sand")
	p.Command("fill 10 5 12 12 5 12 soul_sand")
	p.Command("fill 10 6 12 11 6 12 skull 1 replace {SkullType:1}")
}

func TestWitherIsBuiltBornAndLeavesAStar(t *testing.T) {
	p := newPen(t)
	p.toughen()
	built, killed := p.deeds(stat.SpawnWither), p.deeds(stat.KillWither)
	p.buildWitherBody()
	place := func(skull string) {
		p.Command("setblock 12 6 12 air")
		p.hold(skull)
		p.A.Send(&packet.Place{Pos: geom.BlockPos{X: 12, Y: 5, Z: 12}, Face: uint8(geom.Up)})
		p.Tick()
	}
	place("skull 1 0")
	expect.Equal(t, "withers of a plain skull", len(p.all(mob.WitherKind)), 0)
	place("skull 1 1")
	wither := mob.Of(p.all(mob.WitherKind)[0])
	expect.Equal(t, "what is left of its body", p.Level.World.Block(geom.BlockPos{X: 11, Y: 5, Z: 12}), 0)
	blow := entity.Damage{Cause: entity.Melee, Amount: 1000, By: &p.player().Entity}
	expect.Equal(t, "hurt while it is born", wither.Hurt(blow), false)
	p.Ticks(220)
	expect.Equal(t, "health", wither.Health(), 300)
	p.until(300, "a skull's Wither", func() bool { return p.player().EffectLevel(item.Wither) == 2 })
	wither.Hurt(blow)
	star := p.all(entity.ItemKind)[0].Actor.(*entity.Item)
	if star.Stack().ID != item.NetherStar || star.Lived != -6000 || *built != 1 || *killed != 1 {
		t.Errorf("it left %v of age %d, with deeds %d and %d", star.Stack(), star.Lived, *built, *killed)
	}
}

func TestDispenserTopsAWitherExceptOnPeaceful(t *testing.T) {
	p := newPen(t)
	p.buildWitherBody()
	p.Command("setblock 13 6 12 dispenser 4 replace {Items:[{Slot:0,id:skull,Damage:1,Count:1}]}")
	for withers, difficulty := range []string{"peaceful", "easy"} {
		p.Command("difficulty %s", difficulty)
		p.Command("setblock 14 6 12 redstone_block")
		p.Ticks(6)
		p.Command("setblock 14 6 12 air")
		expect.Equal(t, "withers on "+difficulty, len(p.all(mob.WitherKind)), withers)
	}
}

func TestHurtWitherBreaksOutAndShedsArrows(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode 1 A")
	p.Command("fill 11 4 7 13 8 9 obsidian 0 hollow")
	p.Command("fill 12 4 8 12 7 8 air")
	p.Command("setblock 11 5 8 bedrock")
	wither := p.summon(mob.WitherKind, 4, 0, "{HealF:150f,"+rooted+"}")
	p.Command("effect @e[type=WitherBoss] speed")
	arrow := entity.New(0, entity.ArrowKind, geom.Vec{})
	if wither.Hurt(entity.Damage{Cause: entity.Shot, Amount: 5, Direct: arrow}) || len(wither.Effects()) > 0 {
		t.Error("an arrow or a potion has got through")
	}
	wither.Hurt(entity.Damage{Cause: entity.Cactus, Amount: 1})
	p.Ticks(20)
	expect.Equal(t, "obsidian dropped", p.dropped()["obsidian"], 31)
	expect.Equal(t, "bedrock", p.Level.World.Block(geom.BlockPos{X: 11, Y: 5, Z: 8}).ID(), block.Bedrock)
}

func TestDragonIsHitThroughItsParts(t *testing.T) {
	const head, body, wing = 1, 2, 7
	for _, rules := range []string{"vanilla", "strict"} {
		t.Run(rules, func(t *testing.T) {
			p := newPen(t, func(c *config.Config) { c.Rules = rules })
			p.hold("diamond_sword 1 0 {ench:[{id:16,lvl:4}]}") // 13 damage
			p.A.Stand(2)
			dragon := p.summon(mob.DragonKind, 0, 5, "{NoAI:1}")
			for _, c := range []struct {
				offset entity.ID
				wound  float32
			}{{0, 0}, {head, 13}, {body, 4.25}, {wing, 0}} { // the wing is out of reach
				before := dragon.Health()
				p.A.Punch(packet.EntityID(dragon.ID + c.offset))
				p.A.Stand(1)
				p.Ticks(11)
				expect.Equal(t, "wound", before-dragon.Health(), c.wound)
			}
			expect.Equal(t, "the sword's wear", p.player().Held().Damage, 2)
			expect.Equal(t, "the next id", p.summon(mob.PigKind, 9, 9, "{}").ID, dragon.ID+8)
			p.Command("gamemode 3 A")
			p.A.Punch(packet.EntityID(dragon.ID + head))
			p.Tick()
			expect.Equal(t, "a spectator looks through it", p.player().Camera == &dragon.Entity, true)
			p.Command("kill @e[type=EnderDragon]")
			p.Tick()
			expect.Equal(t, "its head after a kill", p.Level.Target(dragon.ID+head), nil)
		})
	}
}

func TestDragonIsHurtByPlayersArrowsOnly(t *testing.T) {
	p := newPen(t)
	dragon := p.summon(mob.DragonKind, 0, 12, "{NoAI:1}")
	p.Command("summon Arrow 8.5 5 11 {Motion:[0.0,0.0,2.0]}")
	p.Ticks(5)
	expect.Equal(t, "health after a stray arrow", dragon.Health(), 200)
	object.Shoot(&p.player().Entity, item.One(item.Bow), 0.9, true)
	p.Ticks(5)
	expect.Equal(t, "health after a shot at its head", dragon.Health(), 194)
}

func TestDragonBitesSmashesAndFliesOff(t *testing.T) {
	p := newPen(t)
	p.Command("setblock 8 5 12 wool")
	p.Command("setblock 9 5 12 end_stone")
	dragon := p.summon(mob.DragonKind, 0, 5.5, "{}")
	expect.Equal(t, "wound", p.firstWound(2), 10)
	expect.Equal(t, "wool", p.Level.World.Block(geom.BlockPos{X: 8, Y: 5, Z: 12}), 0)
	expect.Equal(t, "end stone", p.Level.World.Block(geom.BlockPos{X: 9, Y: 5, Z: 12}).ID(), block.EndStone)
	p.Command("gamemode 3 A")
	p.until(200, "a climb", func() bool { return dragon.Pos.Y > 20 })
}

func TestCrystalHealsTheDragonAndHurtsItWhenShot(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode 1 A")
	dragon := p.summon(mob.DragonKind, 0, 24, "{NoAI:1,HealF:100f}")
	p.Command("summon EnderCrystal 10.5 4 8.5")
	p.Command("summon EnderCrystal 10.5 4 5.5")
	p.until(200, "healing", func() bool { return dragon.Health() == 102 })
	p.A.Punch(packet.EntityID(p.all(object.CrystalKind)[1].ID))
	p.Tick()
	expect.Equal(t, "crystals after one has set off the other", len(p.all(object.CrystalKind)), 0)
	expect.Equal(t, "health", dragon.Health(), 92)
}

func TestDragonsDeathOutlastsASaveAndOpensTheExit(t *testing.T) {
	p := newPen(t)
	dragon := p.summon(mob.DragonKind, 16, 0, "{HealF:0f}")
	p.Tick()
	roar := servertest.One[*packet.WorldEffect](p.A)
	if roar.Effect != 1018 || !roar.Global {
		t.Errorf("its roar is %+v", roar)
	}
	p.Ticks(169)
	saved := dragon.Saved()
	p.Level.Remove(&dragon.Entity)
	p.Level.Revive([]nbt.Compound{saved})
	p.Ticks(30)
	experience := 0
	for _, orb := range p.all(entity.OrbKind) {
		experience += int(orb.SpawnData)
	}
	expect.Equal(t, "experience", experience, 12000)
	expect.Equal(t, "dragons", len(p.all(mob.DragonKind)), 0)
	p.Ticks(10)
	counts := map[block.ID]int{}
	for cell := range geom.Cells(geom.BlockPos{X: 20, Y: 60, Z: 4}, geom.BlockPos{X: 28, Y: 70, Z: 12}) {
		counts[p.Level.World.Block(cell).ID()]++
	}
	got := [...]int{counts[block.EndPortal], counts[block.Bedrock], counts[block.Torch], counts[block.DragonEgg]}
	expect.Equal(t, "portal, bedrock, torches and egg", got, [...]int{20, 21 + 16 + 4, 4, 1})
}
