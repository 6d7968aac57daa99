package mob_test

import (
	"fmt"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func countHostile(l *entity.Level) (n int) {
	for e := range l.Mobs() {
		if mob.Hostile(e.Kind) {
			n++
		}
	}
	return n
}

func TestMonstersSpawnInTheDarkUpToTheCap(t *testing.T) {
	p := newPen(t)
	chunks := p.Level.World.LoadedChunks()
	p.Command("gamerule doMobSpawning true")
	p.until(300, "70 monsters", func() bool {
		for e := range p.Level.Mobs() {
			if e.Age <= 1 && e.Pos.DistSq(penCentre) < 23*23 {
				t.Fatalf("a %s has spawned at %v", e.Kind.Name, e.Pos)
			}
		}
		return countHostile(p.Level) > 70
	})
	full := countHostile(p.Level)
	p.Ticks(20)
	if now := countHostile(p.Level); now > full || p.Level.World.LoadedChunks() <= chunks {
		t.Errorf("%d monsters have become %d, in %d chunks", full, now, p.Level.World.LoadedChunks())
	}

	p.Command("difficulty peaceful")
	p.Ticks(2)
	for e := range p.Level.Mobs() {
		if mob.Hostile(e.Kind) && p.Level.World.Active(e.Chunk) {
			t.Fatalf("a %s is left on peaceful", e.Kind.Name)
		}
	}
}

func TestHostsChooseTheirMobs(t *testing.T) {
	p := newPen(t, func(c *config.Config) { c.SpawnMonsters, c.SpawnAnimals = false, false })
	p.Command("gamerule doMobSpawning true")
	zombie, cow := p.summon(mob.ZombieKind, 9, 0, "{NoAI:1}"), p.summon(mob.CowKind, 3, 0, "")
	p.Ticks(40)
	if zombie.Removed || !cow.Removed || countHostile(p.Level) != 1 {
		t.Errorf("removed: the zombie %v, the cow %v; %d monsters", zombie.Removed, cow.Removed, countHostile(p.Level))
	}
}

func TestOnlyWhatIsNotPersistentDespawns(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode 1 A")
	stray, kept, cow := p.summon(mob.ZombieKind, 5, 0, "{}"), p.summon(mob.ZombieKind, 0, 5, "{PersistenceRequired:1}"), p.summon(mob.CowKind, 5, 5, "")
	p.Command("tp A 8.5 140 8.5")
	p.Ticks(2)
	if !stray.Removed || kept.Removed || cow.Removed {
		t.Errorf("removed: %v, %v and %v", stray.Removed, kept.Removed, cow.Removed)
	}
}

func TestSpawnerFillsItsRoomAndKeepsItsTags(t *testing.T) {
	p := newPen(t)
	p.Command("gamemode 1 A")
	p.Command(`setblock 14 4 8 mob_spawner 0 replace {EntityId:Zombie,Delay:2s,MinSpawnDelay:3s,MaxSpawnDelay:3s,SpawnCount:4s,Mine:7,SpawnData:{NoAI:1,CustomName:Bob}}`)
	p.Ticks(100)
	zombies := p.all(mob.ZombieKind)
	if len(zombies) != 6 || tag.Text(zombies[0].Saved(), "CustomName") != "Bob" || len(servertest.All[*packet.BlockAction](p.A)) == 0 {
		t.Fatalf("%d zombies, with %s", len(zombies), servertest.IDs(p.A.Got))
	}
	saved := p.Level.World.BlockEntity(geom.BlockPos{X: 14, Y: 4, Z: 8}).Saved()
	if tag.Number[int](saved, "Mine") != 7 || tag.Number[int](saved, "MaxNearbyEntities") != 6 {
		t.Errorf("it saves %s", nbt.Format(saved))
	}

	p.Command("tp A 40 4 8")
	p.Command("kill @e[type=Zombie]")
	p.Ticks(40)
	expect.Equal(t, "zombies without a player near", len(p.all(mob.ZombieKind)), 0)
}

func TestFullChunkRefusesMoreAndLosesNone(t *testing.T) {
	p := newPen(t)
	for i := 0; mob.Spawn(p.Level, mob.CowKind, geom.Vec{X: 2 + float64(i%97)/100, Y: 4, Z: 2 + float64(i%89)/100}) != nil; i++ {
		if i > entity.MaxPerChunk {
			t.Fatal("nothing is refused")
		}
	}
	reply := p.Command("summon Cow 3 4 3")
	if !strings.Contains(reply, fmt.Sprint(entity.MaxPerChunk)) {
		t.Errorf("summon answers %q", reply)
	}
	p.Level.Revive([]nbt.Compound{p.all(mob.CowKind)[0].Saved()})
	expect.Equal(t, "cows, with one from a save", p.Level.MobCount(mob.CowKind), entity.MaxPerChunk+1)
}

func TestEggsHatchFromHandsAndDispensers(t *testing.T) {
	p := newPen(t)
	p.hold(`spawn_egg 2 92 {display:{Name:Daisy}}`)
	p.A.Send(servertest.RightClick(servertest.Cell(10, 3, 8)))
	p.Tick()
	cows := p.all(mob.CowKind)
	if len(cows) != 1 || tag.Text(cows[0].Saved(), "CustomName") != "Daisy" || p.player().Held().Count != 1 {
		t.Fatalf("%d cows, and %v is left", len(cows), p.player().Held())
	}

	p.Command("setblock 8 4 11 mob_spawner")
	p.A.Send(servertest.RightClick(servertest.Cell(8, 4, 11)))
	p.Tick()
	expect.Equal(t, "the spawner's kind", tag.Text(p.Level.World.BlockEntity(servertest.Cell(8, 4, 11)).Saved(), "EntityId"), "Cow")

	p.Command("setblock 2 4 2 dispenser 5 replace {Items:[{Slot:0,id:spawn_egg,Count:1,Damage:54}]}")
	p.Command("setblock 2 5 2 redstone_block")
	p.until(10, "a zombie", func() bool { return len(p.all(mob.ZombieKind)) == 1 })
}

func TestSpawnerCartSpawns(t *testing.T) {
	p := newPen(t)
	p.Command("summon MinecartSpawner 14 4 8 {EntityId:Zombie,Delay:5s}")
	ticks := p.until(30, "a zombie", func() bool { return len(p.all(mob.ZombieKind)) > 0 })
	if ticks <= 5 {
		t.Errorf("it waits only %d ticks", ticks)
	}
}
