package scenes

import (
	"errors"
	"math"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
)

var bossScenes = []Scene{
	{"bosses/dragon-death", dragonDeath},
	{"bosses/dragon-flight", dragonFlight},
	{"bosses/wither", wither},
}

// dragonDeath has a crystal heal one dragon, and another die.
func dragonDeath(t *stage) {
	t.command("gamemode 3 A")
	healed := t.summonOne("EnderDragon", tags(noAI, "HealF:100f"), centre.Up(26))
	t.summon("EnderCrystal", plain, at(20.5, 0.5).Up(26))
	t.run(200)
	before := healed.health()
	t.run(300)
	t.measure("health from a crystal in 300 ticks", healed.health()-before, 30, 30)
	t.command("kill @e[type=EnderDragon]", "kill @e[type=EnderCrystal]")
	t.run(2)

	since := t.now
	dying := t.summonOne("EnderDragon", tags("HealF:0f"), centre.Up(36))
	t.until(220, 2, dying.isGone)
	t.count("ticks of dying", dying.gone-since, 199, 203)
	t.measure("blocks it rises", dying.height()-36, 19.5, 20.1)
	t.count("experience", t.experience(since), 12000, 12000)
	t.measure("ticks before the first orb", first(each(t.born(since, "XPOrb"), birthTick))-float64(since), 154, 157)
	t.run(2)
	global := func(h heard[*packet.WorldEffect]) bool { return h.packet.Global }
	t.count("the roar that everyone hears", count(t.effects(effectDragonDeath, since), global), 1, 1)

	// The portal is sent as whole chunks, so a part of it is copied to be seen block by block.
	t.command("clone " + spellCell(-1, 64, -1) + " " + spellCell(1, 68, 1) + " " + spellCell(-20, 20, -20))
	since = t.now
	t.run(2)
	t.count("portal blocks in the middle 3x3", t.blocksSet(block.EndPortal, since), 8, 8)
	t.count("dragon eggs", t.blocksSet(block.DragonEgg, since), 1, 1)
}

// dragonFlight has a spectator follow a dragon that has no one to attack. Then a player stands in the way of one.
func dragonFlight(t *stage) {
	t.command("gamemode 3 A")
	dragon := t.summonOne("EnderDragon", plain, centre.Up(86))
	var speeds, heights, reach []float64
	var before geom.Vec
	var then int
	t.watch(2400, 6, func() {
		if then > 0 {
			speeds = append(speeds, distance(dragon.pos, before)/float64(t.now-then))
		}
		before, then = dragon.pos, t.now
		heights = append(heights, dragon.pos.Y)
		reach = append(reach, farthestAxis(inWorld(dragon.pos)))
		if t.away(dragon) > 9 {
			t.put(at(dragon.pos.X, dragon.pos.Z).Up(86))
		}
	})
	t.measure("speed", median(speeds), 0.75, 1.05)
	t.measure("mean height", mean(heights), 80, 110)
	t.measure("farthest from the world's origin on either axis", most(reach), 45, 200)

	t.command("kill @e[type=EnderDragon]")
	t.put(centre)
	t.run(30)
	t.fill(-1, 59, -1, 1, 59, 1, "obsidian")
	t.fill(-1, 60, 4, 1, 62, 4, "wool")
	t.put(centre.Up(56))
	t.command("gamemode 0 A")
	t.toughen()
	since := t.now
	dragon = t.summonOne("EnderDragon", plain, at(0.5, 6).Up(56))
	t.run(2)
	t.measure("damage from its head", first(losses(since, t.a)), 10, 10)
	t.count("wool blocks it removes", t.blocksSet(block.Air, since), 9, 9)
	t.hold("diamond_sword")
	head := &actor{id: dragon.id + 1}
	t.attack(head)
	t.run(1)
	t.measure("damage from a diamond sword on its head", first(losses(0, dragon)), 8, 8)
}

func farthestAxis(v geom.Vec) float64 { return max(math.Abs(v.X), math.Abs(v.Z)) }

// wither builds one, which is born with a blast and attacks from the air.
func wither(t *stage) {
	// The first player may have the id 0, at which a wither's heads cannot aim, so A joins again.
	must(t.session.Leave("A"))
	t.run(5)
	t.a = t.join("A", centre)
	t.run(60)
	t.toughen()
	t.command("gamerule mobGriefing false")
	boss := buildWither(t)
	t.measure("health at first", boss.firstMeta[metadata.Health], 100, 100)
	t.attack(boss)
	t.until(300, 2, func() bool { return len(t.blasts(0)) > 0 })
	t.count("ticks to the blast", t.now-boss.born, 218, 222)
	t.measure("its power", first(each(t.blasts(0), blastPower)), 7, 7)
	t.count("hurt before it", len(boss.losses), 0, 0)
	t.measure("health after it", boss.health(), 300, 300)

	for tries := 0; tries < 30 && boss.meta[metaWitherTarget] == 0; tries++ { // it may be walking away
		t.put(at(boss.pos.X, boss.pos.Z-2))
		t.attack(boss)
		t.run(6)
	}
	t.run(100)
	since := t.now
	var heights, withering []float64
	t.watch(1000, 10, func() { heights = append(heights, boss.height()) })
	for _, h := range sent[*packet.AddEffect](t, 0) {
		if h.packet.Entity == t.a.id && item.EffectID(h.packet.Effect) == item.Wither {
			withering = append(withering, float64(h.packet.Duration))
		}
	}
	t.measure("skulls a minute", float64(len(t.born(since, "WitherSkull")))*1.2, 68, 88)
	t.measure("height above its target", mean(heights), 4.6, 5.7)
	t.measure("ticks of Wither given", first(withering), 200, 200)

	t.creative()
	t.clear()
	t.command("difficulty easy") // on which it fires no stray skulls
	hurt := t.summonOne("WitherBoss", tags("HealF:100f", rooted), at(0.5, 10.5))
	t.run(400)
	t.measure("health regained in 400 ticks", hurt.health()-100, 20, 20)
	t.summon("Arrow", tags("Motion:[0.0,-2.0,0.0]"), hurt.pos.Up(5))
	t.run(5)
	t.count("hurt by an arrow below half health", len(hurt.losses), 0, 0)
}

func buildWither(t *stage) *actor {
	t.hold("skull 1 1")
	t.setBlock(0, 4, 4, "soul_sand")
	t.fill(-1, 5, 4, 1, 5, 4, "soul_sand")
	t.setBlock(-1, 6, 4, "skull 1 replace {SkullType:1b}")
	t.setBlock(1, 6, 4, "skull 1 replace {SkullType:1b}")
	t.clickTop(0, 5, 4)
	t.run(1)
	built := t.born(0, "WitherBoss")
	if len(built) == 0 {
		must(errors.New("the third skull brought no wither"))
	}
	return built[0]
}
