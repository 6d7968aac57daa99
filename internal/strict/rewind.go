package strict

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	// MaxRewind is how many ticks old the view may be by which a hit is judged.
	MaxRewind = 20
	// replayTicks of a client's chase leave no trace of where the replay began.
	replayTicks = 32
	// leapSq is a squared distance that only a teleport covers between two updates.
	leapSq = 8 * 8
)

// Trail is the positions that a player's viewers have lately been sent.
type Trail struct{ updates []update }

type update struct {
	tick     int
	pos      packet.Fixed
	absolute bool
}

// Note records an S14 to S18 that is sent in a tick, with the wire position after it.
func (t *Trail) Note(now int, pos packet.Fixed, absolute bool) {
	if len(t.updates) == 4*(MaxRewind+replayTicks) {
		t.updates = slices.Delete(t.updates, 0, len(t.updates)/2)
	}
	t.updates = append(t.updates, update{now, pos, absolute})
}

// Restart begins the trail of a player who has spawned.
func (t *Trail) Restart(pos packet.Fixed) {
	t.updates = append(t.updates[:0], update{pos: pos, absolute: true})
}

// Sight is how far a client had read in each of its last ticks.
type Sight struct {
	applied [replayTicks]int
	ticks   int
}

// Tick records a tick of the client.
func (s *Sight) Tick(applied int) {
	s.applied[s.ticks%replayTicks] = applied
	s.ticks++
}

// Displayed is where a client may be showing a player.
type Displayed struct {
	// The two differ after a teleport: a client that saw the player before chases
	// it, and one that did not has it spawn there.
	Chased, Spawned geom.Vec
	Rewind          int // ticks
}

// Displays replays the client's three-step chase over the updates that it had
// applied in each tick. A view older than MaxRewind is moved up to that age.
func (s *Sight) Displays(t *Trail, now int) Displayed {
	age := now - s.applied[(s.ticks+replayTicks-1)%replayTicks]
	shift, updates := max(age-MaxRewind, 0), t.updates
	last := updates[0].pos.Vec()
	chased, spawned := physics.Remote{Pos: last}, physics.Remote{Pos: last}
	for i := range replayTicks {
		for applied := s.applied[(s.ticks+i)%replayTicks] + shift; len(updates) > 0 && updates[0].tick <= applied; updates = updates[1:] {
			u := updates[0]
			if i == 0 {
				chased.Pos = u.pos.Vec()
			}
			if i == 0 || u.pos.Vec().DistSq(last) > leapSq {
				spawned.Pos = u.pos.Vec()
			}
			u.steer(&chased)
			u.steer(&spawned)
			last = u.pos.Vec()
		}
		chased.Tick()
		spawned.Tick()
	}
	return Displayed{chased.Pos, spawned.Pos, age - shift}
}

func (u update) steer(r *physics.Remote) {
	if u.absolute {
		r.ChaseTeleport(u.pos.Vec(), geom.Look{})
	} else {
		r.Chase(u.pos.Vec(), geom.Look{})
	}
}
