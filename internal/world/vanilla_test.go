package world_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
	"mc47/internal/world/anvil"
	"mc47/internal/world/chunk"
	"mc47/internal/world/light"
)

// expectations is survival.expect.json.
type expectations struct {
	Spawn         [3]int
	Time, DayTime int64
	Level         struct{ GameRules map[string]string }
	Chunks        struct{ Min, Max [2]int32 }
	BlockCounts   map[block.ID]int
	Blocks        []sample
	BlockEntities []map[string]any
	Player        struct {
		Position  [3]float64
		Rotation  [2]float32
		Inventory []struct {
			ID                  string
			Slot, Count, Damage int
		}
	}
}

type sample struct {
	geom.BlockPos
	ID                          block.ID
	Meta                        int
	SkyLight, BlockLight, Biome uint8
}

func TestTheSurvivalWorldAsAClientSeesIt(t *testing.T) {
	t.Parallel()
	var want expectations
	expect.NoError(t, json.Unmarshal(savetest.Expectations(t), &want))
	dir := savetest.Unpack(t, savetest.Survival189)
	savetest.Edit(t, dir, func(l *anvil.Level) { l.Seed++ }) // or the chunks at its edge would be finished
	env := servertest.Start(t, in(dir), seeing(9))
	for rule, value := range want.Level.GameRules {
		expect.Equal(t, "a rule", env.Command("gamerule %s", rule), rule+" = "+value)
	}
	env.Command("gamerule randomTickSpeed 0")
	s := watch(t, env, "Alex")

	expect.Equal(t, "the spawn", first[*packet.SpawnPosition](s).Pos, geom.BlockPos{X: want.Spawn[0], Y: want.Spawn[1], Z: want.Spawn[2]})
	clock := first[*packet.Time](s)
	if ran := clock.Age - want.Time; ran < 1 || ran > 200 || clock.TimeOfDay != want.DayTime+ran {
		t.Errorf("the clocks are at %+v", clock)
	}
	want.checkPlayer(t, s)
	want.checkBlocks(t, s)
	want.checkBlockEntities(t, s)

	var objects []uint8
	for _, object := range servertest.Pick[*packet.SpawnObject](s.packets) {
		objects = append(objects, object.Type)
	}
	const droppedItem, minecart, itemFrame, armourStand = 2, 10, 71, 78
	expect.Equal(t, "kinds of objects", slices.Compact(slices.Sorted(slices.Values(objects))), []uint8{droppedItem, minecart, itemFrame, armourStand})

	env.Stop()
	const alex = "playerdata/36532b5e-c442-3dbb-a24c-c7e55d0f979a.dat"
	was := savetest.Tree(t, savetest.Dat(t, filepath.Join(savetest.Unpack(t, savetest.Survival189), alex)))
	is := savetest.Tree(t, savetest.Dat(t, filepath.Join(env.Config.World, alex)))
	expect.Equal(t, "Alex's enchantment seed of 0 is drawn anew, as in vanilla", is["XpSeed"] != was["XpSeed"], true)
	for name, tag := range was {
		// The others go on with each step of the player.
		if !slices.Contains([]string{"XpSeed", "ActiveEffects", "Motion", "OnGround"}, name) {
			expect.Equal(t, "Alex's saved "+name, is[name], tag)
		}
	}
}

func (e *expectations) checkPlayer(t *testing.T, s *screen) {
	place := first[*packet.Teleport](s)
	expect.Equal(t, "the position", [3]float64{place.X, place.Y, place.Z}, e.Player.Position)
	expect.Equal(t, "the rotation", [2]float32{place.Yaw, place.Pitch}, e.Player.Rotation)
	expect.Equal(t, "the held slot", int(first[*packet.HeldSlot](s).Slot), 1)
	expect.Equal(t, "the level", int(first[*packet.Experience](s).Level), 19)

	got, want := map[int]string{}, map[int]string{}
	for slot, stack := range first[*packet.WindowItems](s).Items {
		if stack.Count > 0 {
			got[slot] = fmt.Sprint(stack.Count, stack.ID, stack.Damage)
		}
	}
	for _, stack := range e.Player.Inventory {
		slot := stack.Slot
		if slot < 9 {
			slot += 36
		} else if slot >= 100 {
			slot = 108 - slot
		}
		id, _ := item.Named(stack.ID)
		want[slot] = fmt.Sprint(stack.Count, id, stack.Damage)
	}
	expect.Equal(t, "the inventory", got, want)
}

func (e *expectations) checkBlocks(t *testing.T, s *screen) {
	for _, want := range e.Blocks {
		p, column := want.BlockPos, s.columns[want.Chunk()]
		state := s.block(p)
		if want.ID == block.FlowingWater && state.Is(block.Water) { // its pending tick has run
			want.ID = block.Water
		}
		expect.Equal(t, "a cell", sample{
			p, state.ID(), state.Meta(), light.Sky(column, p.X, p.Y, p.Z), light.Block(column, p.X, p.Y, p.Z),
			column.Biomes()[p.Z&15<<4|p.X&15],
		}, want)
	}
	var counts [256]int
	for pos := range geom.Chunks(geom.ChunkPos{X: e.Chunks.Min[0], Z: e.Chunks.Min[1]}, geom.ChunkPos{X: e.Chunks.Max[0], Z: e.Chunks.Max[1]}) {
		for y := range chunk.Sections {
			if section := s.columns[pos].Section(y); section != nil {
				for _, state := range section.Blocks() {
					counts[state.ID()]++
				}
			}
		}
	}
	// The saved liquids and fire go on while the chunks are sent.
	for id := block.ID(1); id < 256; id++ {
		if got, want := counts[id], e.BlockCounts[id]; got != want && (!id.With(0).Kind().Liquid && id != block.Fire || max(got-want, want-got) > 100) {
			t.Errorf("%d of %s, want %d", got, id.With(0).Kind().Name, want)
		}
	}
}

func (e *expectations) checkBlockEntities(t *testing.T, s *screen) {
	var got, want []map[string]any
	for _, be := range e.BlockEntities {
		if be["id"] == "FlowerPot" {
			be["Item"] = float64(block.RedFlower) // by number, on the wire
		}
		if slices.Contains([]any{"MobSpawner", "Skull", "Banner", "FlowerPot", "Sign"}, be["id"]) {
			want = append(want, be)
		}
	}
	add := func(tree map[string]any) {
		text, err := json.Marshal(tree)
		expect.NoError(t, err)
		got = append(got, nil)
		expect.NoError(t, json.Unmarshal(text, &got[len(got)-1]))
	}
	for _, be := range servertest.Pick[*packet.BlockEntity](s.packets) {
		tags, err := nbt.Append(nil, be.NBT)
		expect.NoError(t, err)
		add(savetest.Tree(t, tags))
	}
	for _, sign := range servertest.Pick[*packet.Sign](s.packets) {
		add(map[string]any{
			"id": "Sign", "x": sign.Pos.X, "y": sign.Pos.Y, "z": sign.Pos.Z,
			"Text1": sign.Line1, "Text2": sign.Line2, "Text3": sign.Line3, "Text4": sign.Line4,
		})
	}
	expect.Equal(t, "block entities", sorted(got), sorted(want))
}

func sorted[T any](items []T) []T {
	slices.SortFunc(items, func(a, b T) int { return strings.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
	return items
}
