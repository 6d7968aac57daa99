package view

import (
	"slices"

	"github.com/bits-and-blooms/bitset"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

// owed is what a client has yet to be told about a chunk that it has. Only places
// are kept, so it is told what is there by then, and once however often that changed.
type owed struct {
	pos           geom.ChunkPos
	sections      uint16
	blockEntities bitset.BitSet // by cellIndex
}

func cellIndex(pos geom.BlockPos) uint { return uint(pos.Y<<8 | pos.Z&15<<4 | pos.X&15) }

func (o *owed) cell(index uint) geom.BlockPos {
	return o.pos.Block(int(index&15), int(index>>8), int(index>>4&15))
}

func (v *View) owedIn(pos geom.ChunkPos) *owed {
	o := v.owedAt[pos]
	if o == nil {
		o = &owed{pos: pos}
		v.owedAt[pos], v.owed = o, append(v.owed, o)
	}
	return o
}

func (v *View) forgetOwed(pos geom.ChunkPos) {
	o := v.owedAt[pos]
	if o != nil {
		delete(v.owedAt, pos)
		v.owed = slices.DeleteFunc(v.owed, func(other *owed) bool { return other == o })
	}
}

// sendBlockEntity sends a cell's block entity to those of some views that have
// room for it, and owes it to the others.
func (s *Streamer) sendBlockEntity(pos geom.BlockPos, views ...*View) {
	be, visible := s.world.BlockEntity(pos).(world.Visible)
	if !visible {
		return
	}
	s.span.Reset()
	for _, v := range views {
		if v.out.Load() >= conn.SceneryLoad {
			v.owedIn(pos.Chunk()).blockEntities.Set(cellIndex(pos))
			continue
		}
		if s.span.Empty() {
			addBlockEntity(&s.span, pos, be)
		}
		v.out.Append(&s.span)
	}
}

// sendBlockEntities is sendBlockEntity for all in some sections of a chunk.
func (s *Streamer) sendBlockEntities(pos geom.ChunkPos, sections uint16, views ...*View) {
	for at := range s.world.BlockEntities(pos) {
		if sections&(1<<(at.Y>>4)) != 0 {
			s.sendBlockEntity(at, views...)
		}
	}
}

const allSections = 1<<(chunk.Height/16) - 1

// CatchUp sends as much of what the client is owed as it has room for, blocks first.
func (v *View) CatchUp() {
	s := v.streamer
	for _, o := range v.owed {
		if o.sections != 0 && v.out.Load() < conn.TerrainLoad {
			v.out.Add(s.sectionsPacket(o.pos, o.sections))
			s.sendBlockEntities(o.pos, o.sections, v)
			o.sections = 0
		}
	}
	for len(v.owed) > 0 {
		o := v.owed[0]
		for i := range o.blockEntities.EachSet() {
			if v.out.Load() >= conn.SceneryLoad {
				return
			}
			o.blockEntities.Clear(i)
			s.sendBlockEntity(o.cell(i), v)
		}
		if o.sections != 0 {
			return
		}
		v.forgetOwed(o.pos)
	}
}
