package inspect

import (
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/play"
)

const (
	maxFrames = 64 // that wait for one browser
	// maxEvents is how many of a kind a frame takes. The chosen pair's have as many places
	// again, so that a crowd cannot drown them.
	maxEvents = 8
)

// stream is one open page, and the pair of players that it follows.
type stream struct {
	subject, viewer string
	frames          chan frame

	// Only the game uses these.
	begun   bool
	events  []event
	missed  int
	refused *point // the subject's claim, if it was rolled back in this tick
	screen  screen
}

func newStream(subject, viewer string) *stream {
	return &stream{subject: subject, viewer: viewer, frames: make(chan frame, maxFrames)}
}

func (s *stream) follows(name string) bool { return name == s.subject || name == s.viewer }

// note keeps an event for the frame of this tick.
func (s *stream) note(e event) {
	if e.kind == kindRollback && !e.rollback.Waived && e.who == s.subject {
		s.refused = pointAt(e.rollback.Claimed)
	}
	room := maxEvents
	e.ofPair = s.follows(e.who) || e.whom != "" && s.follows(e.whom)
	if e.ofPair {
		room += maxEvents
	}
	for i := range s.events {
		if s.events[i].kind == e.kind {
			room--
		}
	}
	if room > 0 {
		s.events = append(s.events, e)
	} else {
		s.missed++
	}
}

// follow samples the pair, either of whom may be away. It is to be called once a tick.
func (s *stream) follow(subject, viewer *play.Session) positions {
	p := positionsOf(subject, viewer)
	if subject != nil && s.refused != nil { // a later move of the same tick must not hide the refused one
		p.Reported, p.RolledBack = s.refused, true
	}
	if p.Wire == nil {
		s.screen = screen{}
	} else {
		p.Displayed = pointAt(s.screen.tick(geom.Vec(*p.Wire), viewer.Ping()))
	}
	return p
}

// positionsOf is the three forms that the server knows.
func positionsOf(subject, viewer *play.Session) positions {
	if subject == nil {
		return positions{}
	}
	p := positions{Reported: pointAt(subject.Reported()), Server: pointAt(subject.Player.Pos)}
	wire, tracked := subject.Baseline()
	if tracked && viewer != nil && sees(viewer, subject.Player.ID) {
		p.Wire = pointAt(wire)
	}
	return p
}

func sees(viewer *play.Session, id entity.ID) bool {
	for seen := range viewer.Sees() {
		if seen == id {
			return true
		}
	}
	return false
}

func (s *stream) full() bool { return len(s.frames) == cap(s.frames) }

// send does not block on a stream that is not full, since only the game sends.
func (s *stream) send(f frame) {
	f.Events, f.Missed = s.events, s.missed
	s.frames <- f
	s.begun, s.events, s.missed, s.refused = true, nil, 0, nil
}

// skip gives up this tick's frame. The next one says how many events went with it.
func (s *stream) skip() {
	s.missed += len(s.events)
	s.events, s.refused, s.screen = s.events[:0], nil, screen{}
}
