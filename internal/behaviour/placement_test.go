package behaviour_test

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"slices"
	"testing"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

// measuredItem is a row of placement.json, read without package block's help.
type measuredItem struct {
	Item, Damage             int16
	Name, Support            string
	By                       []string
	Aimed                    bool
	Block, Meta, Second, Rot any
}

// stance has an index along each axis of the table.
type stance map[string]int

func (m measuredItem) stances() []stance {
	sizes := map[string]int{"face": 6, "half": 2, "facing": 4, "height": 3, "yaw16": 16}
	all := []stance{{"face": int(geom.Up)}}
	for _, axis := range m.By {
		var wider []stance
		for _, st := range all {
			for i := range sizes[axis] {
				wider = append(wider, maps.Clone(st))
				wider[len(wider)-1][axis] = i
			}
		}
		all = wider
	}
	return all
}

func (m measuredItem) pick(tree any, st stance) any {
	for _, axis := range m.By {
		if options, ok := tree.([]any); ok {
			tree = options[st[axis]]
		}
	}
	return tree
}

func TestEveryItemIsPlacedAsMeasured(t *testing.T) {
	data, err := os.ReadFile("../block/data/placement.json")
	var table struct{ Items []measuredItem }
	if err := errors.Join(err, json.Unmarshal(data, &table)); err != nil || len(table.Items) < 300 {
		t.Fatalf("read %d items: %v", len(table.Items), err)
	}
	s := servertest.NewSite(t, "creative")
	s.Run("gamerule doTileDrops false", "fill 0 0 0 15 3 15 air")
	for _, m := range table.Items {
		s.Hold(fmt.Sprintf("%s 1 %d", item.ID(m.Item).Kind().Name, m.Damage))
		layFloorFor(s, m)
		for _, st := range m.stances() {
			placeMeasured(s, m, st)
			checkMeasured(s, m, st)
		}
	}
}

var measuredCell = servertest.Cell(8, 4, 8)

func layFloorFor(s *servertest.Site, m measuredItem) {
	soil := cmp.Or(map[string]string{
		"soil": "dirt", "dry_soil": "sand", "cactus": "sand", "reeds": "sand", "mushroom": "mycelium",
		"crop": "farmland", "farmland": "farmland", "soul_sand": "soul_sand", "water": "water",
	}[m.Support], "stone")
	s.Run("fill 7 3 7 9 5 9 air", "fill 7 2 7 9 3 9 stone", "setblock 8 3 8 "+soil)
	if m.Support == "reeds" {
		s.Run("setblock 9 3 8 water")
	}
}

// placeMeasured builds the clicked block and clicks.
func placeMeasured(s *servertest.Site, m measuredItem, st stance) {
	face, floor := geom.Face(st["face"]), measuredCell.Side(geom.Down)
	clicked := measuredCell.Side(face.Opposite())
	s.Run("fill 7 4 7 9 5 9 air")
	if m.Support == "jungle_log" {
		s.Set(clicked, block.Log.With(3))
	} else if clicked != floor {
		s.Set(clicked, block.Stone.With(0))
	}

	feet := [...]geom.Vec{{X: 8.5, Y: 4, Z: 5.5}, {X: 8.5, Y: 5.5, Z: 6.5}, {X: 8.5, Y: 1.5, Z: 6.5}}[st["height"]]
	look := geom.Look{Yaw: 90*float32(st["facing"]) + 22.5*float32(st["yaw16"]), Pitch: 28.4}
	if feet != s.Builder.Pos {
		s.Builder.Teleport(feet)
	}
	click := &packet.Place{Pos: clicked, Face: uint8(face), CursorY: uint8(4 + 8*st["half"])}
	if m.Aimed {
		click.Face = packet.NoFace
	}
	s.Builder.Send(&packet.Move{HasLook: true, Look: look, OnGround: true}, click)
}

func checkMeasured(s *servertest.Site, m measuredItem, st stance) {
	want := map[geom.BlockPos]block.State{measuredCell: 0}
	if meta, ok := m.pick(m.Meta, st).(float64); ok {
		id := block.ID(m.pick(m.Block, st).(float64))
		want[measuredCell] = id.With(int(meta))
		if second, ok := m.pick(m.Second, st).(map[string]any); ok {
			side := slices.Index([]any{"down", "up", "north", "south", "west", "east"}, second["at"])
			want[measuredCell.Side(geom.Face(side))] = id.With(int(second["meta"].(float64)))
		}
	}
	cells := slices.Collect(maps.Keys(want))
	for i, got := range s.Read(cells...) {
		if want := want[cells[i]]; got != want {
			s.T.Errorf("%s:%d with %v put %d:%d at %v, want %d:%d", m.Name, m.Damage, st, got.ID(), got.Meta(), cells[i], want.ID(), want.Meta())
		}
	}
	if want, ok := m.pick(m.Rot, st).(float64); ok {
		data := servertest.One[*packet.BlockEntity](s.Watcher).NBT
		rotation, _ := nbt.Number[float64](data, "Rot")
		if kind, _ := nbt.Number[int16](data, "SkullType"); rotation != want || kind != m.Damage {
			s.T.Errorf("%s:%d with %v has the data %v, want rotation %v", m.Name, m.Damage, st, data, want)
		}
	}
}
