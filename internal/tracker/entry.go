package tracker

import (
	"math"

	"github.com/bits-and-blooms/bitset"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

const rescanDistance = 4

// entry is what the tracker remembers of an entity.
type entry struct {
	*entity.Entity
	viewers bitset.BitSet // of Tracker.viewers
	self    *Viewer       // its own client, if it is a player
	cell    *cell
	inCell  int  // its index there
	index   uint // in Tracker.entries

	// The baseline: what relative updates are measured from.
	pos                 packet.Fixed
	yaw, pitch, headYaw int
	onGround            bool
	motion              geom.Vec

	vehicle *entity.Entity // as viewers were last told
	rode    bool           // in the last pass

	ticks     int
	passes    int // since the last absolute position
	scannedAt geom.Vec
}

// spot is where an entry can be seen from. A rescan tests thousands, so they
// are kept side by side, apart from their entries.
type spot struct {
	x, z, reach int32
	player      bool
}

// follow judges range from the baseline, which is stale right after a teleport,
// and rounds it toward zero. Both are vanilla's.
func (s *spot) follow(baseline packet.Fixed) { s.x, s.z = baseline.X/32, baseline.Z/32 }

func (s *spot) reaches(pos *geom.Vec) bool {
	return math.Abs(pos.X-float64(s.x)) <= float64(s.reach) && math.Abs(pos.Z-float64(s.z)) <= float64(s.reach)
}

func newEntry(e *entity.Entity) *entry {
	return &entry{
		Entity: e,
		pos:    packet.FixedOf(e.Pos), onGround: e.OnGround,
		yaw: angle(e.Yaw), pitch: angle(e.Pitch), headYaw: angle(e.HeadYaw),
	}
}

// angle is in 1/256 turns. It is compared whole, so that crossing 360 degrees
// counts as a large turn, and only its low byte is sent.
func angle(degrees float32) int { return geom.Floor(float64(degrees * 256 / 360)) }

func (en *entry) id() packet.EntityID { return packet.EntityID(en.ID) }

func (en *entry) dueForRescan() bool {
	due := en.ticks == 0 || en.Pos.DistSq(en.scannedAt) > rescanDistance*rescanDistance
	if due {
		en.scannedAt = en.Pos
	}
	return due
}

func (en *entry) sendSelf(span *conn.Batch) {
	if en.self != nil {
		en.self.out.Append(span)
	}
}
