package mob_test

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/play"
	"mc47/internal/world"
	"mc47/internal/world/gen/structure"
)

// travel takes A, in creative, to a dimension. The pen is then there.
func (p *pen) travel(dimension world.Dimension, at func(*world.World) geom.Vec) {
	p.Command("gamemode 1 A")
	p.Server.Between(func(g *play.Game) {
		zone := g.Home().Realm.Zone(dimension)
		play.SessionOf(p.player()).MoveTo(zone, at(zone.World), geom.Look{})
		p.Level = zone.Level
	})
	p.Tick()
}

func nearestPlan(t *testing.T, w *world.World, kind structure.Kind) *structure.Plan {
	plan, found := w.Generator().(interface{ Structures() *structure.Set }).Structures().Nearest(kind, geom.ChunkPos{}, 200)
	if !found {
		t.Fatalf("no %s", kind)
	}
	return plan
}

// spawnings ticks with spawning on, and removes each hostile mob once it has been shown. It
// ends when enough have been, but not in its first second.
func (p *pen) spawnings(enough func() bool, show func(*mob.Mob)) {
	p.Command("gamerule doMobSpawning true")
	for tick := 0; tick < 20 || tick < 5000 && !enough(); tick++ {
		p.Tick()
		for _, e := range slices.Collect(p.Level.Mobs()) {
			if mob.Hostile(e.Kind) && !e.Persistent() {
				show(mob.Of(e))
				p.Level.Remove(e)
			}
		}
	}
}

func names(seen map[string]bool) string { return fmt.Sprint(slices.Sorted(maps.Keys(seen))) }

func TestNetherAndItsFortressHaveTheirOwnMonsters(t *testing.T) {
	p := newPen(t)
	var fortress *structure.Plan
	p.travel(world.Nether, func(w *world.World) geom.Vec {
		fortress = nearestPlan(t, w, structure.Fortress)
		return fortress.Pieces[0].Box.Min.Corner()
	})
	inside, outside := map[string]bool{}, map[string]bool{}
	enough := func() bool {
		return inside["Blaze"] && inside["Skeleton"] && inside["WitherSkeleton"] && len(outside) >= 3
	}
	p.spawnings(enough, func(m *mob.Mob) {
		name := m.Kind.Name
		if m.Held().ID == item.StoneSword && m.Height > 2.5 {
			name = "WitherSkeleton"
		}
		if fortress.Box.Grow(1, 1, 1).Contains(m.Pos.Block()) {
			inside[name] = true
		} else {
			outside[name] = true
		}
	})
	maps.DeleteFunc(inside, func(name string, _ bool) bool { return outside[name] }) // its bounds hold open ground too
	expect.Equal(t, "only in the fortress", names(inside), "[Blaze Skeleton WitherSkeleton]")
	expect.Equal(t, "elsewhere", names(outside), "[Ghast LavaSlime PigZombie]")
}

func TestEndHasItsDragonCrystalsAndEndermen(t *testing.T) {
	p := newPen(t)
	p.travel(world.End, func(*world.World) geom.Vec { return geom.Vec{Y: 90} })
	seen := map[string]bool{}
	p.spawnings(func() bool { return len(seen) >= 2 }, func(m *mob.Mob) { seen[m.Kind.Name] = true })
	expect.Equal(t, "monsters", names(seen), "[EnderDragon Enderman]")
	crystals := p.all(entity.KindNamed("EnderCrystal"))
	if len(crystals) == 0 || p.Level.World.Block(crystals[0].Pos.Block()).Kind().Name != "fire" {
		t.Errorf("%d crystals, or none in a fire", len(crystals))
	}
}

func TestHutsAndMonumentsHaveTheirOwnMonsters(t *testing.T) {
	for _, c := range []struct {
		kind         structure.Kind
		preset, want string
	}{
		{structure.WitchHut, "3;minecraft:bedrock,62*minecraft:dirt,minecraft:glass;6;biome_1(distance=9)", "[Witch]"},
		{structure.Monument, "3;minecraft:bedrock,30*minecraft:stone,32*minecraft:water;24;oceanmonument(spacing=12)", "[Guardian]"},
	} {
		t.Run(string(c.kind), func(t *testing.T) {
			p := newPen(t, func(config *config.Config) { config.GeneratorSettings = c.preset })
			box := nearestPlan(t, p.Level.World, c.kind).Box
			p.Command("gamemode 1 A")
			p.Command("setworldspawn %d 64 0", box.Min.X+100)
			p.Command("tp A %d 100 %d", box.Min.X, box.Min.Z)
			seen := map[string]bool{}
			p.spawnings(func() bool { return len(seen) > 0 }, func(m *mob.Mob) {
				if box.Contains(m.Pos.Block()) {
					seen[m.Kind.Name] = true
				}
			})
			expect.Equal(t, "monsters inside", names(seen), c.want)
		})
	}
}
