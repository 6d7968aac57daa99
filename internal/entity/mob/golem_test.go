package mob_test

import (
	"testing"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
)

func TestBuiltIronGolemFightsZombiesAndSparesPlayers(t *testing.T) {
	p := newPen(t)
	p.Command("fill 10 4 8 12 4 8 iron_block")
	p.Command("setblock 11 4 9 iron_block")
	p.Command("setblock 10 4 9 stone")
	p.Command("setblock 11 4 7 lit_pumpkin")
	expect.Equal(t, "golems with a corner filled", len(p.all(mob.IronGolemKind)), 0)
	p.Command("setblock 10 4 9 air")
	p.Command("setblock 11 4 7 pumpkin")
	golem := mob.Of(p.all(mob.IronGolemKind)[0])
	expect.Equal(t, "its place", golem.Pos, geom.Vec{X: 11.5, Y: 4.05, Z: 9.5})
	p.hit(golem)
	p.Ticks(60)
	if golem.Health() != 99 || p.player().Health() != 20 {
		t.Errorf("the golem has %v health, and the player %v", golem.Health(), p.player().Health())
	}
	z := p.summon(mob.ZombieKind, 8, 0, "{NoAI:1}")
	p.until(600, "the zombie's death", func() bool { return !z.Alive() })
}

func TestDispensedSnowGolemLaysSnowThrowsAndMelts(t *testing.T) {
	p := newPen(t)
	p.Command("fill 12 99 8 12 99 8 stone")
	p.Command("fill 12 100 8 12 101 8 snow")
	p.Command("setblock 11 102 8 dispenser 5 replace {Items:[{Slot:0,id:pumpkin,Count:1}]}")
	p.Command("setblock 10 102 8 redstone_block")
	p.until(10, "snow, high above the plains", func() bool {
		return p.Level.World.Block(geom.BlockPos{X: 12, Y: 100, Z: 8}).Is(block.SnowLayer)
	})
	golem := mob.Of(p.all(mob.SnowGolemKind)[0])
	p.Command("tp @e[type=SnowMan] 12 4 8")
	z := p.summon(mob.ZombieKind, 8, 0, "{NoAI:1}")
	p.until(400, "a snowball's hit", func() bool { return z.Attacker == &golem.Entity && len(p.all(entity.SnowballKind)) <= 1 })
	p.Command("weather rain")
	p.until(200, "its end in the rain", func() bool { return !golem.Alive() })
}
