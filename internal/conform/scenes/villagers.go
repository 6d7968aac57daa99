package scenes

import (
	"encoding/binary"
	"math"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

var villagerScenes = []Scene{
	{"villagers/flight", flight},
	{"villagers/golem", golem},
	{"villagers/infection", infection},
	{"villagers/offers", offers},
	{"villagers/village", village},
}

// flight has villagers run from a zombie that stands among them, and not from a skeleton.
func flight(t *stage) {
	t.creative()
	distancesFrom := func(kind string) []float64 {
		monster := t.summonOne(kind, tags(noAI), centre)
		villagers := t.summon("Villager", plain, ring(24, 4)...)
		t.run(90)
		distances := each(villagers, func(e *actor) float64 { return distance(e.pos, monster.pos) })
		t.clear()
		return distances
	}
	fled := distancesFrom("Zombie")
	t.measure("mean distance from a zombie after 90 ticks", mean(fled), 12.5, 18.5)
	t.measure("share beyond 8 blocks", share(fled, func(d float64) bool { return d > 8 }), 0.8, 1)
	t.measure("mean distance from a skeleton", mean(distancesFrom("Skeleton")), 2.8, 6.8)
}

// golem has one fight monsters and throw them, and leave creepers alone.
func golem(t *stage) {
	t.toughen()
	t.put(at(0.5, 12.5))
	t.wall(-5, -5, 5, 5, "stone", 5)
	one := t.summonOne("VillagerGolem", plain, centre)
	creepers := t.summon("Creeper", tags(noAI), ring(3, 3)...)
	t.run(200)
	t.count("blows with only creepers about", len(shows(statusGolemBlow, 0, one))+len(losses(0, creepers...)), 0, 0)
	t.command("kill @e[type=Creeper]")

	tough := t.summonOne("Spider", tags(noAI, "Attributes:[{Name:generic.maxHealth,Base:1000.0}],HealF:1000f"), at(3.5, 0.5))
	t.run(200)
	since := t.now
	t.run(1000)
	blows := losses(since, tough)
	t.measure("blows a minute", float64(len(blows))*1.2, 57, 62)
	t.measure("mean damage", mean(blows), 11, 17)
	t.measure("least", least(blows), 7, 10)
	t.measure("most", most(blows), 18, 21)
	t.command("kill @e[type=Spider]")
	t.run(21)

	zombies := t.summon("Zombie", plain, ring(4, 4)...)
	allGone := all(zombies, (*actor).isGone)
	top := t.highest(zombies, 1200, func(float64) bool { return allGone() })
	t.measure("share of zombies killed", share(zombies, (*actor).isGone), 1, 1)
	t.measure("height they are thrown", top, 3.3, 4)
}

// infection has zombies kill villagers on each difficulty, and cures zombie villagers.
func infection(t *stage) {
	t.hold("golden_apple")
	t.creative()
	turned := func(difficulty string, n int) float64 {
		t.command("difficulty " + difficulty)
		places := grid(n, 5, centre)
		villagers := t.summon("Villager", tags(noAI, "HealF:1f"), places...)
		t.summon("Zombie", plain, shifted(places, geom.Vec{X: 1.3})...)
		since := t.now
		t.until(500, 20, all(villagers, (*actor).isGone))
		part := ratio(count(t.born(since, "Zombie"), has(metaVillager, 1)), count(villagers, (*actor).isGone))
		t.clear()
		return part
	}
	t.measure("share turned on easy", turned("easy", 16), 0, 0)
	t.measure("share turned on normal", turned("normal", 64), 0.2, 0.8)
	t.measure("share turned on hard", turned("hard", 16), 1, 1)

	sick := t.summon("Zombie", tags(noAI, "IsVillager:1b,Silent:1b"), ring(36, 4)...)
	t.use(sick...)
	t.run(2)
	t.count("cures begun without Weakness", len(shows(statusCuring, 0, sick...)), 0, 0)
	t.command("effect @e[type=Zombie] weakness 60")
	since := t.now
	t.use(sick...)
	t.until(6100, 20, all(sick, (*actor).isGone))
	cures := each(t.born(since, "Villager"), func(e *actor) float64 { return float64(e.born - since) })
	t.count("villagers from 36 cures", len(cures), 36, 36)
	t.measure("mean ticks", mean(cures), 4220, 5400)
	t.measure("fewest", least(cures), 3600, 4400)
}

// stall is the start of a villager's list of offers.
type stall struct {
	offers float64
	wants  item.ID // in its first offer
	price  float64
}

// stallsSeen pairs the lists of offers with the windows that were opened, by career.
func stallsSeen(t *stage, since int) (byCareer map[string][]stall, total int) {
	const windowBytes, leastBytes = 4, 8
	windows := sent[*packet.OpenWindow](t, since)
	byCareer = map[string][]stall{}
	for _, h := range sent[*packet.ServerPayload](t, since) {
		if h.packet.Channel != "MC|TrList" || len(h.packet.Data) < leastBytes || total == len(windows) {
			continue
		}
		title := dial.PlainText(windows[total].packet.Title)
		career := strings.TrimSuffix(strings.TrimPrefix(title, "entity.Villager."), "()")
		list := h.packet.Data[windowBytes:]
		byCareer[career] = append(byCareer[career], stall{float64(list[0]), item.ID(binary.BigEndian.Uint16(list[1:])), float64(list[3])})
		total++
	}
	return byCareer, total
}

// offers asks new villagers for theirs.
func offers(t *stage) {
	t.creative()
	for _, e := range t.summon("Villager", birthRolls, grid(200, 0.25, centre)...) {
		t.use(e)
		t.send(t.a, &packet.ClientCloseWindow{})
	}
	since := t.now
	t.run(1)
	careers, total := stallsSeen(t, since)
	librarians := careers["librarian"]
	prices := each(librarians, func(s stall) float64 { return s.price })
	offersOf := func(career string) float64 {
		return mean(each(careers[career], func(s stall) float64 { return s.offers }))
	}
	t.count("windows opened", total, 200, 200)
	t.count("careers met", len(careers), 11, 11)
	t.measure("share of librarians", ratio(len(librarians), total), 0.07, 0.34)
	t.measure("share of farmers", ratio(len(careers["farmer"]), total), 0.005, 0.13)
	t.measure("offers of a farmer", offersOf("farmer"), 4, 4)
	t.measure("offers of a cleric", offersOf("cleric"), 2, 2)
	t.measure("share of librarians who first want paper", share(librarians, func(s stall) bool { return s.wants == itemNamed("paper") }), 1, 1)
	t.measure("mean paper for an emerald", mean(prices), 26.8, 33.2)
	t.count("different prices for it", len(distinct(prices)), 8, 13)
}

// village builds a house with 24 doors. Its villagers have children only when fed, and go in at night.
func village(t *stage) {
	t.creative()
	t.fill(-12, 4, 4, 12, 6, 9, "planks")
	t.fill(-11, 4, 5, 11, 5, 8, "air")
	for x := -11; x <= 11; x += 2 {
		t.door(x, 4, 1)
		t.door(x, 9, 3)
	}
	t.command("time set 6000")
	t.fence(-1, -3, 0, -2)
	parents := t.summon("Villager", tags("Profession:1,Silent:1b"), grid(4, 1, at(0.5, -1.5))...)
	since := t.now
	t.run(2000)
	t.count("shows of courtship without food", len(shows(statusCourting, 0, parents...)), 0, 0)
	t.command("replaceitem entity @e[type=Villager] slot.villager.0 bread 6")
	t.until(60000, 20, func() bool { return len(t.born(since, "Villager")) > 0 })
	t.count("children once they have bread", count(t.born(since, "Villager"), has(metaAge, -1)), 1, 2)

	t.clear()
	t.wall(-1, -3, 0, -2, "air", 1)
	indoors := func(e *actor) bool { return math.Abs(e.pos.X-0.5) < 12 && e.pos.Z > 4.5 && e.pos.Z < 9.5 }
	villagers := t.summon("Villager", tags("Profession:1"), grid(16, 2, at(0.5, -2.5))...)
	t.run(200)
	t.measure("share indoors by day", share(villagers, indoors), 0, 0.44)
	t.command("time set 18000")
	since = t.now
	t.run(900)
	t.measure("share indoors after 900 ticks of night", share(villagers, indoors), 0.45, 1)
	t.count("door movements", len(t.effects(effectDoor, since)), 2, 90)
}
