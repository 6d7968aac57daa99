package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity/tag"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

// effectRecord starts the record whose item it names, or with 0 stops it.
const effectRecord = 1005

func defineJukebox(t *behaviour.Table) {
	removed := func(s *behaviour.Set, pos geom.BlockPos, _ block.State) {
		ejectRecord(s, pos)
		s.World.NotifyComparators(pos, block.Jukebox)
	}
	t.Define(block.Jukebox, behaviour.Block{Activate: emptyJukebox, Removed: removed, Signal: recordNumber})
	for record := item.Record13; record <= item.RecordWait; record++ {
		t.DefineItem(record, behaviour.Item{UseOnBlock: insertRecord})
	}
}

func emptyJukebox(s *behaviour.Set, c behaviour.Click) bool {
	if c.State.Meta() == 0 {
		return false
	}
	ejectRecord(s, c.Pos)
	s.LoadData(c.Pos, nil)
	s.World.NotifyComparators(c.Pos, block.Jukebox)
	return s.World.SetBlockQuietly(c.Pos, block.Jukebox.With(0))
}

func insertRecord(s *behaviour.Set, c behaviour.Click) bool {
	if c.State != block.Jukebox.With(0) || !s.World.SetBlockQuietly(c.Pos, block.Jukebox.With(1)) {
		return false
	}
	ejectRecord(s, c.Pos) // a command may have put one in
	record := c.Player.Inventory.Held().Take(1)
	s.LoadData(c.Pos, nbt.Compound{{Name: "RecordItem", Tag: record.Saved()}})
	s.World.NotifyComparators(c.Pos, block.Jukebox)
	s.Level.WorldEffect(effectRecord, c.Pos, int(record.ID), nil)
	c.Player.Count(stat.RecordPlayed, 1)
	return true
}

// recordIn is empty if there is none. Old saves have only its number.
func recordIn(s *behaviour.Set, pos geom.BlockPos) item.Stack {
	data := s.DataAt(pos)
	record, ok := tag.Stack(data, "RecordItem")
	id := tag.Number[item.ID](data, "Record")
	if !ok && id.Known() {
		return item.One(id)
	}
	return record
}

func recordNumber(s *behaviour.Set, pos geom.BlockPos) int {
	return max(int(recordIn(s, pos).ID-item.Record13)+1, 0)
}

// ejectRecord drops it whatever doTileDrops says.
func ejectRecord(s *behaviour.Set, pos geom.BlockPos) {
	record := recordIn(s, pos)
	if record.Empty() {
		return
	}
	within := func(least float64) float64 { return least + float64(s.Level.UpTo(0.7)) }
	s.Level.WorldEffect(effectRecord, pos, 0, nil)
	s.Level.Spill(pos.Corner().Add(geom.Vec{X: within(0.15), Y: within(0.66), Z: within(0.15)}), record)
}
