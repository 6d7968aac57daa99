package watch

import (
	"encoding/binary"

	"mc47/internal/block"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

const (
	sectionsPerColumn = 16
	cellsPerSection   = 16 * 16 * 16
	height            = 16 * sectionsPerColumn
)

// terrain keeps of a client's chunks just what the rules ask about.
type terrain map[geom.ChunkPos]*column

type column [sectionsPerColumn]*section // nil is all air

type section struct {
	filled  [cellsPerSection / 64]uint64 // a bit for each cell that is not air
	actions map[int]uint8                // the S35 action of each cell that has one
}

// updateActions is indexed by block id.
var updateActions = [256]uint8{
	block.MobSpawner: 1, block.CommandBlock: 2, block.Beacon: 3, block.Skull: 4, block.FlowerPot: 5,
	block.StandingBanner: 6, block.WallBanner: 6,
}

// existing is indexed by block state.
var existing = func() (states [len(updateActions) << 4]bool) {
	for i := range states {
		states[i] = block.State(i).Valid() == block.State(i)
	}
	return states
}()

func exists(state int32) bool { return state >= 0 && int(state) < len(existing) && existing[state] }

func (s *section) set(cell int, state int32) {
	if state == 0 || !exists(state) {
		return
	}
	s.filled[cell/64] |= 1 << (cell % 64)
	action := updateActions[state>>4]
	if action == 0 {
		return
	}
	if s.actions == nil {
		s.actions = map[int]uint8{}
	}
	s.actions[cell] = action
}

func cellOf(pos geom.BlockPos) int { return pos.Y&15<<8 | pos.Z&15<<4 | pos.X&15 }

// section returns nil for air and for what is not loaded.
func (t terrain) section(pos geom.BlockPos) *section {
	c := t[pos.Chunk()]
	if c == nil || pos.Y < 0 || pos.Y >= height {
		return nil
	}
	return c[pos.Y>>4]
}

func (t terrain) knownAir(pos geom.BlockPos) bool {
	s, cell := t.section(pos), cellOf(pos)
	if s == nil {
		return t[pos.Chunk()] != nil
	}
	return s.filled[cell/64]&(1<<(cell%64)) == 0
}

func (t terrain) set(pos geom.BlockPos, state int32) {
	c, cell := t[pos.Chunk()], cellOf(pos)
	if c == nil || pos.Y < 0 || pos.Y >= height {
		return
	}
	if c[pos.Y>>4] == nil {
		c[pos.Y>>4] = new(section)
	}
	s := c[pos.Y>>4]
	s.filled[cell/64] &^= 1 << (cell % 64)
	delete(s.actions, cell)
	s.set(cell, state)
}

// fill replaces the sections of a mask, whose blocks are the start of data.
func (c *column) fill(mask uint16, data []byte) {
	for y := range c {
		if mask&(1<<y) == 0 || len(data) < 2*cellsPerSection {
			continue
		}
		c[y] = new(section)
		for cell := range cellsPerSection {
			c[y].set(cell, int32(binary.LittleEndian.Uint16(data[2*cell:])))
		}
		data = data[2*cellsPerSection:]
	}
}

func (w *Watcher) followTerrain(p packet.Packet) {
	switch p := p.(type) {
	case *packet.Chunk:
		if p.Full && p.Sections == 0 {
			delete(w.game.terrain, p.ChunkPos)
		} else {
			w.loadColumn(packet.Column{ChunkPos: p.ChunkPos, Sections: p.Sections}, p.Full, p.Data)
		}
	case *packet.Chunks:
		data := p.Data
		for _, header := range p.Columns {
			size := packet.ColumnSize(header.Sections, p.SkyLight, true)
			w.loadColumn(header, true, data[:size])
			data = data[size:]
		}
	case *packet.BlockChange:
		w.changeBlock(*p)
	case *packet.BlockChanges:
		for _, change := range p.Changes {
			w.changeBlock(change)
		}
	case *packet.BlockEntity:
		s := w.game.terrain.section(p.Pos)
		if p.NBT == nil && p.Action != 0 && s != nil && s.actions[cellOf(p.Pos)] == p.Action {
			w.find(MissingTag, Throws, "action %d at %d, %d, %d has no tag", p.Action, p.Pos.X, p.Pos.Y, p.Pos.Z)
		}
	}
}

func (w *Watcher) loadColumn(header packet.Column, full bool, data []byte) {
	due := packet.ColumnSize(header.Sections, w.game.dimension == overworld, full)
	if len(data) < due {
		w.find(ShortChunk, Throws, "chunk %d, %d has %d bytes, where mask 0x%04X in dimension %d needs %d",
			header.X, header.Z, len(data), header.Sections, w.game.dimension, due)
	}
	if full {
		w.game.terrain[header.ChunkPos] = new(column)
	}
	c := w.game.terrain[header.ChunkPos]
	if c != nil {
		c.fill(header.Sections, data)
	}
}

func (w *Watcher) changeBlock(change packet.BlockChange) {
	if !exists(change.State) {
		pos := change.Pos
		w.find(UnknownBlock, Throws, "block %d with metadata %d at %d, %d, %d", change.State>>4, change.State&15, pos.X, pos.Y, pos.Z)
		return
	}
	w.game.terrain.set(change.Pos, change.State)
}
