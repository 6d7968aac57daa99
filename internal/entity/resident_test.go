package entity_test

import (
	"testing"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestEntitiesComeBackAfterARestart(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	for _, summon := range []string{
		`Item 5 4 5 {Item:{id:"minecraft:diamond",Count:3b}}`,
		`Painting 3 6 4 {Motive:"Wanderer",Facing:2b}`,
		`ItemFrame 4 5 3 {Facing:1b,ItemRotation:3b,Item:{id:"minecraft:clock",Count:1b}}`,
		`ArmorStand 6 4 6 {ShowArms:1b,Equipment:[{},{},{},{},{id:"minecraft:skull",Count:1b}],Pose:{Head:[1f,2f,3f]}}`,
	} {
		expect.Contains(t, summon, env.Command("summon %s", summon), "successfully")
	}
	env.Tick()
	env.Restart()
	a := env.Connect("A")
	env.Ticks(20)

	painting := servertest.One[*packet.SpawnPainting](a)
	expect.Equal(t, "painting", painting, &packet.SpawnPainting{Entity: painting.Entity, Title: "Wanderer", Pos: geom.BlockPos{X: 3, Y: 5, Z: 3}, Direction: 2})
	objects := map[uint8]*packet.SpawnObject{}
	for _, o := range servertest.All[*packet.SpawnObject](a) {
		objects[o.Type] = o
	}
	if len(objects) != 3 {
		t.Fatalf("the objects are %v", objects)
	}
	entry := func(o *packet.SpawnObject, index metadata.Index) metadata.Entry {
		e, _ := a.LastMetadata(o.Entity, index)
		return e
	}
	dropped, frame, stand := objects[2], objects[71], objects[78]
	expect.Equal(t, "dropped", entry(dropped, metadata.DroppedStack).Item, item.Stack{ID: item.Diamond, Count: 3})
	expect.Equal(t, "frame", frame, &packet.SpawnObject{Entity: frame.Entity, Type: 71, Fixed: packet.Fixed{X: 128, Y: 160, Z: 96}, Yaw: 64, Data: 1})
	expect.Equal(t, "framed", entry(frame, metadata.FramedStack).Item, item.One(item.Clock))
	expect.Equal(t, "turned", entry(frame, metadata.FrameRotation).Int, 3)
	expect.Equal(t, "arms", entry(stand, metadata.StandFlags).Int, 4)
	expect.Equal(t, "pose", entry(stand, metadata.StandPose).Rotation, [3]float32{1, 2, 3})
	expect.Equal(t, "worn", servertest.One[*packet.Equipment](a), &packet.Equipment{Entity: stand.Entity, Slot: 4, Item: item.One(item.Skull)})
}

func TestDroppedItemFliesAndIsPickedUpLater(t *testing.T) {
	env, a, b := servertest.Duel(t, servertest.Wielding("A", "dirt 5"))
	a.Send(&packet.Dig{Status: packet.DropOne})
	env.Ticks(39)
	expect.Equal(t, "flies ahead", servertest.One[*packet.SpawnObject](b).VZ > 2000, true)
	b.Stand(1)
	env.Tick()
	expect.Equal(t, "early pickups", len(servertest.All[*packet.Collect](b)), 0)
	b.Stand(1)
	env.Tick()
	expect.Equal(t, "picked up", servertest.One[*packet.SetSlot](b).Item.Count, 1)
}

func TestFallingAnvilHurts(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.JoinVulnerable("A", servertest.Here, "setblock 0 30 0 anvil")
	env.Ticks(60)
	expect.Equal(t, "message", a.Messages(), []string{"death.attack.anvil(A)"})
}

func TestTeleportedEntitiesAreSavedWhereTheyArrive(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Tick() // loads the spawn
	env.Command(`summon Item 5 4 5 {Item:{id:"minecraft:diamond",Count:3b}}`)
	env.Command("summon ArmorStand 6 4 6")
	env.Command("tp @e 1005 4 -1005 90 0")
	env.Restart()
	a := env.Connect("A")
	env.Command("tp A 1000 4 -1000")
	env.Tick()
	a.Confirm()
	env.Ticks(20)

	expect.Equal(t, "on the ground", servertest.Tally(servertest.SeenOnTheGround(a.Got)), map[string]int{"diamond:0": 3})
	objects := servertest.All[*packet.SpawnObject](a)
	expect.Equal(t, "objects", len(objects), 2)
	for _, o := range objects {
		expect.Equal(t, "position", o.Fixed, packet.FixedOf(geom.Vec{X: 1005.5, Y: 4, Z: -1004.5}))
		expect.Equal(t, "yaw", o.Yaw, 64)
	}
}

func TestATeleportedArmourStandIsShownWhereItArrives(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Tick() // loads the spawn
	env.Command("summon ArmorStand 6 4 6")
	a := env.Join("A", servertest.Faraway)
	env.Command("tp @e[type=ArmorStand] A")
	env.Ticks(5)
	a.Move(servertest.Faraway.Add(geom.Vec{X: 5}), true)
	env.Ticks(2)
	expect.Equal(t, "position", servertest.One[*packet.SpawnObject](a).Fixed, packet.FixedOf(servertest.Faraway))
}

func TestWhatHangsIsNotTeleported(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Join("A", servertest.Here)
	env.Command(`summon ItemFrame 4 5 3 {Item:{id:"minecraft:clock",Count:1b}}`)
	env.Command("summon Painting 3 5 3")
	env.ExpectReplies([][2]string{
		{"tp @e[type=ItemFrame] 100 5 3", "cannot be moved"}, {"tp @e[type=Painting] A", "cannot be moved"},
	}...)
}

func TestItemsSplashButTNTAndOrbsDoNot(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Join("A", servertest.Here)
	env.Command("fill 4 2 4 6 3 6 water")
	for summon, splashes := range map[string]int{
		"Item 5 5 5 {Item:{id:dirt,Count:1b}}": 1, "PrimedTnt 5 5 5 {Fuse:80}": 0, "XPOrb 5 5 5 {Value:1}": 0,
	} {
		env.Command("summon %s", summon)
		env.Ticks(20)
		expect.Equal(t, summon, len(servertest.All[*packet.Sound](a)), splashes)
		env.Command("kill @e[type=!Player]")
	}
}
