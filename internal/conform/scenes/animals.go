package scenes

import (
	"slices"

	"mc47/internal/block"
	"mc47/internal/geom"
)

var animalScenes = []Scene{
	{"animals/breeding", breeding},
	{"animals/chicken", chicken},
	{"animals/drops", animalDrops},
	{"animals/panic", panicking},
	{"animals/sheep", sheep},
	{"animals/squid-and-bat", squidAndBat},
	{"animals/tempt", tempt},
	{"animals/wander", wander},
}

// breeding feeds penned pairs of cows, twice. Calves grow up, sooner if they are fed.
func breeding(t *stage) {
	t.hold("wheat 64")
	t.creative()
	pens := filter(grid(9, 20, at(0, 0)), func(corner geom.Vec) bool { return corner != at(0, 0) })
	var places []geom.Vec
	for _, pen := range pens {
		t.fence(int(pen.X), int(pen.Z), int(pen.X)+2, int(pen.Z)+2)
		places = append(places, at(pen.X+0.5, pen.Z+1.5), at(pen.X+2.5, pen.Z+1.5))
	}
	cows := t.summon("Cow", plain, places...)
	feed := func() (ticks []float64) {
		for i, pen := range pens {
			t.put(at(pen.X+1.5, pen.Z+1.5).Up(1))
			t.use(cows[2*i], cows[2*i+1])
			t.run(1)
			ticks = append(ticks, float64(t.now))
		}
		return ticks
	}
	since := t.now
	fed := feed()
	t.until(300, 1, func() bool { return len(t.born(since, "Cow")) == len(pens) })
	calves := t.born(since, "Cow")
	var waits []float64
	for i, calf := range calves {
		waits = append(waits, birthTick(calf)-nth(fed, i))
	}
	t.count("shows of love", len(shows(statusInLove, 0, cows...)), 16, 16)
	t.count("calves from 8 pairs", count(calves, has(metaAge, -1)), 8, 8)
	t.measure("ticks from feeding to birth", median(waits), 57, 66)
	t.measure("experience for each", ratio(t.experience(since), len(pens)), 1.3, 6.7)
	since = t.now
	feed()
	t.run(150)
	t.count("calves from feeding again at once", len(t.born(since, "Cow")), 0, 0)

	t.put(centre)
	t.clear()
	young := t.summon("Cow", tags(noAI, "Age:-1010"), at(2.5, 0.5), at(0.5, 2.5))
	t.use(slices.Repeat(young[1:2], 5)...)
	t.runBy(1100, 5)
	youth := func(e *actor) float64 { return first(e.became(metaAge, 0)) - birthTick(e) }
	t.measure("ticks to grow up from age -1010", youth(young[0]), 1005, 1015)
	t.measure("the same after five feeds", youth(young[1]), 625, 635)
}

// chicken has one flutter down unhurt, and others lay eggs.
func chicken(t *stage) {
	t.creative()
	falling, speed := t.fallingSpeed("Chicken")
	t.measure("speed of falling", speed, 0.108, 0.12)
	t.run(120)
	t.measure("health after 26 blocks", falling.health(), 4, 4)
	t.clear()
	since := t.now
	t.summon("Chicken", tags(noAI, "Silent:1b"), grid(49, 3, centre)...)
	t.run(5980)
	t.count("eggs in the first 5980 ticks", t.dropped(itemNamed("egg"), since), 0, 0)
	t.run(3020)
	t.measure("eggs for each after 9000", ratio(t.dropped(itemNamed("egg"), since), 49), 0.17, 0.83)
}

func animalDrops(t *stage) {
	t.creative()
	left := t.cull("Cow", 100, t.attack)
	t.measure("beef from a cow", left.each("beef"), 1.6, 2.4)
	t.measure("leather from a cow", left.each("leather"), 0.6, 1.4)
	t.measure("experience from a cow", left.experience(), 1.6, 2.4)
	left = t.cull("Pig", 64, t.attack, "Fire:190s")
	t.measure("cooked pork from a burning pig", left.each("cooked_porkchop"), 1.5, 2.5)
	t.measure("raw pork from it", left.each("porkchop"), 0, 0)
	left = t.cull("Sheep", 64, t.attack)
	t.measure("wool from a sheep", left.each("wool"), 1, 1)
	t.measure("mutton from a sheep", left.each("mutton"), 1.2, 1.8)
	left = t.cull("Chicken", 64, t.attack)
	t.measure("feathers from a chicken", left.each("feather"), 0.5, 1.5)
	t.measure("meat from a chicken", left.each("chicken"), 1, 1)
	left = t.cull("Cow", 25, t.attack, "Age:-1000")
	t.measure("beef and experience from a calf", left.each("beef")+left.experience(), 0, 0)
}

// panicking hits cows, which run about for five seconds. Harm from no one does not frighten them.
func panicking(t *stage) {
	t.creative()
	var cows []*actor
	blocksIn := func(ticks int) float64 {
		before := mean(each(cows, walked))
		t.run(ticks)
		return mean(each(cows, walked)) - before
	}
	cows = t.summon("Cow", plain, ring(20, 5)...)
	t.attack(cows...)
	t.run(15)
	t.measure("blocks run in 85 ticks after a hit", blocksIn(85), 20.5, 27)
	t.run(60)
	t.measure("blocks in 85 ticks, later", blocksIn(85), 0, 3)
	t.clear()
	cows = t.summon("Cow", plain, ring(20, 5)...)
	t.command("effect @e[type=Cow] instant_damage 1 0")
	t.run(15)
	t.measure("blocks in 85 ticks after magic damage", blocksIn(85), 0, 3)
}

// sheep shears some. Others eat grass, and grow their wool again.
func sheep(t *stage) {
	const red, sheared = 14, 16
	t.hold("shears")
	t.creative()
	flock := t.summon("Sheep", tags(noAI, "Color:14b"), grid(64, 0.4, at(0.5, 2.5))...)
	t.use(flock...)
	t.run(1)
	t.measure("wool from a shearing", ratio(t.dropped(itemNamed("wool"), 0), 64), 1.5, 2.5)
	t.measure("share shown sheared", share(flock, has(metaOwn, red|sheared)), 1, 1)
	t.clear()
	flock = t.summon("Sheep", tags("Sheared:1b,Silent:1b", rooted), grid(100, 2, centre)...)
	since := t.now
	t.run(1500)
	regrown := filter(flock, not(flagged(metaOwn, sheared)))
	t.measure("share regrown in 1500 ticks", ratio(len(regrown), 100), 0.16, 0.63)
	t.measure("grass blocks eaten for each", ratio(t.blocksSet(block.Dirt, since), len(regrown)), 0.95, 1.15)
	t.measure("share of those that showed grazing", share(regrown, showed(statusGrazing)), 1, 1)
	t.clear()
	lambs := t.summon("Sheep", tags("Age:-24000", rooted), grid(49, 1, at(22.5, 0.5))...)
	t.run(150)
	t.measure("share of lambs that graze in 150 ticks", share(lambs, showed(statusGrazing)), 0.3, 0.95)
}

// squidAndBat has squid swim, and suffocate on land. Bats fly, or hang until a player comes near.
func squidAndBat(t *stage) {
	t.creative()
	t.fill(-11, 4, 4, 11, 12, 26, "glass")
	t.fill(-10, 4, 5, 10, 11, 25, "water")
	squid := t.summon("Squid", plain, grid(25, 3, at(0.5, 15.5).Up(4))...)
	stranded := t.summon("Squid", tags("Air:300s"), grid(4, 2, at(15.5, 0.5))...)
	t.runBy(500, 5)
	breath := func(e *actor) float64 { return first(shows(statusHurt, 0, e)) - birthTick(e) }
	t.measure("blocks a squid swims in a minute", mean(each(squid, walked))*2.4, 52, 108)
	t.measure("strokes a minute", ratio(len(shows(statusSquidSwims, 0, squid...)), 25)*2.4, 17, 39)
	t.measure("ticks before a stranded one is hurt", mean(each(stranded, breath)), 315, 325)
	t.count("hurt in water", len(losses(0, squid...)), 0, 0)

	t.clear()
	t.fill(-12, 8, -20, 12, 8, -8, "stone")
	hanging := t.summon("Bat", tags("BatFlags:1b"), grid(16, 2, at(0.5, -13.5).Up(3.1))...)
	flying := t.summon("Bat", plain, grid(16, 1, at(24.5, 0.5).Up(4))...)
	t.runBy(100, 5)
	t.measure("blocks a bat flies in a second", mean(each(flying, walked))/5, 3.4, 5.7)
	t.measure("share still hanging", share(hanging, flagged(metaOwn, 1)), 1, 1)
	since := float64(t.now)
	t.put(at(0.5, -13.5))
	t.run(2)
	t.count("woken by a player 3 below", count(hanging, func(e *actor) bool { return last(e.became(metaOwn, 0)) > since }), 5, 5)
}

// tempt draws animals with their food. They stop short of it, and lose interest for a while once it is put away.
func tempt(t *stage) {
	t.creative()
	t.hold("wheat")
	cows := t.summon("Cow", plain, ring(6, 9.5)...)
	t.measure("speed of a cow", t.closingSpeed(cows, 8, 4, 200), 0.122, 0.145)
	t.run(60)
	t.measure("distance at which they stop", median(each(cows, t.away)), 2.1, 2.55)
	t.hold("stick")
	t.put(at(6.5, 0.5))
	t.hold("wheat")
	t.run(280)
	t.measure("share at the player 280 ticks later", share(cows, t.within(2.6)), 0, 0.67)
	t.clear()
	t.put(centre)
	arrive := func(kind string, radius float64) float64 {
		mobs := t.summon(kind, plain, ring(12, radius)...)
		t.run(90)
		arrived := share(mobs, t.within(3))
		t.clear()
		return arrived
	}
	t.measure("share of sheep that come to wheat", arrive("Sheep", 9), 1, 1)
	t.measure("share from 14 blocks", arrive("Sheep", 14), 0, 0.42)
	t.measure("share of pigs that come to wheat", arrive("Pig", 9), 0, 0.25)
	t.hold("wheat_seeds")
	t.measure("share of chickens that come to seeds", arrive("Chicken", 9), 1, 1)
}

// wander has pigs stroll near a player, and stand still once it is over 32 blocks away.
func wander(t *stage) {
	const step = 12 // ticks
	t.creative()
	pigs := t.summon("Pig", plain, grid(64, 3, centre)...)
	stroll := func(ticks int) (blocks []float64) {
		before := each(pigs, position)
		t.watch(ticks, step, func() {
			for i, pig := range pigs {
				if t.away(pig) < 30 {
					blocks = append(blocks, distance(pig.pos, before[i]))
				}
				before[i] = pig.pos
			}
		})
		return blocks
	}
	t.run(60)
	blocks := stroll(1200)
	t.measure("blocks a minute", mean(blocks)*1200/step, 17.5, 30)
	t.measure("share of the time at rest", share(blocks, func(d float64) bool { return d < 0.2 }), 0.73, 0.845)
	t.measure("walking speed", median(filter(blocks, func(d float64) bool { return d > 1.3 }))/step, 0.125, 0.142)
	t.measure("mean distance from the start", mean(each(pigs, (*actor).strayed)), 7.5, 16)
	t.put(centre.Up(56))
	t.run(400)
	t.measure("blocks a minute with the player far above", mean(stroll(360))*1200/step, 0, 0.5)
}
