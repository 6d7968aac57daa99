package object

import (
	"slices"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

// hanging is a painting or an item frame.
type hanging struct{ display }

// MakeHanging is the maker of paintings and item frames.
func MakeHanging(l *entity.Level, kind *entity.Kind) entity.Actor {
	d := &hanging{}
	l.Init(d, kind, geom.Vec{})
	d.Hanging = &entity.Hanging{}
	return d
}

var motives = strings.Fields(`Kebab Aztec Alban Aztec2 Bomb Plant Wasteland Pool Courbet Sea Sunset Creebet Wanderer
	Graham Match Bust Stage Void SkullAndRoses Wither Fighters Pointer Pigscene BurningSkull Skeleton DonkeyKong`)

func (d *hanging) Load(saved nbt.Compound) error {
	d.hang(saved)
	d.Look = geom.Look{Yaw: 90 * float32(d.Hanging.Facing)}
	if d.Kind == entity.PaintingKind {
		d.Hanging.Motive = motives[max(slices.Index(motives, tag.Text(saved, "Motive")), 0)]
	} else {
		d.loadFrame(saved)
	}
	d.keep(saved)
	return nil
}

// hang reads where the entity hangs. Saves from before 1.8 name the wall, not the cell before it.
func (d *hanging) hang(saved nbt.Compound) {
	h := d.Hanging
	h.Cell = tag.Cell(saved, "TileX", "TileY", "TileZ")
	pos, _ := tag.Pos(saved)
	if !saved.Has("TileX") {
		h.Cell = pos.Block()
	}
	switch {
	case saved.Has("Direction"):
		h.Facing = tag.Number[uint8](saved, "Direction") & 3
		h.Cell = h.Cell.Side(entity.Facings[h.Facing])
	case saved.Has("Facing"):
		h.Facing = tag.Number[uint8](saved, "Facing") & 3
	default:
		h.Facing = tag.Number[uint8](saved, "Dir") & 3
	}
}

func (d *hanging) loadFrame(saved nbt.Compound) {
	d.SpawnData = int32(d.Hanging.Facing)
	stack, _ := tag.Stack(saved, "Item")
	turns := tag.Number[uint8](saved, "ItemRotation")
	if saved.Has("Direction") {
		turns *= 2 // they were quarter turns
	}
	d.Metadata.Define(
		metadata.Entry{Index: metadata.FramedStack, Type: metadata.Item, Item: stack},
		metadata.Entry{Index: metadata.FrameRotation, Type: metadata.Byte, Int: int32(turns % 8)},
	)
}

// Save completes the tags of one that was summoned, as vanilla needs them.
func (d *hanging) Save(c *nbt.Compound) {
	d.display.Save(c)
	if !c.Has("TileX") {
		cell := d.Pos.Block()
		c.Set("TileX", nbt.Int(cell.X))
		c.Set("TileY", nbt.Int(cell.Y))
		c.Set("TileZ", nbt.Int(cell.Z))
	}
}
