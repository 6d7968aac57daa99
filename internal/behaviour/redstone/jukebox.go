package redstone

import (
	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/score/stat"
)

// effectRecord starts the record whose item it names, or with 0 stops it.
const effectRecord = 1005

func defineJukebox(t *behaviour.Table) {
	removed := func(s *behaviour.Set, pos geom.BlockPos, _ block.State) { ejectRecord(s, pos) }
	t.Define(block.Jukebox, behaviour.Block{Activate: emptyJukebox, Removed: removed})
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
	return s.World.SetBlockQuietly(c.Pos, block.Jukebox.With(0))
}

func insertRecord(s *behaviour.Set, c behaviour.Click) bool {
	if c.State != block.Jukebox.With(0) || !s.World.SetBlockQuietly(c.Pos, block.Jukebox.With(1)) {
		return false
	}
	ejectRecord(s, c.Pos) // a command may have put one in
	record := c.Player.Inventory.Held().Take(1)
	s.LoadData(c.Pos, nbt.Compound{{Name: "RecordItem", Tag: record.Saved()}})
	s.Level.WorldEffect(effectRecord, c.Pos, int(record.ID), nil)
	c.Player.Count(stat.RecordPlayed, 1)
	return true
}

// ejectRecord drops it whatever doTileDrops says. Old saves have only its number.
func ejectRecord(s *behaviour.Set, pos geom.BlockPos) {
	data := s.DataAt(pos)
	saved, _ := nbt.Get[nbt.Compound](data, "RecordItem")
	record, ok := item.Load(saved)
	id, _ := nbt.Number[item.ID](data, "Record")
	if !ok && id.Known() {
		record, ok = item.One(id), true
	}
	if ok {
		s.Level.WorldEffect(effectRecord, pos, 0, nil)
		s.Level.SpawnItem(pos.Centre().Up(0.6), geom.Vec{Y: 0.2}, record)
	}
}
