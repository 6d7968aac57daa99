package object

import (
	"errors"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/metadata"
	"mc47/internal/nbt"
)

const (
	frameSize  = 0.75
	frameTurns = 8
)

// frame is an item frame. Its item and how that is turned are in its metadata.
type frame struct {
	hanging
	dropChance float32
}

// MakeFrame is the maker of item frames.
func MakeFrame(l *entity.Level, _ *entity.Kind) entity.Actor { return newFrame(l) }

func newFrame(l *entity.Level) *frame {
	f := &frame{hanging: hanging{width: frameSize, height: frameSize}, dropChance: 1}
	f.init(l, f, entity.FrameKind)
	return f
}

// HangFrame hangs an empty frame on a side of a block, and reports whether it fits.
func HangFrame(l *entity.Level, wall geom.BlockPos, side geom.Face) bool {
	f := newFrame(l)
	f.Hanging.Facing = quarterOf(side)
	f.SpawnData = int32(f.Hanging.Facing)
	f.hangIn(wall.Side(side))
	if !f.fits() {
		return false
	}
	l.Add(&f.Entity)
	return true
}

func (f *frame) stack() item.Stack { return *f.Metadata.Item(metadata.FramedStack) }
func (f *frame) turns() int32      { return f.Metadata.Int(metadata.FrameRotation) }

func (f *frame) Update() {
	if f.loosened() {
		f.fall(nil)
	}
}

// Interact puts the held item in, or turns the one that is there.
func (f *frame) Interact(p *entity.Player) bool {
	held := p.Held()
	switch {
	case f.Removed, f.stack().Empty() && (held.Empty() || !p.Client.MayShow(held.Tag)):
		return true
	case !f.stack().Empty():
		f.Metadata.SetInt(metadata.FrameRotation, (f.turns()+1)%frameTurns)
	case p.Mode == entity.Creative:
		f.Metadata.SetItem(metadata.FramedStack, held.WithCount(1))
	default:
		f.Metadata.SetItem(metadata.FramedStack, held.Take(1))
	}
	f.notifyComparators()
	return true
}

func (f *frame) notifyComparators() { f.Level.World.NotifyComparators(f.Hanging.Cell, block.Air) }

// Suffer knocks the item out, or else breaks the frame. A blast does both.
func (f *frame) Suffer(d entity.Damage) bool {
	switch {
	case f.Removed:
	case f.stack().Empty() || d.Cause.Blast():
		f.fall(d.By)
	default:
		f.dropContents(d.By)
		f.Metadata.SetItem(metadata.FramedStack, item.Stack{})
		f.notifyComparators()
	}
	return true
}

func (f *frame) fall(by *entity.Entity) {
	f.Removed = true
	f.drop(item.One(item.ItemFrame), by)
	f.dropContents(by)
}

func (f *frame) dropContents(by *entity.Entity) {
	if !f.stack().Empty() && f.Level.Rand.Float32() < f.dropChance {
		f.drop(f.stack(), by)
	}
}

func (f *frame) Load(saved nbt.Compound) error {
	stack, known := tag.Stack(saved, "Item")
	tags, _ := nbt.Get[nbt.Compound](saved, "Item")
	if !known && len(tags) > 0 {
		return errors.New("it holds an item that 1.8 lacks")
	}
	turns := tag.Number[uint8](saved, "ItemRotation")
	if saved.Has("Direction") {
		turns *= 2 // they were quarter turns
	}
	f.Metadata.Define(
		metadata.Entry{Index: metadata.FramedStack, Type: metadata.Item, Item: stack},
		metadata.Entry{Index: metadata.FrameRotation, Type: metadata.Byte, Int: int32(turns % frameTurns)},
	)
	f.dropChance = tag.NumberOr[float32](saved, "ItemDropChance", 1)
	err := f.load(saved)
	f.SpawnData = int32(f.Hanging.Facing)
	return err
}

func (f *frame) Summoned(at geom.Vec) { f.hangIn(at.Block()) }

func (f *frame) Save(c *nbt.Compound) {
	f.hanging.Save(c)
	if f.stack().Empty() {
		c.Delete("Item")
		c.Delete("ItemRotation")
		c.Delete("ItemDropChance")
		return
	}
	c.Set("Item", f.stack().Saved())
	c.Set("ItemRotation", nbt.Byte(f.turns()))
	c.Set("ItemDropChance", nbt.Float(f.dropChance))
}
