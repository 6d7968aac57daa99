package api_test

import (
	"testing"

	"mc47/api"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

var (
	ground    = servertest.Cell(-2, 3, 0)
	onGround  = ground.Side(geom.Up)
	atTheCell = geom.Look{Yaw: 90, Pitch: 39} // from Here to the top of ground
)

func clickOn(pos geom.BlockPos, face geom.Face) []packet.Packet {
	return []packet.Packet{&packet.Place{Pos: pos, Face: uint8(face)}}
}

func punch(pos geom.BlockPos) []packet.Packet {
	return []packet.Packet{&packet.Dig{Status: packet.StartDigging, Pos: pos, Face: uint8(geom.Up)}}
}

// A way to change the world. It changes a cell, or else adds an entity.
var waysToBuild = []struct {
	name, block string // that stands on the ground
	held        api.Item
	packets     []packet.Packet
	cell        geom.BlockPos
	onlyUse     bool // it is neither a break nor a place
}{
	{name: "a block", held: api.Item{Type: "stone"}, packets: clickOn(ground, geom.Up), cell: onGround},
	{name: "a door", held: api.Item{Type: "wooden_door"}, packets: clickOn(ground, geom.Up), cell: onGround.Side(geom.Up)},
	{name: "a bed", held: api.Item{Type: "bed"}, packets: clickOn(ground, geom.Up), cell: onGround},
	{name: "pouring", held: api.Item{Type: "lava_bucket"}, packets: useInAir(atTheCell), cell: onGround},
	{name: "scooping", block: "lava", held: api.Item{Type: "bucket"}, packets: useInAir(geom.Look{Yaw: 90, Pitch: 25}), cell: onGround},
	{name: "fire", held: api.Item{Type: "flint_and_steel"}, packets: clickOn(ground, geom.Up), cell: onGround},
	{name: "putting out", block: "fire", packets: punch(ground), cell: onGround},
	{name: "tilling", held: api.Item{Type: "iron_hoe"}, packets: clickOn(ground, geom.Up), cell: ground},
	{name: "bone meal", block: "tallgrass 1", held: api.Item{Type: "dye", Damage: 15}, packets: clickOn(onGround, geom.Up), cell: onGround},
	{name: "lighting TNT", block: "tnt", held: api.Item{Type: "flint_and_steel"}, packets: clickOn(onGround, geom.Up), cell: onGround},
	{name: "digging", block: "red_flower", packets: punch(onGround), cell: onGround},
	{name: "a painting", block: "stone", held: api.Item{Type: "painting"}, packets: clickOn(onGround, geom.North)},
	{name: "a stand", held: api.Item{Type: "armor_stand"}, packets: clickOn(ground, geom.Up)},
	{name: "a boat", held: api.Item{Type: "boat"}, packets: useInAir(atTheCell)},
	{name: "a cart", block: "rail", held: api.Item{Type: "minecart"}, packets: clickOn(onGround, geom.Up)},
	{name: "an egg", held: api.Item{Type: "spawn_egg", Damage: 90}, packets: clickOn(ground, geom.Up)},
	{name: "a gate", block: "fence_gate", packets: clickOn(onGround, geom.Up), cell: onGround, onlyUse: true},
}

func forbidBuilding(s *api.Server) {
	s.OnBreak(func(e *api.BreakEvent) { e.Cancelled = true })
	s.OnPlace(func(e *api.PlaceEvent) { e.Cancelled = true })
}

func forbidUse(s *api.Server) {
	s.OnUseItem(func(e *api.UseItemEvent) { e.Cancelled = true })
	s.OnUseBlock(func(e *api.UseBlockEvent) { e.Cancelled = true })
	s.OnPunchBlock(func(e *api.PunchBlockEvent) { e.Cancelled = true })
	s.OnUseEntity(func(e *api.UseEntityEvent) { e.Cancelled = true })
}

func TestEachWayToChangeTheWorldCanBeStopped(t *testing.T) {
	s := newStage(t)
	for _, way := range waysToBuild {
		try := func(start func(*api.Server)) (changed bool) {
			s.reload(start)
			s.Command("fill -4 4 -2 -1 6 2 air")
			s.Command("setblock -2 3 0 grass")
			s.Command("kill @e[type=!Player]")
			if way.block != "" {
				s.Command("setblock -2 4 0 %s", way.block)
			}
			s.hold(way.held)
			state, entities := s.block(way.cell), s.Zone().Level.Count()
			s.a.Send(way.packets...)
			s.Tick()
			return s.block(way.cell) != state || s.Zone().Level.Count() > entities
		}
		guards := map[string]func(*api.Server){"use": forbidUse}
		if !way.onlyUse {
			guards["building"] = forbidBuilding
		}
		for name, guard := range guards {
			what := way.name + ", with no " + name
			expect.Equal(t, what+": changed", try(guard), false)
			state, told := s.toldOf(way.cell)
			expect.Equal(t, what+": the cell is resent", way.cell == geom.BlockPos{} || told && state == s.block(way.cell), true)
			expect.Equal(t, what+": the held stack is resent", s.toldOfHeld(), true)
			expect.Equal(t, what+": held", s.held().Type, way.held.Type)
		}
		expect.Equal(t, way.name+", allowed: changed", try(func(*api.Server) {}), true)
	}
}

func TestTramplingIsABreak(t *testing.T) {
	s := newStage(t)
	field := servertest.Cell(0, 3, 0)
	trample := func() string {
		s.Command("setblock 0 3 0 farmland")
		s.a.Move(servertest.Here.Up(2), false)
		s.a.Move(servertest.Here.Up(0.1), false)
		s.a.Move(servertest.Here, true)
		s.Tick()
		return s.block(field).Kind().Name
	}
	expect.Equal(t, "allowed", trample(), "dirt")
	s.reload(forbidBuilding)
	expect.Equal(t, "forbidden", trample(), "farmland")
}

func TestFramesAndStandsKeepTheirItems(t *testing.T) {
	s := newStage(t)
	s.Command("setblock -2 4 0 stone")
	s.Command("summon ItemFrame -1 4 0 {Facing:3,Item:{id:diamond,Count:1}}")
	s.Command("summon ArmorStand 2 4 0 {Equipment:[{},{},{},{},{id:iron_helmet,Count:1}]}")
	s.Tick()
	objects := servertest.All[*packet.SpawnObject](s.a)
	expect.Equal(t, "objects", len(objects), 2)
	rob := func() (dropped int, held string) {
		s.a.Punch(objects[0].Entity)
		s.a.Send(&packet.UseEntity{Target: objects[1].Entity, Action: packet.InteractAt, Y: 1.8})
		s.Tick()
		return count[*packet.SpawnObject](s.a), s.held().Type
	}
	s.reload(func(server *api.Server) {
		forbidUse(server)
		server.OnDamage(func(e *api.DamageEvent) { e.Cancelled = e.Attacker != nil })
	})
	dropped, held := rob()
	expect.Equal(t, "forbidden", dropped == 0 && held == "", true)
	s.reload(func(*api.Server) {})
	dropped, held = rob()
	expect.Equal(t, "allowed", dropped == 1 && held == "iron_helmet", true)
}

func TestCancelledDropsClicksAndPickupsMoveNothing(t *testing.T) {
	s := newStage(t)
	five := api.Item{Type: "stone", Count: 5}
	s.hold(five)
	drops := 0
	s.reload(func(server *api.Server) {
		server.OnDrop(func(e *api.DropEvent) { drops, e.Cancelled = drops+1, true })
		server.OnPickup(func(e *api.PickupEvent) { e.Cancelled = e.Item.Type == "diamond" })
		server.OnClick(func(e *api.ClickEvent) { e.Cancelled = e.Shift })
	})
	for _, p := range []packet.Packet{
		&packet.Dig{Status: packet.DropOne}, &packet.Dig{Status: packet.DropStack},
		&packet.Click{Slot: firstHotbarSlot, Mode: 4, Button: 1}, &packet.Click{Slot: firstHotbarSlot, Mode: 1},
	} {
		s.a.Send(p)
		s.Tick()
		expect.Equal(t, "held", s.held(), five)
		expect.Equal(t, "it is resent", s.toldOfHeld(), true)
		expect.Equal(t, "items seen to fall", count[*packet.SpawnObject](s.b), 0)
	}
	expect.Equal(t, "drops", drops, 3)

	s.Command("summon Item 0.5 4 0.5 {Item:{id:diamond,Count:1}}")
	s.Command("summon Item 0.5 4 0.5 {Item:{id:apple,Count:1}}")
	s.a.Stand(1)
	s.Tick()
	s.do(func(a, _ *api.Player) {
		expect.Equal(t, "diamonds and apples", []int{a.Count("diamond"), a.Count("apple")}, []int{0, 1})
	})
}

func TestSpawnsAndExplosionsCanBeStopped(t *testing.T) {
	s := newStage(t)
	kept, lost := servertest.Cell(20, 3, 0), servertest.Cell(21, 3, 0)
	s.reload(func(server *api.Server) {
		server.OnSpawn(func(e *api.SpawnEvent) { e.Cancelled = e.Type != "PrimedTnt" })
		server.OnExplosion(func(e *api.ExplosionEvent) {
			e.Cancelled, e.Blocks = e.Location.Pos.X < 10, []api.BlockPos{api.BlockPos(lost), {X: 1 << 40}}
		})
	})
	expect.Contains(t, "the reply", s.Command("summon Pig 3 4 3"), "Unable")
	s.Command("summon PrimedTnt 1 4 1")
	s.Command("summon PrimedTnt 20.5 4 0.5")
	s.Ticks(2)
	a, _ := s.health()
	expect.Equal(t, "health", a, 20.0)
	expect.Equal(t, "explosions shown", count[*packet.Explosion](s.a), 1)
	expect.Equal(t, "cells", []string{s.block(kept).Kind().Name, s.block(lost).Kind().Name}, []string{"grass", "air"})
	expect.Equal(t, "entities", s.Zone().Level.Count(), 2)
}
