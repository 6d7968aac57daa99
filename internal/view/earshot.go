package view

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/prefetch"
)

// Earshot brings sounds to those in range. In a crowd, footsteps would cost
// more than all else if each sound went looking for its listeners. So sounds
// are filed by chunk, and each ear picks out its own before its client is sent
// anything else. Only the game's goroutine may use it.
type Earshot struct {
	bulletin conn.Bulletin
	chunks   map[geom.ChunkPos]*earChunk
	noisy    []*earChunk
}

// earChunk is a chunk with ears in it, and the sounds that have reached it in this tick.
type earChunk struct {
	pos     geom.ChunkPos
	ears    int
	sounds  []sound
	cleared int // how many came before those
}

type sound struct {
	at      geom.Vec
	reachSq float64
	maker   *Ear
	source  entity.ID
	notice  conn.Notice
}

// Ear is where one client listens.
type Ear struct {
	// Hidden is the players whose sounds it misses.
	Hidden entity.Hidden

	earshot *Earshot
	out     *conn.Batch
	at      geom.Vec
	chunk   *earChunk
	heard   int // of the chunk's sounds
}

// NewEarshot returns an earshot without ears.
func NewEarshot() *Earshot { return &Earshot{chunks: map[geom.ChunkPos]*earChunk{}} }

// Open starts to listen. The ear's Listen must run before each Clear, and after each move.
func (e *Earshot) Open(out *conn.Batch, at geom.Vec) *Ear {
	ear := &Ear{earshot: e, out: out, at: at}
	ear.enter()
	return ear
}

// Beyond wideReach blocks, as with thunder, a sound covers far more chunks than have an ear.
const wideReach = 256

// Play makes a sound for the ears nearer than its reach, but for its maker's, which may be nil.
// The source is the player whose sound it is, or 0.
func (e *Earshot) Play(packets *conn.Batch, at geom.Vec, reach float64, maker *Ear, source entity.ID) {
	s := sound{at, reach * reach, maker, source, e.bulletin.Post(packets)}
	if reach > wideReach {
		for _, c := range e.chunks {
			e.file(c, s)
		}
		return
	}
	corner := geom.Vec{X: reach, Z: reach}
	for pos := range geom.Chunks(at.Sub(corner).Chunk(), at.Add(corner).Chunk()) {
		c := e.chunks[pos]
		if c != nil {
			e.file(c, s)
		}
	}
}

func (e *Earshot) file(c *earChunk, s sound) {
	c.sounds = append(c.sounds, s)
	if len(c.sounds) == 1 {
		e.noisy = append(e.noisy, c)
	}
}

// Clear forgets the sounds made so far.
func (e *Earshot) Clear() {
	e.bulletin.Clear()
	for _, c := range e.noisy {
		c.sounds, c.cleared = c.sounds[:0], c.cleared+len(c.sounds)
	}
	e.noisy = e.noisy[:0]
}

// Listen sends the client what was in range since the last call, and then moves the ear.
func (ear *Ear) Listen(at geom.Vec) {
	c := ear.chunk
	if ear.out.Load() >= conn.Overload { // they would be long over when they came
		ear.heard = c.cleared + len(c.sounds)
	}
	for i := ear.heard - c.cleared; i < len(c.sounds); i++ {
		s := &c.sounds[i]
		if s.at.DistSq(ear.at) < s.reachSq && s.maker != ear && !ear.Hidden.Has(s.source) {
			ear.out.Quote(&s.notice)
		}
	}
	ear.heard = c.cleared + len(c.sounds)
	ear.at = at
	if at.Chunk() != c.pos {
		ear.Close()
		ear.enter()
	}
}

func (ear *Ear) enter() {
	e, pos := ear.earshot, ear.at.Chunk()
	ear.chunk = e.chunks[pos]
	if ear.chunk == nil {
		ear.chunk = &earChunk{pos: pos}
		e.chunks[pos] = ear.chunk
	}
	ear.chunk.ears++
	ear.heard = ear.chunk.cleared + len(ear.chunk.sounds)
}

// Close stops listening.
func (ear *Ear) Close() {
	ear.chunk.ears--
	if ear.chunk.ears == 0 {
		delete(ear.earshot.chunks, ear.chunk.pos)
	}
}

// SoundMemory is what Listen reads first.
func (ear *Ear) SoundMemory() prefetch.Span { return prefetch.Of(ear.chunk) }
