package scenes

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

var monsterScenes = []Scene{
	{"monsters/creeper", creeper},
	{"monsters/drops", monsterDrops},
	{"monsters/enderman", enderman},
	{"monsters/guardian", guardian},
	{"monsters/slime", slime},
	{"monsters/sunburn", sunburn},
	{"monsters/witch", witch},
}

// creeper has some explode at a player, and leaves one behind. Others are set off on open ground.
func creeper(t *stage) {
	t.toughen()
	t.command("gamerule mobGriefing false", "gamerule doTileDrops false")
	swelling := func() *actor {
		e := t.summonOne("Creeper", plain, at(6.5, 0.5))
		t.until(600, 1, func() bool { return e.value(metaOwn) == 1 })
		return e
	}
	var fuses, distances, damage []float64
	for range 5 {
		e := swelling()
		since := t.now
		t.until(60, 1, func() bool { return len(t.blasts(since)) > 0 })
		fuses = append(fuses, float64(t.now-since))
		distances = append(distances, t.away(e))
		damage = append(damage, sum(losses(since, t.a)))
		t.run(10)
	}
	t.measure("ticks from swelling to the blast", median(fuses), 29, 31)
	t.measure("distance at the blast", median(distances), 2.2, 2.9)
	t.measure("damage", median(damage), 19, 27)
	swelling()
	t.run(15)
	t.put(at(-20.5, 0.5))
	since := t.now
	t.run(60)
	t.count("blasts after the player has left", len(t.blasts(since)), 0, 0)

	t.clear()
	t.put(centre)
	t.command("gamerule mobGriefing true")
	crater := func(radius float64, tags string) float64 {
		since := t.now
		t.summon("Creeper", tags, ring(6, radius)...)
		t.run(35)
		return mean(each(t.blasts(since), func(h heard[*packet.Explosion]) float64 {
			return float64(count(h.packet.Destroyed, func(offset [3]int8) bool { return offset[1] < 0 }))
		}))
	}
	t.measure("blocks in a crater", crater(15, tags(noAI, "ignited:1b")), 39, 48)
	t.measure("blocks in a charged one", crater(30, tags(noAI, "ignited:1b,powered:1b")), 172, 208)
}

// monsterDrops kills them without a player, and then by a player's hand.
func monsterDrops(t *stage) {
	t.creative()
	byCommand := func(mobs ...*actor) { t.command("kill @e[type=" + mobs[0].kind + "]") }
	left := t.cull("Zombie", 100, byCommand)
	t.measure("rotten flesh from a zombie", left.each("rotten_flesh"), 0.6, 1.4)
	t.measure("experience without a player", left.experience(), 0, 0)
	left = t.cull("Skeleton", 100, byCommand)
	t.measure("bones from a skeleton", left.each("bone"), 0.6, 1.4)
	t.measure("arrows from a skeleton", left.each("arrow"), 0.6, 1.4)
	t.measure("pearls from an enderman", t.cull("Enderman", 100, byCommand).each("ender_pearl"), 0.25, 0.75)
	t.measure("spider eyes without a player", t.cull("Spider", 50, byCommand).each("spider_eye"), 0, 0)
	left = t.cull("Spider", 100, t.attack)
	t.measure("spider eyes by hand", left.each("spider_eye"), 0.11, 0.57)
	t.measure("string by hand", left.each("string"), 0.6, 1.4)
	t.measure("experience by hand", left.experience(), 5, 5)
	t.hold("diamond_sword 1 0 {ench:[{id:21s,lvl:3s}]}")
	t.measure("gunpowder with Looting III", t.cull("Creeper", 100, t.attack).each("gunpowder"), 1.8, 3.2)
}

// enderman looks past one, at it through a pumpkin, and then stares. Others get wet or are shot.
func enderman(t *stage) {
	t.toughen()
	t.turn(geom.Look{Yaw: 90})
	t.run(1)
	one := t.summonOne("Enderman", tags(rooted), at(0.5, 10.5))
	look := func(yaw float32, limit int) (ticks int) {
		since := t.now
		t.turn(geom.Look{Yaw: yaw, Pitch: 1})
		t.until(limit, 1, func() bool { return one.value(metaScreaming) == 1 })
		return t.now - since
	}
	look(8, 60)
	t.measure("screams when looked past by 8 degrees", one.value(metaScreaming), 0, 0)
	t.command("replaceitem entity A slot.armor.head pumpkin")
	look(0, 60)
	t.measure("screams at a pumpkin", one.value(metaScreaming), 0, 0)
	look(90, 5)
	t.command("replaceitem entity A slot.armor.head air")
	t.count("ticks of staring before it screams", look(2, 60), 5, 8)

	t.clear()
	t.creative()
	t.fill(-6, 3, -6, 6, 3, 6, "water")
	wet := t.summon("Enderman", tags(rooted), grid(25, 2, centre.Up(-1))...)
	t.run(60)
	t.measure("share hurt by water", share(wet, func(e *actor) bool { return e.health() < 40 }), 1, 1)
	t.measure("share that have left it", share(wet, func(e *actor) bool { return farthestAxis(e.pos) > 6 }), 0.88, 1)

	t.clear()
	t.fill(-6, 3, -6, 6, 3, 6, "grass")
	shot := t.summon("Enderman", tags(rooted), grid(25, 3, centre)...)
	t.summon("Arrow", tags("Motion:[0.0,-1.5,0.0]"), grid(25, 3, centre.Up(5))...)
	t.run(12)
	t.measure("share that dodge an arrow by teleporting", share(shot, func(e *actor) bool { return e.strayed() > 1 }), 0.84, 1)
	t.count("hurt by arrows", len(losses(0, shot...)), 0, 0)
}

// guardian has one beam a player in its tank. Others flop on land.
func guardian(t *stage) {
	t.toughen()
	t.wall(-6, -2, 6, 14, "glass", 6)
	t.fill(-6, 4, -2, 6, 9, 14, "water")
	one := t.summonOne("Guardian", tags(rooted), at(0.5, 8.5).Up(1))
	t.runBy(1500, 2)
	beams := shows(statusBeam, 0, one)
	sinceBeam := func(hit float64) float64 {
		return hit - last(filter(beams, func(beam float64) bool { return beam < hit }))
	}
	t.measure("beams a minute", float64(len(beams))/1.25, 6.4, 13.6)
	t.measure("ticks from beam to damage", median(each(shows(statusHurt, 0, t.a), sinceBeam)), 78, 82)
	t.measure("damage", damageOfAHit(0, t.a), 6, 6)
	t.clear()
	t.creative()
	landed := t.summon("Guardian", plain, grid(9, 3, at(0.5, -15.5))...)
	t.measure("height of a flop", t.highest(landed, 90, func(float64) bool { return false }), 1.1, 1.4)
}

// slime has them hop about, and split when they are killed.
func slime(t *stage) {
	t.creative()
	small := t.summon("Slime", tags("Size:1"), grid(16, 4, centre)...)
	t.run(60)
	hops, wasDown := 0, map[*actor]bool{}
	before := sum(each(small, walked))
	t.watch(300, 3, func() {
		for _, e := range small {
			up := e.height() > 0.5
			if up && wasDown[e] {
				hops++
			}
			wasDown[e] = !up
		}
	})
	t.measure("hops a minute", ratio(hops, len(small))*4, 34, 42)
	t.measure("blocks a hop, size 2", (sum(each(small, walked))-before)/float64(hops), 1.15, 1.52)
	t.clear()
	t.clear()

	big := t.summon("Slime", tags("Size:3", noAI), grid(64, 6, centre)...)
	t.measure("health at size 4", mean(each(big, (*actor).health)), 16, 16)
	since := t.now
	t.command("kill @e[type=Slime]")
	t.run(22)
	young := t.born(since, "Slime")
	broods := each(big, func(parent *actor) float64 {
		return float64(count(young, func(e *actor) bool { return distance(e.from, parent.pos) < 2 }))
	})
	t.measure("mean children", mean(broods), 2.5, 3.5)
	t.measure("fewest", least(broods), 2, 2)
	t.measure("most", most(broods), 4, 4)
	t.measure("share of size 2", share(young, has(metaOwn, 2)), 1, 1)
	t.count("slime balls from size 4", t.dropped(itemNamed("slime_ball"), since), 0, 0)
}

// sunburn has zombies and skeletons meet the dawn. More are summoned at noon.
func sunburn(t *stage) {
	const helmet = `Equipment:[{},{},{},{},{id:"minecraft:iron_helmet",Count:1b}]`
	burning := flagged(metadata.Flags, int(metadata.Burning))
	t.creative()
	t.fill(-24, 8, -4, -16, 8, 4, "stone")
	bare := slices.Concat(
		t.summon("Zombie", tags(rooted), grid(25, 2, at(0.5, 12.5))...),
		t.summon("Skeleton", tags(rooted), grid(25, 2, at(0.5, -12.5))...))
	spared := slices.Concat(
		t.summon("Zombie", tags(rooted), grid(9, 2, at(-19.5, 0.5))...),
		t.summon("Zombie", tags(rooted, "IsBaby:1b"), grid(9, 2, at(12.5, 0.5))...),
		t.summon("Zombie", tags(rooted, helmet), grid(9, 2, at(22.5, 0.5))...),
		t.summon("Creeper", tags(rooted), grid(4, 2, at(-8.5, 0.5))...))
	t.command("time set 23200", "gamerule doDaylightCycle true")
	since := t.now
	t.until(600, 5, func() bool { return slices.ContainsFunc(bare, burning) })
	t.count("time of day of the first fire", 23200+t.now-since, 23455, 23520)

	t.command("time set 6000")
	noon := t.summon("Zombie", tags(rooted), grid(100, 1, at(18.5, 18.5))...)
	since = t.now
	t.until(300, 2, all(noon, burning))
	caught := func(e *actor) float64 { return first(append(e.became(metadata.Flags, 1), float64(t.now))) }
	t.measure("mean ticks to catch fire at noon", mean(each(noon, caught))-float64(since), 14, 40)
	t.run(700 - (t.now - since))
	t.measure("share dead after 700 ticks", share(slices.Concat(bare, noon), (*actor).isGone), 0.97, 1)
	t.count("hurt under a roof, in a helmet, as a baby or a creeper", len(losses(0, spared...)), 0, 0)
}

// witch has one throw potions at a player 9 blocks off. Hurt ones drink.
func witch(t *stage) {
	const slowness, poison, harming = 32698, 32660, 32732
	t.toughen()
	t.summon("Witch", tags(rooted), at(0.5, 9.5))
	t.runBy(1800, 5)
	potions := t.born(0, "ThrownPotion")
	kinds := distinct(each(potions, func(e *actor) float64 { return float64(e.data) }))
	t.measure("ticks between throws", median(gaps(each(potions, birthTick))), 60, 60)
	t.measure("first potion", nth(kinds, 0), slowness, slowness)
	t.measure("second kind", nth(kinds, 1), poison, poison)
	t.measure("third kind", nth(kinds, 2), harming, harming)
	t.clear()
	t.creative()
	hurt := t.summon("Witch", tags(rooted, "HealF:22f"), grid(25, 2, at(0.5, 12.5))...)
	healed := has(metadata.Health, 26)
	t.until(400, 2, all(hurt, healed))
	drinking := func(e *actor) float64 { return last(e.became(metaDrinking, 0)) - first(e.became(metaDrinking, 1)) }
	t.measure("share that heal themselves", share(hurt, healed), 1, 1)
	t.measure("ticks of drinking", mean(each(hurt, drinking)), 31.5, 34.5)
}
