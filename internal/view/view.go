// Package view streams the world to clients: the chunks around each player, and
// the block changes in them.
package view

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

const (
	// Vanilla sends one packet of chunks a tick. Here more follow while they are small.
	chunksPerPacket = 10
	chunksPerTick   = 5 * chunksPerPacket
	bytesPerTick    = 32 << 10

	lookAhead        = 3 * chunksPerPacket // of the queue, for chunks to compress and to send
	recentreDistance = 8
	underfoot        = 2 // the radius that does not wait for the far chunks of other views

	// margin is the ring that is loaded but not sent. The view's outermost chunks
	// need it for their light and their block updates.
	margin = 1

	// Vanilla updates no entities in the two outermost rings of a view. Here they are updated
	// all the same within leastLively chunks, so that a short view does not stop arrows.
	outskirts   = 2
	leastLively = 8
)

// View is the square of chunks that one client has, or is about to be sent.
type View struct {
	streamer  *Streamer
	out       *conn.Batch
	centre    geom.ChunkPos
	centredAt geom.Vec
	queue     []geom.ChunkPos // not sent yet, nearest first
	sent      []bool          // by slot
	owed      []*owed         // oldest first
	owedAt    map[geom.ChunkPos]*owed
	result    []geom.ChunkPos
}

// Open starts a view around a position.
func (s *Streamer) Open(out *conn.Batch, at geom.Vec) *View {
	v := &View{
		streamer: s, out: out, centre: centreOf(at), centredAt: at,
		sent: make([]bool, (2*s.radius+1)*(2*s.radius+1)), owedAt: map[geom.ChunkPos]*owed{},
	}
	for _, offset := range s.spiral {
		s.world.HoldOutskirts(v.at(offset))
	}
	for pos := range v.centre.Around(s.lively()) {
		s.world.HoldMany(pos)
	}
	v.requeue()
	return v
}

// lively is the radius within which a view has entities updated.
func (s *Streamer) lively() int32 { return max(s.radius-outskirts, min(s.radius, leastLively)) }

// centreOf truncates as vanilla does, so x = -0.5 counts as chunk 0.
func centreOf(pos geom.Vec) geom.ChunkPos {
	return geom.BlockPos{X: geom.Trunc(pos.X), Z: geom.Trunc(pos.Z)}.Chunk()
}

func (v *View) at(offset geom.ChunkPos) geom.ChunkPos {
	return geom.ChunkPos{X: v.centre.X + offset.X, Z: v.centre.Z + offset.Z}
}

// slot wraps around, so that a chunk keeps its slot while the view moves.
func (v *View) slot(pos geom.ChunkPos) *bool {
	side := 2*v.streamer.radius + 1
	wrap := func(n int32) int32 { return (n%side + side) % side }
	return &v.sent[wrap(pos.X)*side+wrap(pos.Z)]
}

// Has reports whether the client has been sent a chunk, and still holds it.
func (v *View) Has(pos geom.ChunkPos) bool {
	return pos.Within(v.centre, v.streamer.radius) && *v.slot(pos)
}

// Follow recentres the view on a player that has gone far enough. It returns
// the chunks that the client had and has been told to unload, valid until the
// next call of a method.
func (v *View) Follow(pos geom.Vec) (dropped []geom.ChunkPos) {
	s, old, centre := v.streamer, v.centre, centreOf(pos)
	if centre == old || pos.Sub(v.centredAt).FlatLenSq() < recentreDistance*recentreDistance {
		return nil
	}
	dropped = v.drop(func(chunk geom.ChunkPos, radius int32) bool { return !chunk.Within(centre, radius) })
	v.centre, v.centredAt = centre, pos
	for _, offset := range s.spiral {
		chunk := v.at(offset)
		if !chunk.Within(old, s.radius+margin) {
			s.world.HoldOutskirts(chunk)
		}
		if chunk.Within(centre, s.lively()) && !chunk.Within(old, s.lively()) {
			s.world.HoldMany(chunk)
		}
	}
	v.requeue()
	return dropped
}

func (v *View) requeue() {
	for pos := range v.centre.Around(underfoot) {
		v.streamer.world.Hurry(pos)
	}
	v.queue = v.queue[:0]
	for _, offset := range v.streamer.spiral {
		if pos := v.at(offset); pos.Within(v.centre, v.streamer.radius) && !*v.slot(pos) {
			v.queue = append(v.queue, pos)
		}
	}
}

// Close unloads every chunk, and returns those that the client had.
func (v *View) Close() (dropped []geom.ChunkPos) {
	return v.drop(func(geom.ChunkPos, int32) bool { return true })
}

func (v *View) drop(leaves func(pos geom.ChunkPos, radius int32) bool) []geom.ChunkPos {
	s := v.streamer
	v.result = v.result[:0]
	for pos := range v.centre.Around(s.radius + margin) {
		if pos.Within(v.centre, s.radius) && leaves(pos, s.radius) {
			v.unload(pos)
		}
		if pos.Within(v.centre, s.lively()) && leaves(pos, s.lively()) {
			s.world.Release(pos)
		}
		if leaves(pos, s.radius+margin) {
			s.world.ReleaseOutskirts(pos)
		}
	}
	return v.result
}

func (v *View) unload(pos geom.ChunkPos) {
	s := v.streamer
	// Vanilla unloads even a chunk that it has not sent, which a client that is behind can do without.
	if *v.slot(pos) || s.world.Finished(pos) != nil && v.out.Load() < conn.TerrainLoad {
		v.out.AddSpliced(&packet.Chunk{ChunkPos: pos, Full: true, Size: int32(s.noBiomes.Size())}, s.noBiomes)
	}
	if sent := v.slot(pos); *sent {
		*sent = false
		s.removeHolder(pos, v)
		v.forgetOwed(pos)
		v.result = append(v.result, pos)
	}
}

// Prepare has the next chunks of the queue compressed in the background.
func (v *View) Prepare() {
	for _, pos := range v.queue[:min(len(v.queue), lookAhead)] {
		v.streamer.prepare(pos)
	}
}

// SendChunks sends the next chunks that are ready. It returns them, valid until
// the next call of a method.
func (v *View) SendChunks() (sent []geom.ChunkPos) {
	v.result = v.result[:0]
	if len(v.queue) == 0 || v.out.Load() >= conn.TerrainLoad {
		return nil
	}
	limit := len(v.out.Frames()) + bytesPerTick
	for more := true; more; {
		more = v.sendPacket() == chunksPerPacket && len(v.result) < chunksPerTick && len(v.out.Frames()) < limit
	}
	return v.result
}

// sendPacket adds to the result, and returns how many chunks the packet holds.
func (v *View) sendPacket() int {
	s := v.streamer
	s.bulk.Columns, s.parts = s.bulk.Columns[:0], s.parts[:0]
	seen := 0
	v.queue = slices.DeleteFunc(v.queue, func(pos geom.ChunkPos) bool {
		seen++
		if len(s.parts) == chunksPerPacket || seen > lookAhead {
			return false
		}
		data := s.take(pos)
		if data != nil {
			s.addHolder(pos, v)
			*v.slot(pos) = true
			s.bulk.Columns = append(s.bulk.Columns, packet.Column{ChunkPos: pos, Sections: data.sections})
			s.parts, v.result = append(s.parts, data.part), append(v.result, pos)
		}
		return data != nil
	})
	if len(s.parts) == 0 {
		return 0
	}
	// An all-air chunk sent alone would read as an unload.
	if first := s.bulk.Columns[0]; len(s.parts) == 1 && first.Sections != 0 {
		head := &packet.Chunk{ChunkPos: first.ChunkPos, Full: true, Sections: first.Sections, Size: int32(s.parts[0].Size())}
		v.out.AddSpliced(head, s.parts...)
	} else {
		v.out.AddSpliced(&s.bulk, s.parts...)
	}
	for _, column := range s.bulk.Columns {
		s.sendBlockEntities(column.ChunkPos, allSections, v)
	}
	return len(s.parts)
}
