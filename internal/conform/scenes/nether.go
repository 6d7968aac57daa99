package scenes

import (
	"math"
	"slices"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

var netherScenes = []Scene{
	{"nether/blaze", blaze},
	{"nether/ghast", ghast},
	{"nether/pigmen", pigmen},
}

// blaze has one fire at a player 6 blocks off. One is dropped from a height, and one into water.
func blaze(t *stage) {
	t.toughen()
	t.command("gamerule mobGriefing false")
	one := t.summonOne("Blaze", tags(rooted), at(0.5, 6.5))
	t.runBy(2700, 2)
	shots := each(t.born(0, "SmallFireball"), birthTick)
	var volleys []float64
	for i, shot := range shots {
		if i == 0 || shot-shots[i-1] > 20 {
			volleys = append(volleys, shot)
		}
	}
	sizes := each(volleys, func(start float64) float64 {
		return float64(count(shots, func(shot float64) bool { return shot >= start && shot < start+20 }))
	})
	t.measure("fireballs in a volley", median(sizes), 3, 3)
	t.measure("ticks between them", median(gaps(shots)), 6, 6)
	t.measure("ticks between volleys", median(gaps(volleys)), 178, 178)
	t.measure("ticks charged before the first", first(shots)-first(one.became(metaOwn, 1)), 60, 60)
	t.measure("damage of a hit", median(losses(0, t.a)), 5, 5)
	t.measure("share that hit", ratio(timesHurt(0, t.a), len(shots)), 0.06, 0.62)

	t.clear()
	t.creative()
	_, speed := t.fallingSpeed("Blaze")
	t.measure("speed of falling", speed, 0.108, 0.12)
	t.clear()
	t.wall(4, 4, 6, 6, "glass", 3)
	t.fill(4, 4, 4, 6, 5, 6, "water")
	wet := t.summonOne("Blaze", tags("Air:300s"), at(5.5, 5.5))
	t.until(300, 2, func() bool { return wet.health() == 0 })
	t.count("ticks to die in water", t.now-wet.born, 186, 196)
}

// ghast has one that barriers shut in fire at a player, who then hits a fireball back.
func ghast(t *stage) {
	t.toughen()
	t.command("gamerule mobGriefing false")
	for _, corner := range [][2]int{{-3, 20}, {2, 20}, {-2, 17}, {-2, 22}} {
		t.setBlock(corner[0], ground, corner[1], "barrier")
	}
	t.fill(-3, 8, 17, 3, 8, 23, "barrier")
	one := t.summonOne("Ghast", plain, at(0, 20))
	t.runBy(1200, 4)
	shots := t.born(0, "Fireball")
	flights := each(filter(shots, (*actor).isGone), func(e *actor) float64 { return float64(e.gone - e.born) })
	t.measure("ticks between fireballs", median(gaps(each(shots, birthTick))), 60, 60)
	t.measure("warnings for each", ratio(len(t.effects(effectGhastWarning, 0)), len(shots)), 1, 1.06)
	t.measure("ticks of flight over 16 blocks", median(flights), 20, 28)
	t.measure("power of the blast", mean(each(t.blasts(0), blastPower)), 1, 1)
	t.measure("share that hurt the player", ratio(timesHurt(0, t.a), len(shots)), 0.45, 1.05)
	for tries := 0; tries < 12 && !one.isGone(); tries++ {
		returnFireball(t)
	}
	t.measure("health after its fireball comes back", one.health(), 0, 0)

	t.clear()
	t.creative()
	drifting := t.summon("Ghast", plain, grid(9, 8, centre.Up(26))...)
	t.runBy(150, 3)
	t.measure("blocks a second that a free ghast drifts", mean(each(drifting, walked))/7.5, 2.4, 5)
}

func returnFireball(t *stage) {
	since := t.now
	t.until(80, 1, func() bool { return len(t.born(since, "Fireball")) > 0 })
	balls := t.born(since, "Fireball")
	if len(balls) == 0 {
		return
	}
	ball := balls[0]
	t.report(t.a, centre, geom.Look{Pitch: -3})
	t.until(40, 1, func() bool {
		if !ball.isGone() && t.now-ball.born > 15 {
			t.attack(ball)
		}
		return ball.isGone()
	})
}

// angerBoost is the modifier of an angry pigman's speed.
var angerBoost = uuid.MustParse("49455a49-7ec5-45ba-b886-3b90b23a1718")

func angryPigman(e *actor) bool {
	return slices.ContainsFunc(e.speed.Modifiers, func(m packet.Modifier) bool { return m.UUID == angerBoost })
}

// pigmen has them ignore a player until one of them is hit.
func pigmen(t *stage) {
	armed := tags(`Equipment:[{id:"minecraft:golden_sword",Count:1b},{},{},{},{}]`)
	t.toughen()
	crowd := t.summon("PigZombie", armed, ring(12, 12)...)
	t.run(200)
	t.count("hits while left alone", timesHurt(0, t.a), 0, 0)
	t.attack(t.summonOne("PigZombie", armed, at(3.5, 0.5)))
	since := t.now
	t.run(10)
	t.measure("share angry 10 ticks after a hit", share(crowd, angryPigman), 1, 1)
	t.measure("their speed", t.closingSpeed(filter(crowd, not(t.within(10))), 9, 4, 200), 0.155, 0.18)
	t.run(200)
	t.measure("damage of a hit", median(losses(since, t.a)), 9, 9)
	t.count("hits in 200 ticks from the crowd", timesHurt(t.now-200, t.a), 12, 21)

	t.clear()
	crowd = t.summon("PigZombie", tags(rooted), ring(12, 3)...)
	t.attack(crowd[0])
	t.run(10)
	t.creative()
	since = t.now
	anger := slices.Repeat([]float64{math.Inf(1)}, len(crowd))
	t.watch(1000, 10, func() {
		for i, e := range crowd {
			if !angryPigman(e) {
				anger[i] = min(anger[i], float64(t.now-since))
			}
		}
	})
	t.measure("mean ticks of anger", mean(anger), 440, 760)
}
