package diff

import (
	"fmt"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const obstacles = `stone, stone_slab 0, stone_slab 8, oak_stairs 2, fence, web, soul_sand, slime, carpet, snow_layer 3,
	glass_pane, cobblestone_wall, trapdoor 4, hay_block, ice, cauldron`

var stances = []packet.Action{packet.StartSneaking, packet.StopSneaking, packet.StartSprinting, packet.StopSprinting}

// moves has A walk, jump, fall and make illegal moves among obstacles, while B watches.
func moves(s *script) {
	s.command("gamemode %s A", s.pick("0, 0, 0, 1, 2"))
	for range 6 {
		s.setBlock(s.cell(ground, ground), s.pick(obstacles))
	}
	for range 8 {
		s.command("effect A instant_health 1 4")
		s.put(s.a, s.near(s.a.home, 1))
		for range 4 {
			oneOf(s, walk, walk, glance, hop, fall, dash, changeStance)(s)
		}
	}
	wadeThroughMedia(s)
}

func walk(s *script) {
	pace := geom.Vec{X: s.within(0.3), Z: s.within(0.3) + 0.2}.Scale(oneOf(s, 0.1, 1, 2))
	for range s.between(1, 4) {
		s.a.pos = s.a.pos.Add(pace)
		s.send(s.a, &packet.Move{Vec: s.a.pos, OnGround: true, HasPos: true})
		s.tick()
	}
}

func glance(s *script) {
	s.a.look.Yaw += float32(s.between(-8, 8) * oneOf(s, 1, 20))
	s.send(s.a, &packet.Move{Look: s.a.look, OnGround: true, HasLook: true})
	s.tick()
	s.stand(2, s.a)
}

func hop(s *script) {
	for _, rise := range []float64{0.42, 0.33, 0.25, -1} {
		s.a.pos = s.a.pos.Up(rise)
		s.report(s.a, rise < 0)
		s.tick()
	}
}

func fall(s *script) { fallTo(s, geom.Vec{X: s.a.pos.X, Y: ground, Z: s.a.pos.Z}) }

func fallTo(s *script, landing geom.Vec) {
	drop := 3 + s.within(2)
	s.put(s.a, landing.Up(3*drop))
	for i := range 3 {
		s.a.pos = s.a.pos.Up(-drop)
		s.report(s.a, i == 2)
		s.tick()
	}
}

// dash goes further than a relative move can say, and at times than the server allows.
func dash(s *script) {
	s.a.pos = s.near(s.a.pos, 10)
	s.report(s.a, true)
	s.tick()
}

func changeStance(s *script) {
	s.act(s.a, stances...)
	s.stand(1, s.a)
}

// Protection, Thorns and Unbreaking are left out, since they roll dice.
func weapon(s *script) string {
	name := s.pick("air, stick, wooden_sword, iron_sword, diamond_sword, stone_axe, golden_pickaxe")
	if name == "air" || s.oneIn(2) {
		return name
	}
	const sharpnessKnockbackFire = "16, 19, 20"
	return fmt.Sprintf("%s 1 0 {ench:[{id:%ss,lvl:%ds}]}", name, s.pick(sharpnessKnockbackFire), s.between(1, 2))
}

// fights has A and B trade blows. They stay apart, since knockback from the same spot has a random direction.
func fights(s *script) {
	for range 6 {
		for _, p := range []*actor{s.a, s.b} {
			s.command("effect %s instant_health 1 4", p.name)
			s.hold(p, weapon(s))
			s.command("replaceitem entity %s slot.armor.chest %s", p.name, s.pick("air, leather_chestplate, diamond_chestplate"))
			if s.oneIn(3) {
				s.command("effect %s %s 3 %d", p.name, s.pick("strength, weakness, resistance, absorption, blindness"), s.between(0, 1))
			}
			s.turn(p)
			s.put(p, s.near(p.home, 0.8))
		}
		s.stand(1, s.a, s.b)
		for range 3 {
			fightOneTick(s, s.a, s.b)
			fightOneTick(s, s.b, s.a)
			s.tick()
			s.stand(s.between(1, 8), s.a, s.b)
		}
	}
}

func fightOneTick(s *script, p, opponent *actor) {
	switch s.between(0, 5) {
	case 0, 1:
		s.act(p, stances...)
	case 2:
		s.useHeld(p)
	case 3: // on the way down, for a critical hit
		for _, height := range []float64{0.4, 0.2} {
			p.pos.Y = ground + height
			s.report(p, false)
		}
	}
	if s.oneIn(2) {
		s.send(p, &packet.Swing{}, &packet.UseEntity{Target: opponent.entity, Action: packet.Attack})
	}
	p.pos.Y = ground
	s.report(p, true)
}
