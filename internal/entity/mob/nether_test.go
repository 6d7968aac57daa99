package mob_test

import (
	"fmt"
	"testing"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/object"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/score/stat"
	"mc47/internal/servertest"
)

const rooted = "Attributes:[{Name:generic.movementSpeed,Base:0.0}]"

// deeds counts a deed from now on.
func (p *pen) deeds(id stat.ID) *int {
	count := new(int)
	p.Level.Reports.Did.On(func(d *entity.Deed) {
		if d.Stat == id {
			*count++
		}
	})
	return count
}

func (p *pen) toughen() {
	p.Command("effect A resistance 1000 4")
	p.Command("gamerule mobGriefing false")
}

func TestBlazeChargesAndFiresThree(t *testing.T) {
	p := newPen(t)
	p.toughen()
	blaze := p.summon(mob.BlazeKind, 6, 0, "{"+rooted+"}")
	p.until(200, "its charge", func() bool { return blaze.Metadata.Int(16) == 1 })
	var shots []int
	for tick := 1; tick <= 100; tick++ {
		p.Tick()
		for _, spawn := range servertest.All[*packet.SpawnObject](p.A) {
			shots = append(shots, tick)
			if spawn.Data != int32(blaze.ID) || spawn.Speed.Vec().X > -0.05 {
				t.Errorf("clients are not told its shooter and its thrust: %+v", spawn)
			}
		}
	}
	expect.Equal(t, "ticks of the shots", fmt.Sprint(shots), "[60 66 72]")
	expect.Equal(t, "charge afterwards", blaze.Metadata.Int(16), 0)
}

func TestFireballHurtsTheFireImmuneWithoutLightingThem(t *testing.T) {
	p := newPen(t)
	blaze := p.summon(mob.BlazeKind, 6, 0, "{NoAI:1}")
	p.Command("summon SmallFireball 12.5 5 8.5 {direction:[1.0,0.0,0.0]}")
	p.Ticks(5)
	if blaze.Health() != 15 || blaze.Fire > 0 {
		t.Errorf("it has %v health, and burns for %d", blaze.Health(), blaze.Fire)
	}
}

func TestGhastDiesOfItsReturnedFireball(t *testing.T) {
	p := newPen(t)
	p.toughen()
	returned := p.deeds(stat.Ghast)
	p.Command("fill 5 4 25 11 8 31 barrier 0 outline")
	p.Command("fill 7 4 25 9 7 25 air")
	p.Command("fill 6 4 26 10 4 30 air")
	ghast := p.summon(mob.GhastKind, 0, 20, "{}")
	p.until(200, "a fireball within reach", func() bool {
		balls := p.all(object.LargeFireballKind)
		return len(balls) > 0 && balls[0].Pos.DistSq(penCentre) < 5*5
	})
	p.A.Punch(packet.EntityID(p.all(object.LargeFireballKind)[0].ID))
	p.until(40, "its death", func() bool { return !ghast.Alive() })
	expect.Equal(t, "deeds", *returned, 1)
}

func TestLargeFireballBreaksAndLightsOnlyWithGriefing(t *testing.T) {
	p := newPen(t)
	for _, griefing := range []bool{false, true} {
		p.Command("gamerule mobGriefing %v", griefing)
		p.Command("summon Fireball 24.5 5 8.5 {direction:[0.0,-1.0,0.0],ExplosionPower:3}")
		p.Ticks(3)
		fire := p.Level.Space.Touches(geom.BoxAt(geom.Vec{X: 24.5, Z: 8.5}, 10, 6), func(s block.State) bool { return s.Is(block.Fire) })
		expect.Equal(t, "fire", fire, griefing)
		expect.Equal(t, "a crater", !p.Level.World.Block(geom.BlockPos{X: 24, Y: 3, Z: 8}).Is(block.Grass), griefing)
	}
}

func TestPigmenAvengeEachOtherAndStayAngryInASave(t *testing.T) {
	p := newPen(t)
	victim, other := p.summon(mob.PigmanKind, 2, 0, "{"+rooted+"}"), p.summon(mob.PigmanKind, -6, 0, "{}")
	p.Ticks(60)
	if victim.Target != nil || other.Target != nil {
		t.Fatal("they are hostile from the start")
	}
	p.hit(victim)
	expect.Equal(t, "wound", p.firstWound(300), 5)
	expect.Equal(t, "speed", other.Speed(), float64(float32(0.23))+0.05)
	saved := other.Saved()
	expect.Equal(t, "HurtBy", tag.Text(saved, "HurtBy"), p.player().UUID.String())
	p.Level.Remove(&other.Entity)
	p.Level.Revive(append(p.Level.Saved(geom.ChunkPos{X: 9}), saved))
	loaded := mob.Of(p.all(mob.PigmanKind)[1])
	p.until(10, "its revenge", func() bool { return loaded.Target == &p.player().Entity })
}

func TestMagmaCubeLeapsHighAndHurtsAtAnySize(t *testing.T) {
	p := newPen(t)
	large := p.summon(mob.MagmaCubeKind, 30, 0, "{Size:3}")
	expect.Equal(t, "armour", large.OwnArmour, 12)
	p.until(200, "a leap of three blocks", func() bool { return large.Pos.Y > 7 })
	p.Level.Remove(&large.Entity)
	p.summon(mob.MagmaCubeKind, 0.2, 0, "{NoAI:1}")
	p.A.Stand(1)
	expect.Equal(t, "wound", p.firstWound(5), 3)
}
