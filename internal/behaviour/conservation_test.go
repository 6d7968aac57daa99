package behaviour_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

// The machines stand in a sealed room on the corner of four chunks, far from the spawn.
var (
	roomLo, roomHi = servertest.Cell(316, 5, 316), servertest.Cell(323, 7, 323)
	byTheRoom      = geom.Vec{X: 310.5, Y: 4, Z: 310.5}
)

var roomSeeds = flag.Int("rooms", 3, "how many random rooms of machines to run")

var (
	roomParts = strings.Fields(`hopper hopper hopper hopper dropper dropper chest piston sticky_piston sticky_piston
		slime slime redstone_block gold_block carpet rail golden_rail MinecartHopper MinecartChest`)
	roomCargo = strings.Fields("diamond ender_pearl bow")
)

func TestRandomMachinesConserveEveryItem(t *testing.T) {
	t.Parallel()
	for seed := range uint64(*roomSeeds) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			w, random := newWorkshop(t), rand.New(rand.NewPCG(seed, 16))
			a := w.Join("A", byTheRoom)
			w.buildRoom(random)
			want, moving := w.census()
			if want["MinecartHopper"]+want["MinecartChest"] == 0 {
				t.Fatal("the room has no cart")
			}
			for round := range 6 {
				for range 12 {
					w.step(random.IntN(4) + 1)
					w.flickPower(random)
				}
				w.step(1)
				_, nowMoving := w.census()
				moving += nowMoving
				switch round % 3 {
				case 0:
					w.run("save-all")
				case 1:
					w.Restart()
					a = w.Join("A", byTheRoom)
				case 2:
					w.unloadRoom(a)
				}
				got, _ := w.census()
				expect.Equal(t, fmt.Sprint("items after round ", round), got, want)
			}
			if moving == 0 {
				t.Error("no block was ever found in motion")
			}
		})
	}
}

func (w workshop) buildRoom(random *rand.Rand) {
	w.run("fill 314 4 314 325 10 325 bedrock 0 hollow")
	for pos := range geom.Cells(roomLo, roomHi) {
		if random.IntN(2) == 0 {
			continue
		}
		part, facing := roomParts[random.IntN(len(roomParts))], 2+random.IntN(4)
		cargo := fmt.Sprintf("{Items:[{Slot:0b,id:%s,Count:1b},{Slot:1b,id:diamond,Count:%db}]}", roomCargo[random.IntN(len(roomCargo))], 1+random.IntN(64))
		switch part {
		case "hopper", "dropper", "chest":
			w.Command("setblock %d %d %d %s %d replace %s", pos.X, pos.Y, pos.Z, part, facing, cargo)
		case "MinecartHopper", "MinecartChest":
			rolling := strings.Replace(cargo, "{", fmt.Sprintf("{Motion:[%.2f,0.0,%.2f],", random.Float64()-0.5, random.Float64()-0.5), 1)
			w.Command("summon %s %d %d %d %s", part, pos.X, pos.Y, pos.Z, rolling)
		case "piston", "sticky_piston":
			w.Command("setblock %d %d %d %s %d", pos.X, pos.Y, pos.Z, part, random.IntN(6))
		default:
			w.Command("setblock %d %d %d %s", pos.X, pos.Y, pos.Z, part)
		}
	}
}

// flickPower works the machines with torches, which the census does not count.
func (w workshop) flickPower(random *rand.Rand) {
	inZone(w.Env, func(zone *play.Zone) {
		for pos := range geom.Cells(roomLo, roomHi.Side(geom.Up)) {
			switch state := zone.World.Block(pos); {
			case state.Is(block.RedstoneTorch) || state.Is(block.UnlitRedstoneTorch):
				zone.World.SetBlock(pos, 0)
			case state == 0 && random.IntN(8) == 0:
				zone.World.SetBlock(pos, block.RedstoneTorch.With(5))
			}
		}
	})
}

func (w workshop) unloadRoom(a *servertest.Player) {
	a.Teleport(servertest.Here)
	w.Ticks(110)
	if w.HasChunk(roomLo.Chunk()) {
		w.t.Fatal("the room is still loaded")
	}
	a.Teleport(byTheRoom)
}

// census counts by name what stands, moves, lies about or is stored around the room, and the blocks in motion.
func (w workshop) census() (count map[string]int, moving int) {
	count = map[string]int{}
	addStacks := func(stacks ...item.Stack) {
		for _, stack := range stacks {
			count[stack.Kind().Name] += stack.Size()
		}
	}
	inZone(w.Env, func(zone *play.Zone) {
		for pos := range geom.Cells(roomLo.Add(-2, -1, -2), roomHi.Add(2, 3, 2)) {
			state := zone.World.Block(pos)
			if state.Is(block.PistonExtension) {
				state = tag.Number[block.ID](zone.Behaviour.DataAt(pos), "blockId").With(0)
				moving++
			}
			count[state.Kind().Name]++
			container, holds := zone.World.BlockEntity(pos).(behaviour.Container)
			if holds {
				addStacks(container.Contents().Slots...)
			}
		}
		for _, e := range zone.Level.Entities() {
			switch actor := e.Actor.(type) {
			case *entity.Item:
				addStacks(actor.Stack())
			case entity.Carrier:
				count[e.Kind.Name]++
				addStacks(actor.Contents().Slots...)
			}
		}
	})
	for _, uncounted := range []string{"", "air", "piston_head", "redstone_torch", "unlit_redstone_torch"} {
		delete(count, uncounted)
	}
	return count, moving
}
