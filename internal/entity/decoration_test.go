package entity_test

import (
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

func TestStandsAndFramesKeepWhatPlayersDidToThem(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	use := func(stack string, click packet.Packet) {
		env.Command("%s", servertest.Wielding("A", stack))
		a.Send(click)
		env.Tick()
	}
	env.Command("setblock 2 4 2 stone")
	use("item_frame", &packet.Place{Pos: servertest.Cell(2, 4, 2), Face: uint8(geom.North)})
	turn := &packet.UseEntity{Target: servertest.One[*packet.SpawnObject](a).Entity, Action: packet.Interact}
	use("apple", turn)
	use("stick", turn)
	use("armor_stand 1 0 {EntityTag:{ShowArms:1,Pos:[9.0,9.0,9.0],Modded:7s}}", servertest.RightClick(servertest.Cell(0, 3, 2)))
	use("iron_sword", &packet.UseEntity{Target: servertest.One[*packet.SpawnObject](a).Entity, Action: packet.InteractAt})
	env.Restart()
	env.Tick()
	env.ExpectReplies(
		[2]string{`testfor @e[type=ItemFrame] {Item:{id:"minecraft:apple"},ItemRotation:1b,Facing:2b,TileX:2,TileY:4,TileZ:1}`, "Found"},
		[2]string{`testfor @e[type=ArmorStand] {ShowArms:1b,Pos:[0.5,4.0,2.5],Modded:7s,Equipment:[{id:"minecraft:iron_sword"}]}`, "Found"})
}

func TestABlastDropsWhatAStandWearsAndAFrameHolds(t *testing.T) {
	site := servertest.NewSite(t, "creative")
	site.Run("fill 2 3 2 6 3 6 bedrock", "setblock 4 4 2 bedrock",
		"summon ItemFrame 4 4 3 {Facing:0b,Item:{id:apple,Count:1}}",
		"summon ArmorStand 5 4 4 {Equipment:[{},{id:iron_boots,Count:1}]}",
		"summon ArmorStand 3 4 4 {Invisible:1}",
		"gamerule doTileDrops true")
	site.Wait(1)
	site.Zone().Level.Blast(geom.Vec{X: 4.5, Y: 4.5, Z: 4.5}, 2, nil)
	site.Tick()
	site.ExpectDrops("apple:0 iron_boots:0 item_frame:0")
	expect.Contains(t, "the invisible one", site.Command("testfor @e[type=ArmorStand] {Pos:[3.5,4.0,4.5]}"), "Found")
}

func TestAMarkerAtRestNoticesLava(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("summon ArmorStand 3 4 3 {NoGravity:1,Invisible:1}")
	env.Ticks(5)
	env.Command("setblock 3 4 3 lava")
	env.Tick()
	env.ExpectReplies([2]string{"testfor @e {Fire:300s}", "Found"})
}

func TestItemsOfAMapNeedNoCount(t *testing.T) {
	env := servertest.StartParallel(t)
	env.ExpectReplies(
		[2]string{"summon ArmorStand 3 4 3 {Equipment:[{id:0},{id:air},{id:typo},{},{id:skull}],Riding:{id:ArmorStand,Equipment:[{id:0}]}}", "successfully"},
		[2]string{"summon ItemFrame 5 4 5 {Item:{id:apple,Count:0}}", "successfully"},
		[2]string{`testfor @e[type=ArmorStand] {Equipment:[{id:"minecraft:skull"}]}`, "Found"},
		[2]string{`testfor @e[type=ItemFrame] {Item:{id:"minecraft:apple"}}`, "Found"},
		[2]string{"entitydata @e[type=ArmorStand] {Equipment:[{id:stick},{id:0}]}", "updated"},
		[2]string{`testfor @e[type=ArmorStand] {Equipment:[{id:"minecraft:stick"}]}`, "Found"})
}

func TestTheTagsThatAStandKeepsCountAsMemory(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Command("summon ArmorStand 3 4 3 {Padding:%s}", strings.Repeat("x", 4000))
	var counted int
	env.Server.Between(func(g *play.Game) { counted = g.Home().Level.TagMemory(geom.ChunkPos{}) })
	expect.Equal(t, "its padding is counted", counted > 4000, true)
}

func TestSummonedCargoHasTheLimitsOfAllItems(t *testing.T) {
	env := servertest.StartParallel(t)
	tooDeep := "{id:stone,Count:1,tag:" + strings.Repeat("{a:", 70) + "1" + strings.Repeat("}", 71)
	env.ExpectReplies(
		[2]string{"summon MinecartChest 3 4 3 {Items:[" + tooDeep + "]}", "Unable to summon"},
		[2]string{"summon FireworksRocketEntity 3 4 3 {FireworksItem:" + tooDeep + "}", "Unable to summon"},
		[2]string{"summon FallingSand 3 4 3 {Block:chest,TileEntityData:{Items:[" + tooDeep + "]}}", "Unable to summon"})
}

func TestAFullChunkTakesNoMoreCarts(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("setblock 2 4 2 rail")
	env.Command("%s", servertest.Wielding("A", "minecart 2"))
	place := func() {
		a.Send(servertest.RightClick(servertest.Cell(2, 4, 2)))
		env.Tick()
	}
	place()
	env.Command("summon ArmorStand 9 9 9 {NoGravity:1}")
	for range 10 {
		env.Command("execute @e[type=ArmorStand] ~ ~ ~ summon ArmorStand ~ ~ ~ {NoGravity:1}")
	}
	place()
	env.ExpectReplies([2]string{"clear A minecart -1 0", "A has 1 items"})
}
