package server_test

import (
	"math"
	"slices"
	"strings"
	"testing"

	"mc47/internal/atlas"
	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/entity/object"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/world"
	"mc47/internal/world/gen/structure"
)

// The hero's camp, on the flat ground of its world.
var (
	camp       = geom.Vec{X: 0.5, Y: 64, Z: 0.5}
	table      = geom.BlockPos{X: -2, Y: 64}
	stand      = geom.BlockPos{X: -2, Y: 64, Z: 1}
	portalSill = geom.BlockPos{X: 1, Y: 64, Z: 3} // the first of two
)

func TestTheGameCanBeFinished(t *testing.T) {
	skipIfShort(t)
	env := servertest.StartParallel(t, func(c *config.Config) {
		c.Seed, c.ViewDistance = 47, 3
		c.GeneratorSettings = "3;minecraft:bedrock,62*minecraft:stone,minecraft:grass;1;stronghold"
		c.AllowFlight = true // teleports leave it in the air beside the dragon
	})
	h := &hero{Player: env.Join("Hero", camp), t: t, env: env, slots: 9}
	h.equip()
	h.lightPortal()
	h.restart(world.Overworld)

	h.goTo(portalSill.Add(1, 1, 0).Corner().Add(geom.Vec{Z: 0.5}))
	h.standUntilIn(world.Nether)
	wayBack := h.Pos
	h.killBlaze()
	h.restart(world.Nether)
	h.goTo(wayBack)
	h.standUntilIn(world.Overworld)
	expect.Equal(t, "the block under the way home", h.Pos.Block().Side(geom.Down).Z, portalSill.Z)

	h.goTo(camp)
	h.brewAndCraftEyes()
	h.fillFrame(h.followEyes())
	h.standUntilIn(world.End)
	exit := h.killDragon()
	h.restart(world.End)
	h.goThroughCredits(exit)

	env.Stop()
	report, err := atlas.Check(t.Context(), env.Config.WorldDir(), func(int, int) {})
	expect.NoError(t, err)
	expect.Equal(t, "damage", len(report.Damage), 0)
	expect.Equal(t, "other dimensions", len(report.Others), 2)
}

func blockItem(id block.ID) item.ID { return item.ID(id) }

func (h *hero) equip() {
	h.receive("planks 4", "stick 1", "diamond 26", "iron_ingot 1", "flint 1", "obsidian 14")
	h.put(blockItem(block.Planks), 1, 2, 3, 4)
	h.takeCrafted()
	h.useOn(blockItem(block.CraftingTable), table.Side(geom.Down), geom.Up)
	h.open(table)
	h.put(item.IronIngot, 1)
	h.put(item.Flint, 5)
	h.takeCrafted()
	h.put(item.Stick, 8)
	for _, cells := range [][]int{{2, 5}, {1, 2, 3, 4, 6}, {1, 3, 4, 5, 6, 7, 8, 9}, {1, 2, 3, 4, 6, 7, 9}, {1, 3, 4, 6}} {
		h.put(item.Diamond, cells...)
		h.takeCrafted()
	}
	h.closeWindow()
	for _, piece := range []item.ID{item.DiamondHelmet, item.DiamondChestplate, item.DiamondLeggings, item.DiamondBoots} {
		h.use(piece, geom.Look{})
	}
}

func (h *hero) lightPortal() {
	obsidian := blockItem(block.Obsidian)
	for x := -1; x <= 2; x++ {
		h.useOn(obsidian, portalSill.Add(x, -1, 0), geom.Up)
	}
	for y := range 4 {
		h.useOn(obsidian, portalSill.Add(-1, y, 0), geom.Up)
		h.useOn(obsidian, portalSill.Add(2, y, 0), geom.Up)
	}
	h.useOn(obsidian, portalSill.Add(-1, 4, 0), geom.East)
	h.useOn(obsidian, portalSill.Add(0, 4, 0), geom.East)
	h.useOn(item.FlintAndSteel, portalSill, geom.Up)
	expect.Equal(h.t, "the block in the frame", h.world().Block(portalSill.Add(1, 3, 0)).ID(), block.Portal)
}

// blazeSpawner stands for a walk through the nearest fortress.
func (h *hero) blazeSpawner() geom.BlockPos {
	set := h.world().Generator().(interface{ Structures() *structure.Set }).Structures()
	fortress, _ := set.Nearest(structure.Fortress, h.Pos.Chunk(), 64)
	for _, piece := range fortress.Pieces {
		for _, be := range piece.BlockEntities {
			if strings.Contains(nbt.Format(be.Tags), "Blaze") {
				return be.Pos
			}
		}
	}
	h.t.Fatal("the fortress has no blazes")
	return geom.BlockPos{}
}

func (h *hero) killBlaze() {
	post := h.blazeSpawner().Centre().Up(0.5)
	h.goTo(post)
	h.Settle()
	h.hold(item.DiamondSword)
	h.until("a blaze rod", 300, func() bool { return h.has(item.BlazeRod) }, func() {
		for _, dropped := range h.all(entity.ItemKind) {
			h.goTo(dropped.Pos)
		}
		blazes := slices.DeleteFunc(h.all(mob.BlazeKind), func(e *entity.Entity) bool { return !e.Living.Alive() })
		if len(blazes) > 0 {
			h.goTo(blazes[0].Pos)
			h.Punch(packet.EntityID(blazes[0].ID))
			h.env.Tick()
		}
		h.goTo(post)
		h.wait(8)
	})
}

func (h *hero) brewAndCraftEyes() {
	const eyes = 16
	h.receive("blaze_rod 9", "ender_pearl 16", "cobblestone 3", "glass 3", "nether_wart 1", "water_bucket 1")
	h.open(table)
	h.put(item.BlazeRod, 2)
	h.put(blockItem(block.Cobblestone), 4, 5, 6)
	h.takeCrafted()
	h.put(blockItem(block.Glass), 1, 3, 5)
	h.takeCrafted()
	h.put(item.BlazeRod, slices.Repeat([]int{1}, 9)...)
	h.takeCrafted()
	h.put(item.BlazePowder, slices.Repeat([]int{1}, eyes)...)
	h.put(item.EnderPearl, slices.Repeat([]int{2}, eyes)...)
	h.takeCrafted()
	h.closeWindow()

	h.useOn(item.BrewingStand, stand.Side(geom.Down), geom.Up)
	ahead := geom.Look{Yaw: 180, Pitch: 45}
	h.use(item.WaterBucket, ahead)
	h.use(item.GlassBottle, ahead)
	h.use(item.Bucket, ahead)
	h.open(stand)
	h.put(item.Potion, 0)
	for _, ingredient := range []item.ID{item.NetherWart, item.BlazePowder} {
		h.put(ingredient, 3)
		h.wait(401)
	}
	h.click(0, 0, shiftClick)
	h.closeWindow()
}

// throwEye gives the way that it has flown.
func (h *hero) throwEye() geom.Vec {
	h.use(item.EnderEye, geom.Look{Pitch: -90})
	eye := h.all(object.EyeKind)[0]
	h.wait(85)
	expect.Equal(h.t, "eyes in the air after their flight", len(h.all(object.EyeKind)), 0)
	return eye.Pos.Sub(h.Pos)
}

// followEyes crosses two bearings, and there sees an eye go down.
func (h *hero) followEyes() geom.Vec {
	first, from := h.throwEye(), h.Pos
	h.goTo(from.Add(geom.Vec{X: -first.Z, Z: first.X}.Normalise().Scale(40)))
	second, aside := h.throwEye(), h.Pos.Sub(from)
	reach := (aside.X*second.Z - aside.Z*second.X) / (first.X*second.Z - first.Z*second.X)
	h.goTo(from.Add(geom.Vec{X: first.X * reach, Z: first.Z * reach}))
	h.Settle()
	last := h.throwEye()
	if last.Y >= 0 {
		h.t.Fatalf("at %v an eye flies on by %v", h.Pos, last)
	}
	return h.Pos.Add(last)
}

func (h *hero) fillFrame(near geom.Vec) {
	w, column := h.world(), near.Block()
	frames := slices.DeleteFunc(servertest.Cells(geom.BlockPos{X: column.X - 16, Z: column.Z - 16}, geom.BlockPos{X: column.X + 16, Y: 63, Z: column.Z + 16}),
		func(cell geom.BlockPos) bool { return !w.Block(cell).Is(block.EndPortalFrame) })
	expect.Equal(h.t, "frames", len(frames), 12)
	h.goTo(frames[0].Centre().Up(0.3125))
	var sum geom.Vec
	for _, frame := range frames {
		h.useOn(item.EnderEye, frame, geom.Up)
		sum = sum.Add(frame.Centre())
	}
	middle := sum.Scale(1.0 / 12)
	expect.Equal(h.t, "the block within the frames", w.Block(middle.Block()).ID(), block.EndPortal)
	h.env.Command("tp %s %.6f %.6f %.6f", h.Name, middle.X, middle.Y, middle.Z)
	h.env.Tick()
	h.Confirm()
}

// killDragon gives the column of the exit.
func (h *hero) killDragon() geom.BlockPos {
	h.use(item.Potion, geom.Look{})
	h.until("Strength from the brew", 40, func() bool { return h.body().EffectLevel(item.Strength) > 0 }, func() { h.do(&packet.Move{OnGround: true}) })
	h.hold(item.DiamondSword)
	h.goTo(geom.Vec{Y: 100})
	h.Settle()
	dragon := h.all(mob.DragonKind)[0]
	h.until("the dragon's death", 200, func() bool { return !dragon.Living.Alive() }, func() {
		const head = 1 // the part, after the dragon's own id
		yaw := float64(dragon.Yaw) * math.Pi / 180
		h.goTo(dragon.Pos.Add(geom.Vec{X: 5.5 * math.Sin(yaw), Y: 3, Z: -5.5 * math.Cos(yaw)}))
		h.Punch(packet.EntityID(dragon.ID + head))
		h.wait(7)
	})
	h.wait(200)
	expect.Equal(h.t, "dragons", len(h.all(mob.DragonKind)), 0)
	exit := dragon.Pos.Block()
	exit.Y = 64
	h.goTo(exit.Add(3, 1, 0).Centre().Up(-0.5))
	return exit
}

func (h *hero) goThroughCredits(exit geom.BlockPos) {
	expect.Equal(h.t, "dragons after a restart", len(h.all(mob.DragonKind)), 0)
	expect.Equal(h.t, "the block on the column", h.world().Block(exit.Add(0, 4, 0)).ID(), block.DragonEgg)
	carried := servertest.Tally(h.Carried())
	h.Move(exit.Add(2, 1, 0).Centre().Up(-0.5), false)
	h.Move(exit.Add(2, 0, 0).Centre(), false)
	h.env.Tick()
	expect.Equal(h.t, "the reason of S2B", servertest.One[*packet.GameState](h.Player).Reason, packet.Credits)
	h.do(&packet.Request{Action: packet.RequestRespawn})
	h.env.Ticks(3)
	expect.Equal(h.t, "the dimension after the credits", h.world().Dimension.Name, "overworld")
	expect.Equal(h.t, "what it carries", servertest.Tally(h.Carried()), carried)
}
