package container

import (
	"math"

	"mc47/internal/behaviour"
	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/entity/mob"
	"mc47/internal/geom"
	"mc47/internal/world"
)

const (
	lidSpeed  float32 = 0.1 // a tick
	lidAction uint8   = 1
)

// lid is open while a chest has viewers.
type lid struct {
	set     *behaviour.Set
	pos     geom.BlockPos
	block   block.ID
	viewers int
	angle   float32 // from 0 to 1
}

func newLid(s *behaviour.Set, pos geom.BlockPos) lid {
	return lid{set: s, pos: pos, block: s.World.Block(pos).ID()}
}

func (l *lid) changeViewers(change int) {
	l.viewers += change
	l.show()
}

// show tells clients the number of viewers. Vanilla drops an event that is already
// waiting. Here it moves to the end, so that the last one for a chest is right.
func (l *lid) show() {
	event := world.BlockEvent{Pos: l.pos, Block: l.block, Action: lidAction, Param: uint8(min(l.viewers, math.MaxUint8))}
	l.set.World.CancelBlockEvent(event)
	l.set.World.AddBlockEvent(event)
}

// showLid leaves the event to the clients, which swing the lid by themselves.
func showLid(*behaviour.Set, world.BlockEvent) (shown bool) { return true }

// swing moves the lid for a tick, and returns the sound that it makes, if any.
func (l *lid) swing() (sound string) {
	before := l.angle
	if l.viewers > 0 {
		l.angle = min(l.angle+lidSpeed, 1)
	} else {
		l.angle = max(l.angle-lidSpeed, 0)
	}
	switch {
	case before == 0 && l.angle > 0:
		return "random.chestopen"
	case before >= 0.5 && l.angle < 0.5:
		return "random.chestclosed"
	}
	return ""
}

func (l *lid) creak(sound string, at geom.Vec) {
	l.set.Level.PlaySound(entity.Sound{Name: sound, At: at, Volume: 0.5, Pitch: 0.9 + 0.1*l.set.World.Rand.Float32()})
}

// lidBlocked reports whether the block above, or a cat, keeps a chest shut.
func lidBlocked(s *behaviour.Set, pos geom.BlockPos) bool {
	return s.World.Block(pos.Side(geom.Up)).Kind().NormalCube || s.World.Block(pos).ID() != block.EnderChest && mob.CatSitsOn(s.Level, pos)
}

// Viewed reports whether a player has the chest open.
func (l *lid) Viewed() bool { return l.viewers > 0 }
