package scenes

import (
	"math"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// huntScenes are about how monsters notice, reach and strike their prey.
var huntScenes = []Scene{
	{"monsters/chase", chase},
	{"monsters/door", doors},
	{"monsters/maze", maze},
	{"monsters/melee", melee},
	{"monsters/senses", senses},
	{"monsters/skeleton", skeleton},
	{"monsters/spider", spider},
	{"monsters/terrain", terrain},
}

// chase has monsters run at a player from a ring. Speeds are in blocks a tick.
func chase(t *stage) {
	t.toughen()
	speed := func(kind, tags string, radius float64) float64 {
		closing := t.closingSpeed(t.summon(kind, tags, ring(10, radius)...), radius-3, 5, 500)
		t.clear()
		return closing
	}
	t.measure("zombie, from 28 blocks", speed("Zombie", plain, 28), 0.107, 0.121)
	t.measure("baby zombie", speed("Zombie", tags("IsBaby:1b"), 28), 0.24, 0.275)
	t.measure("spider, from 14 blocks", speed("Spider", plain, 14), 0.17, 0.215)
	t.measure("silverfish", speed("Silverfish", plain, 14), 0.122, 0.146)
	t.measure("skeleton without a bow", speed("Skeleton", plain, 14), 0.15, 0.215)
}

// doors shuts zombies out from villagers, on normal and then on hard.
func doors(t *stage) {
	t.creative()
	t.command("gamerule doTileDrops false")
	var starts []geom.Vec
	for x := -24; x <= 24; x += 12 {
		t.wall(x, 6, x, 14, "stone", 3)
		t.door(x, 10, 1)
		t.setBlock(x, 6, 10, "stone")
		starts = append(starts, at(float64(x)+0.5, 6.5))
	}
	besiege := func(ticks int) (zombies []*actor, since int) {
		t.summon("Villager", tags(noAI), shifted(starts, geom.Vec{Z: 8})...)
		since = t.now
		zombies = t.summon("Zombie", tags("CanBreakDoors:1b"), starts...)
		t.runBy(ticks, 5)
		return zombies, since
	}
	zombies, since := besiege(600)
	battering := map[packet.EntityID]bool{}
	for _, crack := range sent[*packet.Cracks](t, since) {
		battering[crack.packet.Entity] = true
	}
	t.measure("share that batter on normal", share(zombies, func(e *actor) bool { return battering[e.id] }), 0.8, 1)
	t.count("doors broken on normal", len(t.effects(effectDoorBroken, since)), 0, 0)
	t.clear()

	t.command("difficulty hard")
	_, since = besiege(900)
	broken := t.effects(effectDoorBroken, since)
	t.count("doors broken on hard", len(broken), 3, 5)
	t.measure("ticks of battering", median(each(broken, func(door heard[*packet.WorldEffect]) float64 {
		ticks := math.NaN()
		for _, crack := range sent[*packet.Cracks](t, since) {
			if crack.packet.Pos.X == door.packet.Pos.X && crack.packet.Stage == 0 && crack.tick < door.tick {
				ticks = float64(door.tick - crack.tick)
			}
		}
		return ticks
	})), 235, 245)
}

// maze has zombies that see a player over fences find their way through three turns.
func maze(t *stage) {
	t.toughen()
	t.fence(-4, -1, 4, 14)
	t.fill(-4, ground, 3, 2, ground, 3, "fence")
	t.fill(-2, ground, 7, 4, ground, 7, "fence")
	t.fill(-4, ground, 11, 2, ground, 11, "fence")
	var times []float64
	for range 5 {
		zombie := t.summonOne("Zombie", plain, at(-3.5, 13.5))
		var passed []float64 // the ticks at which it was beyond the first gap
		t.until(900, 4, func() bool {
			if zombie.pos.Z < 11 {
				passed = append(passed, float64(t.now))
			}
			return t.away(zombie) < 2
		})
		took := math.Inf(1)
		if t.away(zombie) < 2 {
			took = last(passed) - first(passed)
		}
		times = append(times, took)
		t.clear()
	}
	t.measure("share that arrive", share(times, func(took float64) bool { return took < math.Inf(1) }), 1, 1)
	t.measure("ticks from the first gap to the player", median(times), 140, 176)
}

// melee pens four players, each with a zombie, on each difficulty in turn.
func melee(t *stage) {
	players := t.toughPlayers(at(12.5, 0.5), at(0.5, 12.5), at(12.5, 12.5))
	for _, p := range players {
		cell := p.pos.Block()
		t.wall(cell.X-2, cell.Z-2, cell.X+2, cell.Z+2, "stone", 3)
	}
	zombies := t.summon("Zombie", plain, shifted(each(players, position), geom.Vec{X: 2})...)
	t.run(200)
	start := t.now
	damage := func(difficulty string) float64 {
		t.command("difficulty " + difficulty)
		since := t.now
		t.run(600)
		return damageOfAHit(since, players...)
	}
	t.measure("damage on easy", damage("easy"), 2.5, 2.5)
	t.measure("damage on normal", damage("normal"), 3, 3)
	t.measure("damage on hard", damage("hard"), 4.5, 4.5)
	t.measure("hits a minute", ratio(timesHurt(start, players...), len(players))/1.5, 48, 57)
	swings := 0
	for _, zombie := range zombies {
		swings += count(sent[*packet.Animation](t, 0), func(h heard[*packet.Animation]) bool { return h.packet.Entity == zombie.id })
	}
	t.count("arm swings with empty hands", swings, 0, 0)
}

// senses counts the shots of eight skeletons that stand 14 blocks away.
func senses(t *stage) {
	t.toughen()
	shots := func() int {
		since := t.now
		t.summon("Skeleton", tags(rooted, withBow), ring(8, 14)...)
		t.run(300)
		arrows := len(t.born(since, "Arrow"))
		t.clear()
		return arrows
	}
	t.count("shots at a player standing", shots(), 14, 41)
	t.act(packet.StartSneaking, 0)
	t.run(1)
	t.count("shots at one sneaking", shots(), 0, 0)
	t.act(packet.StopSneaking, 0)
	t.run(1)
	t.wall(-2, -2, 2, 2, "glass", 3)
	t.count("shots at one behind glass", shots(), 0, 0)
	t.wall(-2, -2, 2, 2, "air", 3)
	t.creative()
	t.count("shots at one in creative", shots(), 0, 0)
}

// skeleton faces five players with one each, far and then near.
func skeleton(t *stage) {
	players := t.toughPlayers(at(-15.5, 0.5), at(-7.5, 0.5), at(8.5, 0.5), at(16.5, 0.5))
	volley := func(blocks float64, ticks int) (perMinute, hitting, damage float64) {
		t.summon("Skeleton", tags(rooted, withBow), shifted(each(players, position), geom.Vec{Z: blocks})...)
		t.run(300)
		since := t.now
		t.run(ticks)
		shots := len(t.born(since, "Arrow"))
		return ratio(shots*1200, len(players)*ticks), ratio(timesHurt(since, players...), shots), damageOfAHit(since, players...)
	}
	perMinute, hitting, damage := volley(14, 2000)
	t.measure("shots a minute at 14 blocks", perMinute, 19, 22.5)
	t.measure("share that hit at 14 blocks", hitting, 0.37, 0.77)
	t.measure("damage at 14 blocks", damage, 3.25, 4)
	t.clear()
	perMinute, hitting, damage = volley(4, 600)
	t.measure("shots a minute at 4 blocks", perMinute, 36, 42.5)
	t.measure("share that hit at 4 blocks", hitting, 0.93, 1.07)
	t.measure("damage at 4 blocks", damage, 1.4, 2)
}

// spider has them ignore a player by day, leap at it by night, and climb a pillar to it.
func spider(t *stage) {
	t.toughen()
	t.command("time set 6000")
	t.summon("Spider", plain, ring(6, 5)...)
	t.run(300)
	t.count("hits by day", timesHurt(0, t.a), 0, 0)
	t.clear()
	t.command("time set 18000")
	var leaps []float64
	for range 10 {
		leaper := t.summon("Spider", tags(rooted), at(0.5, 3.5))
		leaps = append(leaps, t.highest(leaper, 300, func(top float64) bool { return top > 0.3 && leaper[0].height() < 0.2 }))
		t.command("kill @e[type=Spider]")
	}
	t.measure("height of a leap", median(leaps), 0.95, 1.2)
	t.clear()

	t.fill(0, 4, 0, 0, 7, 0, "stone")
	t.put(centre.Up(4))
	var climbed, shown int
	for range 5 {
		climber := t.summonOne("Spider", plain, at(5.5, 5.5))
		t.until(500, 5, func() bool { return climber.height() > 3 })
		if climber.height() > 3 {
			climbed++
		}
		shown += min(1, len(climber.became(metaOwn, 1)))
		t.clear()
	}
	t.measure("share that climb 3 blocks", ratio(climbed, 5), 0.6, 1)
	t.measure("share that show the climbing bit", ratio(shown, 5), 0.6, 1)
}

// terrain has zombies go round lava, and jump up single blocks but not two at once.
func terrain(t *stage) {
	t.toughen()
	arrive := func(ticks int, places []geom.Vec) float64 {
		zombies := t.summon("Zombie", plain, places...)
		came := map[*actor]bool{}
		t.watch(ticks, 5, func() {
			for _, e := range zombies {
				came[e] = came[e] || t.away(e) < 2.5 && e.pos.Y > t.a.pos.Y-0.5
			}
		})
		t.clear()
		return share(zombies, func(e *actor) bool { return came[e] })
	}
	t.fill(-8, 3, 5, 8, 3, 6, "lava")
	row := []geom.Vec{at(-2.5, 12.5), at(-0.5, 12.5), at(1.5, 12.5), at(3.5, 12.5)}
	t.measure("share that get round a lava trench", arrive(600, row), 0.5, 1)
	t.fill(-8, 3, 5, 8, 3, 6, "grass")
	for step := range 3 {
		half := 6 - 2*step
		t.fill(-half, ground+step, -half, half, ground+step, half, "stone")
	}
	t.put(centre.Up(3))
	t.measure("share that climb three steps", arrive(500, ring(6, 16)), 0.66, 1)
	t.fill(-6, 5, -6, 6, 5, 6, "stone")
	t.measure("share that climb a step of two", arrive(400, ring(6, 16)), 0, 0)
}
