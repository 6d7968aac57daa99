package behaviour_test

import (
	"math"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

var workCell = servertest.Cell(8, 4, 10)

func TestDiggingTakesVanillasTime(t *testing.T) {
	const efficient = "diamond_pickaxe 1 0 {ench:[{id:32,lvl:2}]}"
	flood := []string{"fill 7 4 7 9 6 9 glass", "fill 8 4 8 8 5 8 water"}
	for name, c := range map[string]struct {
		tool  string
		setUp []string
		speed float64
	}{
		"right tool":     {"stone_pickaxe", nil, 4},
		"too low a tier": {"wooden_pickaxe", nil, 2 * 0.3},
		"efficiency":     {efficient, nil, 8 + 5},
		"haste":          {"stone_pickaxe", []string{"effect A 3 100 1"}, 4 * 1.4},
		"mining fatigue": {"stone_pickaxe", []string{"effect A 4 100 0"}, 4 * 0.3},
		"under water":    {efficient, flood, 13.0 / 5},
		"aqua affinity":  {efficient, append(flood, "replaceitem entity A slot.armor.head iron_helmet 1 0 {ench:[{id:6,lvl:1}]}"), 13},
	} {
		t.Run(name, func(t *testing.T) {
			s := servertest.NewSite(t, "survival")
			s.Set(workCell, block.IronOre.With(0))
			s.Hold(c.tool)
			s.Run(c.setUp...)
			// The hardness is 3, and the tick of the start counts twice.
			if got, want := s.Dig(workCell), 3*30/c.speed-1; math.Abs(float64(got)-want-0.5) > 0.51 {
				t.Errorf("took %d ticks, want %.1f rounded up", got, want)
			}
		})
	}
}

func TestDropsFollowTheTool(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Run("effect A 3 1000 100")
	for _, c := range []struct{ block, tool, drops string }{
		{"stone", "wooden_pickaxe", "cobblestone:0"},
		{"stone", "stick", ""},
		{"diamond_ore", "stone_pickaxe", ""},
		{"diamond_ore", "iron_pickaxe", "diamond:0"},
		{"diamond_ore", "iron_pickaxe 1 0 {ench:[{id:33,lvl:1}]}", "diamond_ore:0"},
		{"gravel", "iron_shovel 1 0 {ench:[{id:35,lvl:9}]}", "flint:0"},
		{"leaves 2", "shears", "leaves:2"},
		{"double_stone_slab 3", "iron_pickaxe", "stone_slab:3 stone_slab:3"},
		{"skull 1 replace {SkullType:4}", "stick", "skull:4"},
		{"standing_banner 0 replace {Base:5}", "stick", "banner:5"},
		{"flower_pot 0 replace {Item:cactus}", "stick", "cactus:0 flower_pot:0"},
		{"hopper 0 replace {Items:[{id:apple,Count:2,Slot:0}]}", "iron_pickaxe", "apple:0 apple:0 hopper:0"},
	} {
		s.Run("setblock 8 4 10 " + c.block)
		s.Hold(c.tool)
		s.Dig(workCell)
		s.ExpectDrops(c.drops)
		orbs := len(servertest.All[*packet.SpawnOrb](s.Watcher))
		if (orbs > 0) != (c.drops == "diamond:0") {
			t.Errorf("%s with %s gave %d orbs", c.block, c.tool, orbs)
		}
		s.Command("tick step 6000") // until the drops have expired
		s.Run("effect A 3 1000 100")
		s.Tick()
	}
}

func TestTwoHalvesDropOneItem(t *testing.T) {
	for _, mode := range []string{"survival", "creative"} {
		for held, drop := range map[string]string{"wooden_door": "wooden_door:0", "bed": "bed:0", "double_plant 1 4": "double_plant:4"} {
			s := servertest.NewSite(t, mode)
			second := workCell.Side(geom.Up)
			if held == "bed" {
				second = workCell.Side(geom.South)
			}
			for _, half := range []geom.BlockPos{workCell, second} {
				s.Hold(held)
				s.ClickTop(workCell.Side(geom.Down))
				s.Dig(half)
				s.ExpectDrops(map[string]string{"survival": drop}[mode])
				s.Expect(workCell, 0)
				s.Expect(second, 0)
			}
			s.Stop()
		}
	}
}

func TestBlocksPopOffWithoutTheirSupport(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 8 8 10 stone", "setblock 8 9 10 rail", "setblock 8 7 10 lever 0", "setblock 8 8 9 ladder 2",
		"setblock 8 8 11 trapdoor 1", "setblock 7 8 10 wall_sign 4", "setblock 9 8 10 stone_button 1")
	s.Tick()
	s.ExpectDrops("")
	s.Run("setblock 8 8 10 air 0 destroy")
	s.Tick()
	s.ExpectDrops("stone_button:0 sign:0 trapdoor:0 ladder:0 lever:0 rail:0 cobblestone:0")
}

func TestAdventureFollowsTheListsOnTheItem(t *testing.T) {
	s := servertest.NewSite(t, "adventure")
	s.Hold(`dirt 9 0 {CanPlaceOn:["minecraft:grass"],CanDestroy:["dirt"]}`)
	s.ClickTop(workCell.Side(geom.Down))
	s.ClickTop(workCell)
	s.Expect(workCell, block.Dirt.With(0))
	s.Expect(workCell.Side(geom.Up), 0)
	s.Dig(workCell)
	s.Builder.Send(&packet.Dig{Pos: servertest.Cell(8, 3, 10)}, &packet.Dig{Status: packet.FinishDigging, Pos: servertest.Cell(8, 3, 10)})
	s.Wait(100)
	s.Expect(servertest.Cell(8, 3, 10), block.Grass.With(0))
}

func TestClicksRevealNoFarBlock(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 500 4 500 diamond_block")
	s.Hold("stone")
	for _, far := range []geom.BlockPos{servertest.Cell(500, 4, 500), servertest.Cell(-33554432, -2048, 33554431)} {
		s.Builder.Send(&packet.Place{Pos: far, Face: 200}, &packet.Dig{Pos: far}, &packet.EditSign{Pos: far})
	}
	s.Tick()
	if changes := servertest.All[*packet.BlockChange](s.Builder); len(changes) > 0 {
		t.Errorf("was told of %v", changes[0])
	}
}

func TestSignsHoldOnlyText(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Hold(`sign 1 0 {BlockEntityTag:{Text1:"smuggled"}}`)
	s.ClickTop(workCell.Side(geom.Down))
	if line := servertest.One[*packet.Sign](s.Watcher).Line1; line != `""` {
		t.Errorf("a new sign says %s", line)
	}
	s.Builder.Send(&packet.EditSign{
		Pos:   workCell,
		Line1: `{"text":"a","clickEvent":{"action":"run_command","value":"/stop"},"extra":[{"text":"b"}]}`,
		Line2: `"§§ccred"`, Line3: `"{\"text\":1}"`, Line4: `{broken`,
	})
	s.Tick()
	want := packet.Sign{Pos: workCell, Line1: `"ab"`, Line2: `"cred"`, Line3: `"{\"text\":1}"`, Line4: `"{broken"`}
	if got := *servertest.One[*packet.Sign](s.Watcher); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestChestsPairUpButMakeNoTriple(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 8 4 10 chest 4")
	s.Hold("chest")
	s.ClickTop(servertest.Cell(9, 3, 10))
	s.ClickTop(servertest.Cell(10, 3, 10))
	s.Expect(servertest.Cell(8, 4, 10), block.Chest.With(2))
	s.Expect(servertest.Cell(9, 4, 10), block.Chest.With(2))
	s.Expect(servertest.Cell(10, 4, 10), 0)
}

func TestRailsJoinTheirNeighbours(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Run("setblock 8 4 10 rail", "setblock 9 4 10 rail", "setblock 8 4 11 rail", "setblock 10 4 10 stone", "setblock 10 5 10 golden_rail")
	s.Expect(servertest.Cell(8, 4, 10), block.Rail.With(6))
	s.Expect(servertest.Cell(8, 4, 11), block.Rail.With(0))
	s.Expect(servertest.Cell(9, 4, 10), block.Rail.With(2))
	s.Expect(servertest.Cell(10, 5, 10), block.GoldenRail.With(1))
}

func TestButtonsSpringBackAndSnowPilesUp(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Set(workCell, block.StoneButton.With(5))
	s.ClickTop(workCell)
	s.Ticks(17)
	s.Expect(workCell, block.StoneButton.With(13))
	s.Expect(workCell, block.StoneButton.With(5))

	s.Hold("snow_layer")
	s.ClickTop(servertest.Cell(9, 3, 10))
	for range 8 {
		s.ClickTop(servertest.Cell(9, 4, 10))
	}
	s.Expect(servertest.Cell(9, 4, 10), block.SnowLayer.With(7))
	s.Expect(servertest.Cell(9, 5, 10), block.SnowLayer.With(0))
}

func TestWaterRefillsBetweenTwoSourcesAndSeeksTheNearestDrop(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Run("fill 7 3 10 9 3 10 water")
	s.Hold("bucket")
	s.UseInAir(geom.Look{Pitch: 42})
	s.Expect(servertest.Cell(8, 3, 10), 0)
	s.Wait(20)
	s.Expect(servertest.Cell(8, 3, 10), block.Water.With(0))

	s.Run("setblock 23 3 20 air", "setblock 21 4 20 torch", "setblock 20 4 20 flowing_water")
	s.Ticks(8)
	s.ExpectDrops("torch:0")
	s.Wait(30)
	s.Expect(servertest.Cell(19, 4, 20), 0)
	s.Expect(servertest.Cell(23, 3, 20), block.Water.With(11))

	s.Run("setblock 24 4 20 sponge")
	s.Expect(servertest.Cell(24, 4, 20), block.Sponge.With(1))
	s.Expect(servertest.Cell(20, 4, 20), 0)
}

func TestCommandsReplaceContainersWithoutSpilling(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	for _, container := range []string{"chest", "dropper"} {
		stock := "fill 8 4 10 8 4 10 " + container + " 2 replace {Items:[{id:apple,Count:1,Slot:0}]}"
		s.Run(stock, "setblock 8 4 10 stone")
		s.Tick()
		s.ExpectDrops("")
		s.Run(stock, "fill 8 4 10 8 4 10 air 0 destroy")
		s.Tick()
		s.ExpectDrops("apple:0 " + container + ":0")
	}
}

func TestCakeFeedsOnlyTheHungry(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Set(workCell, block.Cake.With(5))
	s.ClickTop(workCell)
	s.Expect(workCell, block.Cake.With(5))
	s.Run("difficulty easy", "effect A 17 100 255")
	s.Builder.Stand(20)
	s.ClickTop(workCell)
	s.Expect(workCell, block.Cake.With(6))
	s.ClickTop(workCell)
	s.Expect(workCell, 0)
}

func TestADoorRefusedDuringATeleportLeavesNoGhost(t *testing.T) {
	s := servertest.NewSite(t, "creative")
	s.Hold("wooden_door")
	s.Run("tp A 8.5 4 7.5")
	s.ClickTop(workCell.Side(geom.Down))
	corrected := map[geom.BlockPos]int32{}
	for _, change := range servertest.All[*packet.BlockChange](s.Builder) {
		corrected[change.Pos] = change.State
	}
	for _, half := range []geom.BlockPos{workCell, workCell.Side(geom.Up)} {
		if state, told := corrected[half]; !told || state != 0 {
			t.Errorf("the client was not told that %v is air: %v", half, corrected)
		}
	}
}

func TestJukeboxesGiveTheirRecordBack(t *testing.T) {
	s := servertest.NewSite(t, "survival")
	s.Set(workCell, block.Jukebox.With(0))
	s.Hold("record_cat")
	s.ClickTop(workCell)
	s.Expect(workCell, block.Jukebox.With(1))
	s.Run("setblock 8 4 10 air 0 destroy")
	s.Tick()
	s.ExpectDrops("jukebox:0 record_cat:0")
}
