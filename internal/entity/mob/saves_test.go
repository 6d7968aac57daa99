package mob_test

import (
	"reflect"
	"slices"
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

// savedMobs reads a world's mobs, riders and ridden, with the independent reader.
func savedMobs(t testing.TB, chunks map[geom.ChunkPos][]byte) (mobs []map[string]any) {
	for _, data := range chunks {
		entities, _ := savetest.Tree(t, data)["Level"].(map[string]any)["Entities"].([]any)
		for _, saved := range entities {
			for e, ok := saved.(map[string]any); ok; e, ok = e["Riding"].(map[string]any) {
				if e["DropChances"] != nil {
					mobs = append(mobs, e)
				}
			}
		}
	}
	return mobs
}

// vanillaTags gives, for each species, the tags that all of its mobs have, and their types.
func vanillaTags(mobs []map[string]any) map[any]map[string]reflect.Type {
	all := map[any]map[string]reflect.Type{}
	for _, m := range mobs {
		common := map[string]reflect.Type{}
		for name, value := range m {
			if all[m["id"]] == nil || all[m["id"]][name] != nil {
				common[name] = reflect.TypeOf(value)
			}
		}
		all[m["id"]] = common
	}
	return all
}

func liveInVanillasWorld(t testing.TB, ticks int) {
	dir := savetest.Unpack(t, savetest.Survival187)
	chunks := savetest.Chunks(t, dir)
	before := savedMobs(t, chunks)
	env := servertest.Start(t, func(c *config.Config) { c.World = dir })
	level := env.Zone().Level
	for pos := range chunks {
		level.World.Hold(pos)
	}
	env.Tick()
	simulated := slices.DeleteFunc(slices.Clone(before), func(m map[string]any) bool {
		return level.Makers[entity.KindNamed(m["id"].(string))] == nil
	})
	if awake := len(slices.Collect(level.Mobs())); awake < len(simulated) || len(simulated) == 0 {
		t.Fatalf("%d of %d mobs have woken", awake, len(simulated))
	}
	t.Logf("%d of %d mobs are simulated", len(simulated), len(before))

	env.Connect("A").Confirm()
	env.Command("gamemode creative A")
	for range ticks {
		env.Tick()
	}
	env.Stop()

	after, wanted, kept := savedMobs(t, savetest.Chunks(t, dir)), vanillaTags(before), map[any]bool{}
	for _, m := range after {
		kept[m["UUIDMost"]] = true
		for name, kind := range wanted[m["id"]] {
			if reflect.TypeOf(m[name]) != kind {
				t.Fatalf("the %s of a %s is a %T, not a %v", name, m["id"], m[name], kind)
			}
		}
	}
	animals := slices.DeleteFunc(before, func(m map[string]any) bool {
		kind := entity.KindNamed(m["id"].(string))
		return mob.Hostile(kind) || kind == mob.BatKind || kind == mob.SquidKind || kind == mob.WolfKind
	})
	lost := slices.DeleteFunc(slices.Clone(animals), func(m map[string]any) bool { return kept[m["UUIDMost"]] })
	if len(lost) > len(animals)*ticks/100_000 { // wolves and cliffs take a few
		t.Errorf("%d of %d animals are gone, such as %v", len(lost), len(animals), lost[0])
	}
	t.Logf("%d mobs are saved; %d of %d animals have died", len(after), len(lost), len(animals))
}

func TestVanillasMobsWakeAndAreSavedAsVanillaSavesThem(t *testing.T) {
	t.Parallel()
	liveInVanillasWorld(t, 60)
}

// BenchmarkTenMinutesInVanillasWorld is the same test at a length that the suite has no time for.
func BenchmarkTenMinutesInVanillasWorld(b *testing.B) {
	for b.Loop() {
		liveInVanillasWorld(b, 12_000)
	}
}
