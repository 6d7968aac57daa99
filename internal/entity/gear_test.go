package entity_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func enchanted(name string, e item.Enchantment, level int) string {
	return fmt.Sprintf("%s 1 0 {ench:[{id:%ds,lvl:%ds}]}", name, e, level)
}

func TestLateViewerIsShownEquipmentAndEffects(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", "bow"), "replaceitem entity A slot.armor.head iron_helmet", "effect A speed 10 1")
	b := env.Join("B", servertest.Faraway)
	env.Command("tp B A")
	env.Tick()
	b.Confirm()
	env.Ticks(10)
	expect.Equal(t, "held", servertest.One[*packet.SpawnPlayer](b).Held, int16(item.Bow))
	expect.Equal(t, "equipment", servertest.All[*packet.Equipment](b), []*packet.Equipment{
		{Entity: a.ID, Slot: 0, Item: item.One(item.Bow)}, {Entity: a.ID, Slot: 4, Item: item.One(item.IronHelmet)},
	})
	expect.Equal(t, "effect", servertest.One[*packet.AddEffect](b), &packet.AddEffect{Entity: a.ID, Effect: 1, Amplifier: 1, Duration: 200, Particles: true})
}

func TestEffectsAndGearChangeABlow(t *testing.T) {
	for name, c := range map[string]struct {
		setUp  []string
		lo, hi float32 // of the health left
	}{
		"resistance":    {[]string{"effect B resistance 60 1"}, 15.2, 15.2},
		"absorption":    {[]string{"effect B absorption 60 0"}, 16, 16},
		"weakness":      {[]string{"effect A weakness 60 1"}, 13, 13},
		"protection IV": {[]string{"replaceitem entity B slot.armor.head " + enchanted("pumpkin", item.Protection, 4)}, 12.96, 13.6},
		"own modifiers": {[]string{servertest.Wielding("A", `stick 1 0 {AttributeModifiers:[{AttributeName:"generic.attackDamage",Amount:2,UUIDMost:1,UUIDLeast:1}]}`)}, 17, 17},
	} {
		t.Run(name, func(t *testing.T) {
			_, a, b := servertest.Duel(t, append([]string{servertest.Wielding("A", "diamond_sword")}, c.setUp...)...)
			a.Punch(b.ID)
			if left := b.Endure(1); left < c.lo-1e-4 || left > c.hi+1e-4 {
				t.Errorf("B has %v health, want %v to %v", left, c.lo, c.hi)
			}
		})
	}
}

func TestFireAspectThornsAndRain(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", enchanted("stick", item.FireAspect, 2)),
		"replaceitem entity B slot.armor.feet "+enchanted("iron_boots", item.Thorns, 13))
	a.Punch(b.ID)
	b.Stand(1)
	expect.Equal(t, "A's health", a.Endure(1), 17)
	expect.Equal(t, "burning", b.Burning(), true)

	env.Command("weather rain")
	env.Command("tick step 40")
	b.Endure(2)
	_, told := b.LastMetadata(b.ID, metadata.Flags)
	expect.Equal(t, "put out", told && !b.Burning(), true)
}

func TestEffectsOverTime(t *testing.T) {
	for effect, want := range map[string]float32{"poison 5": 19, "wither 4": 19, "instant_damage 1 1": 8} {
		t.Run(effect, func(t *testing.T) {
			env := servertest.StartParallel(t)
			expect.Equal(t, "health", env.JoinVulnerable("A", servertest.Here, "effect A "+effect).Endure(1), want)
		})
	}
}

func TestEffectsThatProtect(t *testing.T) {
	for effect, hazard := range map[string]string{"fire_resistance": "lava", "water_breathing": "water"} {
		t.Run(effect, func(t *testing.T) {
			env := servertest.StartParallel(t)
			a := env.JoinVulnerable("A", servertest.Here, "effect A "+effect+" 60", "fill -3 1 -3 3 3 3 "+hazard)
			a.Teleport(servertest.InPit)
			expect.Equal(t, "health told", a.Endure(400), -1)
			env.Command("effect A clear")
			if left := a.Endure(330); left < 0 || left >= 20 {
				t.Errorf("without the effect the health is %v", left)
			}
		})
	}
}

func TestHealthBoostAndInvisibility(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, "effect A health_boost 60 1", "effect A instant_health 1 3", "effect A invisibility 60 0 true")
	expect.Equal(t, "health", a.Endure(1), 28)
	flags, _ := a.LastMetadata(a.ID, metadata.Flags)
	expect.Equal(t, "flags", metadata.Flag(flags.Int), metadata.Invisible)
	env.Command("effect A health_boost 0")
	expect.Equal(t, "health without the boost", a.Endure(1), 20)
}

func TestDeathScattersItemsAndExperience(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", `diamond_sword 1 0 {display:{Name:"a \"name\""}}`), "effect A strength 60 2",
		servertest.Wielding("B", "dirt 5"), "replaceitem entity B slot.armor.feet leather_boots", "xp 3L B")
	a.Punch(b.ID)
	b.Stand(20)
	env.Tick()
	expect.Equal(t, "message", a.Messages(), []string{`death.attack.player.item(B,A,[a "name"])`})
	expect.Equal(t, "items", len(servertest.All[*packet.SpawnObject](a)), 2)
	var points int16
	for _, orb := range servertest.All[*packet.SpawnOrb](a) {
		points += orb.Count
	}
	expect.Equal(t, "points", points, 21)

	for range 80 { // the orbs come to the winner
		a.Stand(1)
		env.Tick()
	}
	expect.Equal(t, "total", env.Zone().Level.Players()[0].Experience.Total, 21)
}

func TestKeepInventory(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, "gamerule keepInventory true", servertest.Wielding("A", "dirt 5"), "xp 10 A")
	a.DieAndRespawn()
	expect.Equal(t, "hand", servertest.All[*packet.WindowItems](a)[0].Items[36].Count, 5)
	expect.Equal(t, "experience", servertest.One[*packet.Experience](a).Total, 10)
	expect.Equal(t, "entities", len(env.Zone().Level.Entities()), 1)
}

func TestArrowHitsAndIsPickedUp(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", enchanted("bow", item.Flame, 1)), "give A arrow 2")
	shoot := func() {
		a.Send(servertest.UseHeld)
		a.Stand(15)
		a.Send(servertest.LetGo)
		env.Ticks(10)
	}
	shoot()
	expect.Equal(t, "the archer's ding", servertest.One[*packet.GameState](a).Reason, packet.ArrowHitPlayer)
	stuck, _ := a.LastMetadata(b.ID, metadata.StuckArrows)
	expect.Equal(t, "arrows in B", stuck.Int, 1)
	expect.Equal(t, "health", b.Endure(1), 15) // ceil(2 x 2.06 blocks a tick)
	expect.Equal(t, "burning", b.Burning(), true)

	a.Send(&packet.Move{Look: geom.Look{Pitch: 90}, HasLook: true, OnGround: true})
	shoot()
	a.Stand(1)
	env.Tick()
	expect.Equal(t, "collector", servertest.One[*packet.Collect](a).Collector, a.ID)
	expect.Equal(t, "slot", servertest.One[*packet.SetSlot](a).Item, item.One(item.Arrow))
}

func TestStrayArrowIsNamed(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, "summon Arrow 0.5 5 3.5 {Motion:[0.0,0.0,-1.0],damage:30.0}")
	env.Ticks(5)
	expect.Equal(t, "message", a.Messages(), []string{"death.attack.arrow(A,entity.Arrow.name())"})
}

func TestSnowballsEggsAndHooksDoNothingToPlayers(t *testing.T) {
	env, a, b := servertest.Duel(t)
	for _, name := range []string{"snowball", "egg", "fishing_rod"} {
		env.Command("%s", servertest.Wielding("A", name))
		a.Send(servertest.UseHeld)
		env.Ticks(5)
		servertest.One[*packet.SpawnObject](b)
		expect.Equal(t, name+" hurts", len(servertest.All[*packet.EntityStatus](b)), 0)
	}
}

func TestPearlTeleportsAndHurts(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", "ender_pearl"), "fill -2 4 8 2 8 8 stone")
	a.Send(servertest.UseHeld)
	env.Ticks(8)
	if to := servertest.One[*packet.Teleport](a); to.Z < 6 || to.Z >= 8 {
		t.Errorf("teleported to %v, want just before the wall", to.Vec)
	}
	a.Confirm()
	expect.Equal(t, "health", a.Endure(1), 15)
}

func TestSplashOfHarmingNamesItsThrower(t *testing.T) {
	env, a, _ := servertest.Duel(t, servertest.Wielding("A", "potion 1 16384 {CustomPotionEffects:[{Id:7,Amplifier:2}]}"))
	a.Send(servertest.UseHeld)
	env.Ticks(10)
	expect.Equal(t, "message", a.Messages(), []string{"death.attack.indirectMagic(B,A)"})
}

func TestExperienceBottle(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", "experience_bottle"))
	a.Send(servertest.UseHeld)
	env.Ticks(30)
	expect.Equal(t, "effect", servertest.One[*packet.WorldEffect](a).Effect, 2002)
	expect.Equal(t, "orbs", len(servertest.All[*packet.SpawnOrb](a)) > 0, true)
}

func TestFishing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", enchanted("fishing_rod", item.Lure, 3)), "fill -3 1 2 3 3 20 water")
	a.Send(&packet.Move{Look: geom.Look{Pitch: 30}, HasLook: true, OnGround: true}, servertest.UseHeld)
	bites := func(s *packet.Sound) bool { return s.Sound == "random.splash" }
	for ticks := 0; !slices.ContainsFunc(servertest.All[*packet.Sound](a), bites); ticks += 5 {
		env.Ticks(5)
		if ticks > 1500 {
			t.Fatal("nothing bites")
		}
	}
	a.Send(servertest.UseHeld)
	env.Tick()
	expect.Equal(t, "the catch flies back", servertest.One[*packet.SpawnObject](a).VZ < 0, true)
	expect.Equal(t, "wear", servertest.One[*packet.WindowItems](a).Items[36].Damage, 1)
}

func TestArmourIsPutOnAndBottlesAreFilled(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", "iron_leggings"), "setblock 0 3 1 water")
	a.Send(servertest.UseHeld)
	env.Tick()
	expect.Equal(t, "legs", servertest.One[*packet.WindowItems](a).Items[7], item.One(item.IronLeggings))
	env.Command("%s", servertest.Wielding("A", "glass_bottle"))
	a.Send(&packet.Move{Look: geom.Look{Pitch: 60}, HasLook: true, OnGround: true}, servertest.UseHeld)
	env.Tick()
	expect.Equal(t, "hand", servertest.One[*packet.WindowItems](a).Items[36], item.One(item.Potion))
}

func TestTNT(t *testing.T) {
	env := servertest.StartParallel(t, func(c *config.Config) { c.Difficulty = 2 })
	b := env.Join("B", geom.Vec{X: 0.5, Y: 4, Z: 9.5})
	a := env.JoinVulnerable("A", servertest.Here, servertest.Wielding("A", "flint_and_steel"), "setblock 0 4 2 tnt", "setblock 2 4 2 tnt", "setblock -1 4 2 obsidian")
	a.Send(&packet.Place{Pos: geom.BlockPos{Y: 4, Z: 2}, Face: uint8(geom.Up)})
	env.Ticks(81)
	expect.Equal(t, "messages", b.Messages(), []string{"death.attack.explosion.player(A,A)"})
	expect.Equal(t, "primed by the blast", len(slices.DeleteFunc(servertest.All[*packet.SpawnObject](b), func(o *packet.SpawnObject) bool { return o.Type != 50 })), 2)
	w := env.Zone().World
	expect.Equal(t, "ground", w.Block(geom.BlockPos{Y: 3, Z: 2}), 0)
	expect.Equal(t, "obsidian", w.Block(geom.BlockPos{X: -1, Y: 4, Z: 2}).Kind().Name, "obsidian")
	if left := b.Endure(1); left < 13 || left > 17 { // an impact of about 1/8
		t.Errorf("B, 7 blocks away, has %v health", left)
	}
}

func TestHittingThingsKicksOnlyForThoseThatCannotBeAimedAt(t *testing.T) {
	for summon, kicks := range map[string]bool{
		"PrimedTnt 0 4 2 {Fuse:80}": false, "ArmorStand 0 4 2": false, "Painting 0 5 2": false, "ItemFrame 0 5 2": false, "XPOrb 0 4 2": true,
	} {
		t.Run(summon, func(t *testing.T) {
			env := servertest.StartParallel(t)
			a := env.JoinVulnerable("A", servertest.Here, "summon "+summon)
			const summoned = entity.MaxPlayerID + 1
			hangs := env.Zone().Level.Entity(summoned).Hanging != nil
			a.Punch(packet.EntityID(summoned))
			env.Ticks(2)
			expect.Equal(t, "kicked", a.Kicked() != "", kicks)
			expect.Equal(t, "it is still there", env.Zone().Level.Entity(summoned) != nil, !hangs)
		})
	}
}

func TestEntityCommandsRefuseBadInput(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	for line, reply := range map[string]string{
		"effect A flight":                      "no such mob effect",
		"effect A speed -1":                    "the least is 0",
		"effect A speed 1 256":                 "the most is 255",
		"effect A speed 0":                     "do not have the effect",
		"effect A clear":                       "do not have any",
		"xp -1 A":                              "negative",
		"xp L A":                               "not a valid number",
		"xp 5":                                 "Usage",
		"summon FishHook 0 4 0":                "FishHook is not simulated",
		"summon Nothing 0 4 0":                 "no entity named",
		"summon Item 0 4 0":                    "holds no item",
		"summon Arrow 0 4 0 {Riding:{}}":       "riding",
		"summon Arrow 5000 4 0":                "out of the world",
		"summon Arrow 0 4 0 {":                 "parsing failed",
		fmt.Sprint("xp ", math.MaxInt32, " A"): "Given",
	} {
		expect.Contains(t, line, env.Command("%s", line), reply)
	}
	expect.Equal(t, "entities", len(env.Zone().Level.Entities()), 1)
}
