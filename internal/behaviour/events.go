package behaviour

import (
	"go.uber.org/zap"

	"mc47/internal/block"
	"mc47/internal/entity"
	"mc47/internal/event"
	"mc47/internal/geom"
	"mc47/internal/physics"
)

// Events are the hooks of changes to blocks. The zones of a realm share them.
type Events struct {
	Break     *event.Hook[BreakEvent]
	Place     *event.Hook[PlaceEvent]
	Explosion *event.Hook[ExplosionEvent]
}

// NewEvents returns hooks without listeners.
func NewEvents(log *zap.Logger) Events {
	return Events{
		Break:     event.NewHook[BreakEvent](log),
		Place:     event.NewHook[PlaceEvent](log),
		Explosion: event.NewHook[ExplosionEvent](log),
	}
}

// BreakEvent comes before a player destroys a block: by digging, scooping, trampling, putting it out or lighting it.
type BreakEvent struct {
	Player    *entity.Player
	Pos       geom.BlockPos
	State     block.State
	Cancelled bool
}

// AllowBreak fires the BreakEvent, and on a cancel takes back what the client has predicted.
func (s *Set) AllowBreak(p *entity.Player, pos geom.BlockPos) bool {
	breaking := s.Events.Break.Fire(BreakEvent{Player: p, Pos: pos, State: s.World.Block(pos)})
	if breaking.Cancelled {
		p.Client.TakeBack(pos)
	}
	return !breaking.Cancelled
}

// PlaceEvent comes before a player's held item adds something to the world, or changes a block.
type PlaceEvent struct {
	Player    *entity.Player
	Pos       geom.BlockPos // of a door's lower half, or a bed's foot
	State     block.State   // air for an entity, and for bone meal
	Cancelled bool
}

// AllowPlace is AllowBreak for the PlaceEvent. A listener that changes the held stack has cancelled it too.
func (s *Set) AllowPlace(p *entity.Player, pos geom.BlockPos, state block.State) bool {
	held := *p.Inventory.Held()
	placing := s.Events.Place.Fire(PlaceEvent{Player: p, Pos: pos, State: state})
	if !placing.Cancelled && held.Equal(*p.Inventory.Held()) {
		return true
	}
	if s.Row(state).TwoHigh {
		p.Client.TakeBack(pos.Side(geom.Up))
	}
	p.Client.TakeBack(pos)
	return false
}

// ExplosionEvent comes before an explosion has any effect.
type ExplosionEvent struct {
	Level     *entity.Level
	At        geom.Vec
	Power     float32
	Igniter   *entity.Entity  // may be nil
	Cells     []geom.BlockPos // that it reaches, air too; a listener may leave some out
	Cancelled bool
}

// TakeBackAimed undoes what a client predicts for a bucket or a lily pad, which it aims by itself.
func (s *Set) TakeBackAimed(p *entity.Player) {
	for _, shape := range [...]physics.Shape{OutlineOrSource, OutlineIfSolid} {
		hit, _ := s.AimedAt(p, shape)
		if hit != (physics.BlockHit{}) {
			p.Client.TakeBack(hit.Pos)
			p.Client.TakeBack(hit.Pos.Side(hit.Face))
			p.Client.TakeBack(hit.Pos.Side(geom.Up))
		}
	}
}
