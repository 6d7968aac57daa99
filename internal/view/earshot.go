package view

import (
	"mc47/internal/geom"
	"mc47/internal/net/conn"
)

// Earshot brings sounds to those in range. In a crowd, footsteps would cost
// more than all else if each sound went looking for its listeners. So sounds
// are filed by chunk, and each ear picks out its own before its client is sent
// anything else. Only the game's goroutine may use it.
type Earshot struct {
	bulletin conn.Bulletin
	rooms    map[geom.ChunkPos]*room
	noisy    []*room
}

// room is a chunk with ears in it, and the sounds that have reached it in this tick.
type room struct {
	pos     geom.ChunkPos
	ears    int
	sounds  []sound
	cleared int // how many came before those
}

type sound struct {
	at      geom.Vec
	reachSq float64
	maker   *Ear
	notice  conn.Notice
}

// Ear is where one client listens.
type Ear struct {
	earshot *Earshot
	out     *conn.Batch
	at      geom.Vec
	room    *room
	heard   int // of the room's sounds
}

// NewEarshot returns an earshot without ears.
func NewEarshot() *Earshot { return &Earshot{rooms: map[geom.ChunkPos]*room{}} }

// Open starts to listen. The ear's Listen must run before each Clear, and after each move.
func (e *Earshot) Open(out *conn.Batch, at geom.Vec) *Ear {
	ear := &Ear{earshot: e, out: out, at: at}
	ear.enter()
	return ear
}

// Play makes a sound for the ears nearer than its reach, but for its maker's, which may be nil.
func (e *Earshot) Play(packets *conn.Batch, at geom.Vec, reach float64, maker *Ear) {
	s := sound{at, reach * reach, maker, e.bulletin.Post(packets)}
	corner := geom.Vec{X: reach, Z: reach}
	for pos := range geom.Chunks(at.Sub(corner).Chunk(), at.Add(corner).Chunk()) {
		if r := e.rooms[pos]; r != nil {
			r.sounds = append(r.sounds, s)
			if len(r.sounds) == 1 {
				e.noisy = append(e.noisy, r)
			}
		}
	}
}

// Clear forgets the sounds made so far.
func (e *Earshot) Clear() {
	e.bulletin.Clear()
	for _, r := range e.noisy {
		r.sounds, r.cleared = r.sounds[:0], r.cleared+len(r.sounds)
	}
	e.noisy = e.noisy[:0]
}

// Listen sends the client what was in range since the last call, and then moves the ear.
func (ear *Ear) Listen(at geom.Vec) {
	r := ear.room
	if ear.out.Load() >= conn.Overload { // they would be long over when they came
		ear.heard = r.cleared + len(r.sounds)
	}
	for i := ear.heard - r.cleared; i < len(r.sounds); i++ {
		s := &r.sounds[i]
		if s.at.DistSq(ear.at) < s.reachSq && s.maker != ear {
			ear.out.Quote(&s.notice)
		}
	}
	ear.heard = r.cleared + len(r.sounds)
	ear.at = at
	if at.Chunk() != r.pos {
		ear.Close()
		ear.enter()
	}
}

func (ear *Ear) enter() {
	e, pos := ear.earshot, ear.at.Chunk()
	ear.room = e.rooms[pos]
	if ear.room == nil {
		ear.room = &room{pos: pos}
		e.rooms[pos] = ear.room
	}
	ear.room.ears++
	ear.heard = ear.room.cleared + len(ear.room.sounds)
}

// Close stops listening.
func (ear *Ear) Close() {
	ear.room.ears--
	if ear.room.ears == 0 {
		delete(ear.earshot.rooms, ear.room.pos)
	}
}
