package scenes

import (
	"errors"
	"fmt"
	"math"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

var petScenes = []Scene{
	{"animals/horse", horse},
	{"animals/lead", lead},
	{"animals/taming", taming},
	{"animals/wolves", wolves},
}

var (
	tameHorse = flagged(metaOwn, 2)
	angryWolf = flagged(metaOwn, 2)
	tameWolf  = flagged(metaOwn, 4)
)

// horse rides wild ones until they are tame. A saddled one gallops and jumps.
func horse(t *stage) {
	var rides []float64
	for range 6 {
		rides = append(rides, ridesToTame(t))
		t.clear()
	}
	t.measure("rides to tame one", mean(rides), 2.3, 12)
	t.measure("fewest rides", least(rides), 2, 10)

	t.put(at(0.5, -28.5))
	steed := t.summonOne("EntityHorse", tags(`Tame:1b,SaddleItem:{id:"minecraft:saddle",Count:1b}`,
		"Attributes:[{Name:generic.movementSpeed,Base:0.2},{Name:horse.jumpStrength,Base:0.7}]"), at(0.5, -27.5))
	t.use(steed)
	t.run(2)
	teleports := sent[*packet.Teleport](t, 0)
	if len(teleports) == 0 {
		must(errors.New("player A was never sent its position"))
	}
	t.send(t.a, &packet.Move{Vec: teleports[len(teleports)-1].packet.Vec, HasPos: true, HasLook: true})
	ride := func(ticks int, forward float32) (top float64) {
		t.watch(ticks, 1, func() {
			top = max(top, steed.height())
			t.send(t.a, &packet.Move{HasLook: true}, &packet.Steer{Forward: forward})
		})
		return top
	}
	ride(25, 0)
	ride(15, 0.98)
	from := steed.pos.Z
	ride(60, 0.98)
	t.measure("speed with an attribute of 0.2", (steed.pos.Z-from)/60, 0.36, 0.46)
	ride(20, 0)
	t.act(packet.HorseJump, 100)
	t.measure("height of a full jump at strength 0.7", ride(25, 0), 2.75, 3.15)
}

func ridesToTame(t *stage) float64 {
	wild := t.summonOne("EntityHorse", tags(rooted), centre)
	for range 30 {
		t.put(at(2.5, 0.5))
		since := t.now
		t.use(wild)
		t.until(2000, 20, func() bool { return len(shows(statusUntamed, since, wild))+len(shows(statusTamed, since, wild)) > 0 })
		if tameHorse(wild) {
			return float64(len(shows(statusUntamed, 0, wild)) + 1)
		}
	}
	return math.Inf(1)
}

// lead has a cow follow a player and stay near a fence. A pig breaks free of one who leaves.
func lead(t *stage) {
	t.hold("lead 4")
	t.put(at(-20.5, 0.5))
	cow := t.summonOne("Cow", plain, at(-22.5, 0.5))
	t.use(cow)
	t.run(1)
	var behind []float64
	t.watch(200, 1, func() {
		t.report(t.a, t.a.pos.Add(geom.Vec{X: 0.2}), geom.Look{})
		behind = append(behind, t.away(cow))
	})
	t.measure("distance behind a walking player", mean(behind[100:]), 5.3, 6.8)
	t.run(60)
	t.setBlock(19, ground, 2, "fence")
	t.clickTop(19, ground, 2)
	t.run(2)
	t.put(centre)
	var fromKnot []float64
	t.watch(1500, 10, func() {
		for _, knot := range t.born(0, "LeashKnot") {
			fromKnot = append(fromKnot, distance(cow.pos, knot.pos))
		}
	})
	t.measure("farthest from the fence", most(fromKnot), 0.3, 6.8)
	t.count("leads dropped so far", t.dropped(itemNamed("lead"), 0), 0, 0)
	t.use(t.summonOne("Pig", plain, at(2.5, 0.5)))
	t.run(1)
	t.put(at(-12.5, 0.5))
	t.run(2)
	t.count("leads dropped when the holder is 15 away", t.dropped(itemNamed("lead"), 0), 1, 1)
}

// taming gives wolves bones until they are tame. One that is told to stand follows its owner.
func taming(t *stage) {
	t.hold("bone")
	t.creative()
	tame := func(limit int, wolves ...*actor) {
		t.until(limit, 1, func() bool {
			wild := filter(wolves, not(tameWolf))
			t.use(wild...)
			return len(wild) == 0
		})
	}
	pack := t.summon("Wolf", tags(noAI), grid(120, 0.3, at(0.5, 2.5))...)
	tame(60, pack...)
	t.measure("bones for each wolf", 1+ratio(len(shows(statusUntamed, 0, pack...)), len(shows(statusTamed, 0, pack...))), 2, 4.3)
	t.measure("health when tame", mean(each(pack, (*actor).health)), 20, 20)
	t.clear()
	pet := t.summonOne("Wolf", plain, at(1.5, 0.5))
	tame(100, pet)
	t.hold("stick")
	t.put(at(14.5, 0.5))
	t.run(200)
	t.measure("blocks a sitting wolf moves", pet.strayed(), 0, 1.5)
	t.put(centre)
	t.use(pet)
	t.run(1)
	t.put(at(14.5, 0.5))
	nearest := math.Inf(1)
	t.watch(130, 3, func() { nearest = min(nearest, t.away(pet)) })
	t.measure("how near it comes to an owner 13 blocks off", nearest, 0, 2.3)
	t.put(at(-20.5, 0.5))
	t.run(14)
	t.measure("its distance 15 ticks after the owner goes 35 blocks", t.away(pet), 1, 5)
}

// wolves has wild ones hunt sheep and turn on a player as a pack. Tame ones join their owner's fight.
func wolves(t *stage) {
	t.toughen()
	t.fence(-7, -7, 7, 7)
	t.summon("Wolf", plain, ring(4, 6)...)
	prey := t.summon("Sheep", plain, ring(4, 3)...)
	cows := t.summon("Cow", plain, ring(3, 2)...)
	t.until(1200, 20, all(prey, (*actor).isGone))
	t.measure("share of sheep killed", share(prey, (*actor).isGone), 1, 1)
	t.measure("damage of a bite", median(losses(0, prey...)), 4, 4)
	t.count("bites on cows and the player", len(losses(0, append(cows, t.a)...)), 0, 0)
	t.clear()
	pack := t.summon("Wolf", plain, ring(6, 4)...)
	t.attack(pack[0])
	t.run(8)
	t.measure("share of a pack angry after one is hit", share(pack, angryWolf), 1, 1)
	since := t.now
	t.run(300)
	t.count("bites on the player in 300 ticks", timesHurt(since, t.a), 12, 31)
	t.clear()
	t.summon("Wolf", fmt.Sprintf(`{OwnerUUID:"%s"}`, t.session.UUID("A")), ring(3, 2)...)
	pig := t.summonOne("Pig", tags(noAI), at(4.5, 0.5))
	t.run(100)
	t.measure("health of a pig beside tame wolves", pig.health(), 10, 10)
	t.attack(pig)
	t.run(300)
	t.measure("its health once the owner has hit it", pig.health(), 0, 0)
}
