package world_test

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/block"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/save"
	"mc47/internal/savetest"
	"mc47/internal/servertest"
)

func TestVanillasWorldsChangeOnlyWherePlayed(t *testing.T) {
	for _, archive := range savetest.Archives() {
		t.Run(filepath.Base(string(archive)), func(t *testing.T) {
			t.Parallel()
			original, dir := savetest.Unpack(t, archive), savetest.Unpack(t, archive)
			giveOwnItems(t, dir, "Visitor")
			env := servertest.Start(t, in(dir), seeing(4))
			speed := strings.TrimPrefix(env.Command("gamerule randomTickSpeed"), "randomTickSpeed = ")
			env.Command("gamerule randomTickSpeed 0")
			env.Command("gamerule doMobSpawning false")
			env.Command("gamerule mobGriefing false")
			s := watch(t, env, "Visitor")
			// A block that comes and goes has each chunk in sight saved again.
			for pos := range s.columns {
				cell := pos.Block(8, 250, 8)
				env.Command("setblock %d 250 %d glass", cell.X, cell.Z)
				env.Command("setblock %d 250 %d air", cell.X, cell.Z)
			}
			built := first[*packet.SpawnPosition](s).Pos.Chunk().Block(8, 250, 8)
			build(s, built)
			env.Command("gamerule randomTickSpeed %s", speed)
			env.Command("gamerule doMobSpawning true")
			env.Command("gamerule mobGriefing true")
			env.Stop()

			expect.Equal(t, "the built block", onDisk(t, dir, built), block.Glass.With(0))
			expect.Equal(t, "the dug block", onDisk(t, dir, built.Side(geom.Down)), 0)
			compareFiles(t, original, dir)
			before, after, rewritten := savetest.Chunks(t, original), savetest.Chunks(t, dir), 0
			for pos, tags := range before {
				if bytes.Equal(tags, after[pos]) {
					continue
				}
				rewritten++
				was, is := savedChunk(t, tags), savedChunk(t, after[pos])
				if pos == built.Chunk() {
					is.sections[built.Y>>4] = was.sections[built.Y>>4]
				}
				for _, difference := range was.differences(is, stirred(before, pos)) {
					t.Errorf("chunk %v: %.600s", pos, difference)
				}
			}
			if rewritten < len(s.columns)/2 {
				t.Errorf("only %d chunks were saved again", rewritten)
			}
		})
	}
}

// build has the player put glass against a scaffold, and dig the scaffold away.
func build(s *screen, at geom.BlockPos) {
	scaffold := at.Side(geom.Down)
	s.env.Command("setblock %d %d %d glass", scaffold.X, scaffold.Y, scaffold.Z)
	s.env.Command("gamemode creative %s", s.Name)
	s.env.Command("replaceitem entity %s slot.hotbar.0 glass", s.Name)
	s.teleport(geom.Vec{X: float64(at.X) + 2.5, Y: float64(at.Y), Z: float64(at.Z) + 0.5})
	s.Send(&packet.Place{Pos: scaffold, Face: 1, Item: item.One(item.ID(block.Glass))}, &packet.Dig{Pos: scaffold, Face: 1})
	s.env.Tick()
}

type tree = map[string]any

// saved is a chunk as the independent reader has it.
type saved struct {
	tags     tree
	sections [16]tree
}

func savedChunk(t *testing.T, data []byte) (c saved) {
	c.tags = savetest.Tree(t, data)["Level"].(tree)
	for y := range c.sections { // one that is missing is air in daylight
		c.sections[y] = tree{
			"Y": int8(y), "Blocks": make([]byte, 4096), "Data": make([]byte, 2048),
			"BlockLight": make([]byte, 2048), "SkyLight": bytes.Repeat([]byte{255}, 2048),
		}
	}
	for _, section := range c.list("Sections") {
		c.sections[section["Y"].(int8)] = section
	}
	return c
}

func (c saved) list(name string) (items []tree) {
	list, _ := c.tags[name].([]any)
	for _, item := range list {
		items = append(items, item.(tree))
	}
	return items
}

// stirred reports whether ticks were pending in or beside a chunk.
func stirred(chunks map[geom.ChunkPos][]byte, centre geom.ChunkPos) bool {
	for pos := range centre.Around(1) {
		if bytes.Contains(chunks[pos], []byte("\x00\x09TileTicks\x0a")) {
			return true
		}
	}
	return false
}

// differences leaves out what the passing ticks change: mobs, dropped items, a burning
// furnace, clocks, and what pending ticks set off. A chunk that was not lit gets its light.
func (c saved) differences(now saved, stirred bool) (found []string) {
	differ := func(what string, a, b any) {
		if !reflect.DeepEqual(a, b) {
			found = append(found, fmt.Sprintf("%s was %.300s and is %.300s", what, fmt.Sprint(a), fmt.Sprint(b)))
		}
	}
	relit := stirred || c.tags["LightPopulated"] != int8(1)
	names := maps.Clone(c.tags)
	maps.Copy(names, now.tags)
	for name := range names {
		switch name {
		case "Entities", "TileEntities", "TileTicks":
			was, is := c.lasting(name), now.lasting(name)
			if lost, gained := without(was, is), without(is, was); len(lost)+len(gained) > 0 {
				differ(name, lost, gained)
			}
		case "LightPopulated", "HeightMap":
			if !relit {
				differ(name, c.tags[name], now.tags[name])
			}
		case "InhabitedTime":
			if now.tags[name].(int64) < c.tags[name].(int64) {
				differ(name, c.tags[name], now.tags[name])
			}
		case "Sections":
		default:
			differ(name, c.tags[name], now.tags[name])
		}
	}
	for y, was := range c.sections {
		was, is := maps.Clone(was), maps.Clone(now.sections[y])
		if stirred {
			undoFlows(was, is)
		}
		if relit {
			is["SkyLight"], is["BlockLight"] = was["SkyLight"], was["BlockLight"]
		}
		for name := range is {
			differ(fmt.Sprint(name, " of section ", y), was[name], is[name])
		}
		differ("the number of a section's tags", len(was), len(is))
	}
	return found
}

func (c saved) lasting(name string) []tree {
	return slices.DeleteFunc(c.list(name), func(tags tree) bool {
		if tags["id"] == "Chest" {
			upgradeChest(tags)
		}
		if tags["id"] == "MinecartChest" { // it settles on its rail, and has to keep its load
			upgradeChest(tags)
			maps.DeleteFunc(tags, func(name string, _ any) bool {
				return !slices.Contains([]string{"id", "Items", "UUIDMost", "UUIDLeast"}, name)
			})
		}
		if tags["id"] == "MobSpawner" {
			delete(tags, "Delay")
		}
		id, _ := block.Named(fmt.Sprint(tags["i"]))
		return tags["DropChances"] != nil || tags["id"] == "Item" || tags["id"] == "Furnace" || restless(id)
	})
}

// upgradeChest does to one from before 1.8 what vanilla does: it names the items.
func upgradeChest(tags tree) {
	if tags["Lock"] == "" {
		delete(tags, "Lock")
	}
	for _, stack := range (saved{tags: tags}).list("Items") {
		if id, known := item.Named(fmt.Sprint(stack["id"])); known {
			stack["id"] = id
		}
	}
}

func without(all, others []tree) []tree {
	return slices.DeleteFunc(slices.Clone(all), func(a tree) bool {
		return slices.ContainsFunc(others, func(b tree) bool { return reflect.DeepEqual(a, b) })
	})
}

func restless(id block.ID) bool {
	kind := id.With(0).Kind()
	return kind.Liquid || kind.Falls || id == block.Fire || id == block.UnpoweredRepeater || id == block.PoweredRepeater
}

// undoFlows puts back each cell that a restless block has entered or left.
func undoFlows(was, is tree) {
	ids, metas := is["Blocks"].([]byte), is["Data"].([]byte)
	for i, id := range was["Blocks"].([]byte) {
		if restless(block.ID(id)) || restless(block.ID(ids[i])) {
			half := byte(15) << (i % 2 * 4)
			ids[i], metas[i/2] = id, metas[i/2]&^half|was["Data"].([]byte)[i/2]&half
		}
	}
}

// giveOwnItems keeps a player from becoming the owner of a single-player save.
func giveOwnItems(t *testing.T, dir, name string) {
	player, err := nbt.Parse(`{EnderItems:[{Slot:0b,id:"minecraft:stick",Count:1b}]}`)
	expect.NoError(t, err)
	path := filepath.Join(dir, save.PlayerFile(offline.NameToUUID(name)))
	expect.NoError(t, os.MkdirAll(filepath.Dir(path), 0o750))
	savetest.WriteDat(t, path, player)
}

func compareFiles(t *testing.T, original, dir string) {
	after := savetest.Files(t, dir)
	for name, contents := range savetest.Files(t, original) {
		if changes := strings.HasPrefix(name, "level.dat") || strings.HasPrefix(name, "region/") || name == "session.lock"; !changes && after[name] != contents {
			t.Errorf("%s has changed", name)
		}
	}
	level := func(dir string) map[string]any {
		data := savetest.Tree(t, savetest.Dat(t, filepath.Join(dir, "level.dat")))["Data"].(map[string]any)
		maps.DeleteFunc(data, func(name string, _ any) bool {
			return slices.Contains([]string{"LastPlayed", "Time", "DayTime", "rainTime", "thunderTime", "clearWeatherTime"}, name)
		})
		return data
	}
	expect.Equal(t, "level.dat but for its clocks", level(dir), level(original))
}
