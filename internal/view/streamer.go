package view

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/world"
	"mc47/internal/world/chunk"
)

// Streamer holds what all views of a world share. Only the game's goroutine may use it.
type Streamer struct {
	world     *world.World
	radius    int32
	threshold wire.Threshold
	spiral    []geom.ChunkPos
	holders   map[geom.ChunkPos][]*View // of the chunks that some client has
	cache     cache
	noBiomes  wire.Part

	span  conn.Batch
	told  []*View
	bulk  packet.Chunks
	parts []wire.Part
}

// NewStreamer returns a streamer for a view distance in chunks.
func NewStreamer(w *world.World, viewDistance int, threshold wire.Threshold) *Streamer {
	return &Streamer{
		world:     w,
		radius:    int32(viewDistance),
		threshold: threshold,
		spiral:    spiral(viewDistance + margin),
		bulk:      packet.Chunks{SkyLight: w.Dimension.Sky},

		holders:  map[geom.ChunkPos][]*View{},
		cache:    cache{byVersion: map[uint64]*packed{}, byPos: map[geom.ChunkPos]*packed{}},
		noBiomes: threshold.Pack(make([]byte, len(chunk.Biomes{}))),
		span:     conn.NewBatch(threshold),
	}
}

// spiral lists a square's offsets from the centre outward, in vanilla's order.
func spiral(radius int) []geom.ChunkPos {
	size := (2*radius + 1) * (2*radius + 1)
	var at geom.ChunkPos
	offsets := []geom.ChunkPos{at}
	for leg, dx, dz := 0, int32(1), int32(0); len(offsets) < size; leg, dx, dz = leg+1, -dz, dx {
		for range leg/2 + 1 {
			at.X, at.Z = at.X+dx, at.Z+dz
			offsets = append(offsets, at)
		}
	}
	return offsets[:size]
}

func (s *Streamer) addHolder(pos geom.ChunkPos, v *View) {
	s.holders[pos] = append(s.holders[pos], v)
	if len(s.holders[pos]) == 1 {
		s.world.Watch(pos)
	}
}

func (s *Streamer) removeHolder(pos geom.ChunkPos, v *View) {
	s.holders[pos] = slices.DeleteFunc(s.holders[pos], func(other *View) bool { return other == v })
	if len(s.holders[pos]) == 0 {
		delete(s.holders, pos)
		s.world.Unwatch(pos)
	}
}

// Tick tells the clients that have a chunk what has changed in it.
func (s *Streamer) Tick() {
	s.cache.expire(s.world)
	for change := range s.world.TakeChanges() {
		s.told = s.told[:0]
		for _, v := range s.holders[change.Chunk] {
			if v.out.Load() < conn.Overload {
				s.told = append(s.told, v)
			} else {
				v.owedIn(change.Chunk).sections |= change.Sections
			}
		}
		if len(s.told) > 0 {
			s.sendChange(change, s.told)
		}
		clear(s.told)
	}
}

func (s *Streamer) sendChange(change world.Change, views []*View) {
	if len(change.Cells) == world.ManyCells {
		s.send(s.sectionsPacket(change.Chunk, change.Sections), views)
		s.sendBlockEntities(change.Chunk, change.Sections, views...)
		return
	}
	s.send(s.cellsPacket(change), views)
	for _, pos := range change.Cells {
		s.sendBlockEntity(pos, views...)
	}
}

func (s *Streamer) send(p packet.Packet, views []*View) {
	s.span.Only(p).CountCompressed()
	for _, v := range views {
		v.out.Append(&s.span)
	}
}

func (s *Streamer) sectionsPacket(pos geom.ChunkPos, sections uint16) *packet.Chunk {
	data := s.world.Column(pos).AppendSectionsFor(nil, sections, s.world.Dimension.Sky)
	return &packet.Chunk{ChunkPos: pos, Sections: sections, Size: int32(len(data)), Data: data}
}

func (s *Streamer) cellsPacket(change world.Change) packet.Packet {
	changes := make([]packet.BlockChange, len(change.Cells))
	for i, pos := range change.Cells {
		changes[i] = packet.BlockChange{Pos: pos, State: int32(s.world.Block(pos))}
	}
	if len(changes) == 1 {
		return &changes[0]
	}
	return &packet.BlockChanges{ChunkPos: change.Chunk, Changes: changes}
}
