package api

import (
	"mc47/internal/behaviour"
	"mc47/internal/event"
	"mc47/internal/play"
)

// BreakEvent comes before a player destroys a block: by digging it, scooping it into a bucket,
// trampling it, putting it out or lighting it as TNT.
type BreakEvent struct {
	// Player is who digs.
	Player *Player
	// Pos is the place in the player's world.
	Pos BlockPos
	// Block is what stands there.
	Block Block
	// Cancelled leaves the block standing.
	Cancelled bool
}

// OnBreak listens for players who break blocks.
func (e *Events) OnBreak(listener func(*BreakEvent)) (off func()) {
	hookOf := func(r *play.Realm) *event.Hook[behaviour.BreakEvent] { return r.Events.Break }
	return listen(e, hookOf, func(in *behaviour.BreakEvent) {
		out := &BreakEvent{Player: e.server.playerOf(in.Player), Pos: BlockPos(in.Pos), Block: blockOf(in.State)}
		e.offer("OnBreak", &in.Cancelled, &out.Cancelled, func() { listener(out) })
	})
}
