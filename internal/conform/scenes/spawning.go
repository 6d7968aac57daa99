package scenes

import (
	"slices"

	"mc47/internal/metadata"
)

var spawningScenes = []Scene{
	{"spawning/birth-rolls", births},
	{"spawning/dark", dark},
	{"spawning/despawn", despawn},
	{"spawning/light", light},
	{"spawning/spawner", spawner},
}

// nightKinds are the monsters that need the dark, which slimes do not.
var nightKinds = []string{"Zombie", "Skeleton", "Creeper", "Spider", "Enderman", "Witch"}

// births summons mobs without tags, which then differ from each other.
func births(t *stage) {
	t.creative()
	batch := func(kind string, n int) []*actor {
		mobs := t.summon(kind, birthRolls, grid(n, 2.5, centre)...)
		t.command("gamerule doMobLoot false", "difficulty peaceful", "kill @e[type=!Player]")
		t.run(21)
		t.command("difficulty normal")
		return mobs
	}
	const chestplate = 3
	zombies := batch("Zombie", 400)
	t.measure("share of baby zombies", share(zombies, bornWith(metaAge, 1)), 0.008, 0.11)
	t.measure("share of zombie villagers", share(zombies, bornWith(metaVillager, 1)), 0.008, 0.11)
	t.measure("share in armour on normal", share(zombies, func(e *actor) bool { return !e.equipment[chestplate].Empty() }), 0, 0)

	flock := batch("Sheep", 300)
	white := bornWith(metaOwn, 0)
	drab := func(e *actor) bool { return slices.Contains([]float64{15, 7, 8, 12}, e.firstMeta[metaOwn]) }
	t.measure("share of white sheep", share(flock, white), 0.7, 0.92)
	t.measure("share of black, grey, light grey or brown among the rest", share(filter(flock, not(white)), drab), 0.85, 1)

	slimes := batch("Slime", 150)
	t.measure("share of slimes of size 1", share(slimes, bornWith(metaOwn, 1)), 0.15, 0.53)
	t.measure("share of size 4", share(slimes, bornWith(metaOwn, 4)), 0.15, 0.53)

	herd := batch("EntityHorse", 200)
	horses := filter(herd, bornWith(metaHorseType, 0))
	t.measure("share of donkeys", share(herd, bornWith(metaHorseType, 1)), 0.02, 0.21)
	t.measure("share of foals", share(herd, bornWith(metaAge, -1)), 0.07, 0.35)
	t.measure("mean health of a horse", mean(each(herd, func(e *actor) float64 { return e.firstMeta[metadata.Health] })), 21.3, 23.7)
	t.measure("mean speed attribute", mean(each(horses, func(e *actor) float64 { return e.speed.Base })), 0.211, 0.239)
}

// spawnFor lets mobs spawn, and gives the tick before they could.
func (t *stage) spawnFor(ticks int) (since int) {
	since = t.now
	t.command("gamerule doMobSpawning true")
	t.run(ticks)
	t.command("gamerule doMobSpawning false")
	return since
}

// present lists those of some kinds that have appeared after a tick, and are still in view.
func (t *stage) present(since int, kinds ...string) []*actor {
	return filter(t.born(since, kinds...), not((*actor).isGone))
}

// dark is a night in the open, whose monsters are counted and removed several times over.
func dark(t *stage) {
	t.creative()
	t.command("gamerule doMobLoot false")
	var monsters []*actor
	var counts, distances []float64
	for range 6 {
		since := t.spawnFor(60)
		for _, e := range t.actors {
			if e.born > since && e.isMob && e.kind != "Chicken" {
				distances = append(distances, distance(e.from, t.a.pos))
			}
		}
		t.gather()
		wave := slices.Concat(t.present(since, nightKinds...), t.present(since, "Slime"))
		monsters, counts = append(monsters, wave...), append(counts, float64(len(wave)))
		t.command("difficulty peaceful")
		t.run(2)
		t.command("difficulty normal")
	}
	of := func(kind string) []*actor { return filter(monsters, func(e *actor) bool { return e.kind == kind }) }
	part := func(kind string) float64 { return ratio(len(of(kind)), len(monsters)) }
	t.measure("monsters after 60 ticks", median(counts), 69, 125)
	t.measure("nearest spawn", least(distances), 23.9, 38)
	t.measure("share of zombies", part("Zombie"), 0.12, 0.37)
	t.measure("share of skeletons", part("Skeleton"), 0.12, 0.37)
	t.measure("share of creepers", part("Creeper"), 0.12, 0.37)
	t.measure("share of spiders", part("Spider"), 0.12, 0.37)
	t.measure("share of endermen and witches", part("Enderman")+part("Witch"), 0.001, 0.13)
	t.measure("share of skeletons with a bow", share(of("Skeleton"), func(e *actor) bool { return e.equipment[0].ID == itemNamed("bow") }), 1, 1)
}

// despawn has a player near mobs, then 60 blocks above them, and then 140.
func despawn(t *stage) {
	t.creative()
	creepers := t.summon("Creeper", tags(rooted), grid(144, 1.5, centre)...)
	kept := slices.Concat(
		t.summon("Creeper", tags(rooted, "PersistenceRequired:1b"), grid(9, 2, at(15.5, 0.5))...),
		t.summon("Cow", tags(rooted), grid(9, 2, at(-15.5, 0.5))...),
		t.summon("Villager", tags(rooted), grid(4, 2, at(0.5, 15.5))...))
	goneAfter := func(ticks int) float64 {
		t.run(ticks)
		return share(creepers, (*actor).isGone)
	}
	t.measure("share gone with the player near", goneAfter(800), 0, 0)
	t.put(centre.Up(60))
	t.measure("share gone after 590 ticks at 60 blocks", goneAfter(590), 0, 0)
	t.measure("share gone after 1155", goneAfter(565), 0.3, 0.7)
	t.put(centre.Up(140))
	t.measure("share gone at 140 blocks", goneAfter(3), 1, 1)
	t.count("persistent creepers, cows and villagers gone", count(kept, (*actor).isGone), 0, 0)
}

// light is noon in the open, when animals and slimes come, and then a peaceful night.
func light(t *stage) {
	t.creative()
	t.command("time set 6000")
	t.run(2)
	since := t.spawnFor(810)
	t.gather()
	t.count("monsters other than slimes", len(t.present(since, nightKinds...)), 0, 0)
	t.count("slimes", len(t.present(since, "Slime")), 12, 85)
	t.count("animals", len(t.present(since, "Sheep", "Pig", "Cow", "Chicken", "EntityHorse", "Rabbit")), 11, 130)
	t.command("difficulty peaceful", "time set 18000")
	t.clear()
	t.run(2)
	since = t.spawnFor(100)
	t.gather()
	t.count("monsters on peaceful", len(t.present(since, nightKinds...))+len(t.present(since, "Slime")), 0, 0)
}

// spawner has one's zombies removed, and then left to gather, in the dark, in light and with the player too far.
func spawner(t *stage) {
	t.creative()
	t.command("gamerule doMobLoot false")
	t.setBlock(0, ground, 10, "mob_spawner 0 replace {EntityId:Zombie,Delay:20s}")
	t.watch(10000, 20, func() {
		if len(t.present(0, "Zombie")) > 0 {
			t.command("kill @e[type=Zombie]")
		}
	})
	zombies := t.born(0, "Zombie")
	rounds := distinct(each(zombies, birthTick))
	offset := func(e *actor) float64 { return farthestAxis(e.from.Sub(at(0.5, 10.5))) }
	t.measure("mean ticks between rounds", mean(gaps(rounds)), 310, 710)
	t.measure("shortest", least(gaps(rounds)), 200, 460)
	t.measure("longest", most(gaps(rounds)), 540, 860)
	t.measure("zombies a round", ratio(len(zombies), len(rounds)), 1, 1.95)
	t.measure("farthest on either axis", most(each(zombies, offset)), 2.1, 4.05)

	t.clear()
	gathering := func() int {
		t.setBlock(0, ground, 10, "air")
		t.clear()
		t.setBlock(0, ground, 10, "mob_spawner 0 replace "+
			tags("EntityId:Zombie,Delay:0s,MinSpawnDelay:10s,MaxSpawnDelay:20s,SpawnCount:4s,SpawnData:{NoAI:1b,IsBaby:1b}"))
		since := t.now
		t.run(300)
		return len(t.born(since, "Zombie"))
	}
	t.count("zombies that gather", gathering(), 6, 6)
	t.command("time set 6000")
	t.count("zombies at noon", gathering(), 0, 0)
	t.command("time set 18000")
	t.put(at(0.5, -6.5))
	t.count("zombies with the player 17 away", gathering(), 0, 0)
}
