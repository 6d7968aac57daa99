package plugin

import (
	"container/list"
	"math/bits"
	"slices"

	"go.uber.org/zap"

	"mc47/internal/timing"
)

// Scope is the lifetime of what a plugin has registered: all of it, or what belongs to one world or player.
type Scope struct {
	Host *Host
	Name string // of the plugin
	Log  *zap.Logger

	undos    list.List // of func(), oldest first
	stops    []func()
	closed   bool
	failures map[string]uint
	instance *instance
}

// An instance is one body of a plugin's state: that of its Start, or that of one realm. One goroutine runs it at a time.
type instance struct {
	number int  // 0 for that of a Start
	timed  bool // a call into it is being timed, which covers the calls that it leads to
}

// Failed is the message under which a contained failure is logged.
const Failed = "a plugin failed"

// Thrown is what a script's callback panics with. It names its own file and line, so Go's stack is not logged.
type Thrown struct{ Cause error }

// Track has undo run when the scope closes, or at once if it has. Off runs it early. Either way it runs once.
func (s *Scope) Track(undo func()) (off func()) {
	if s.closed {
		undo()
		return func() {}
	}
	entry := s.undos.PushBack(nil)
	off = func() {
		if entry.Value == nil {
			return
		}
		s.undos.Remove(entry)
		entry.Value = nil
		undo()
	}
	entry.Value = off
	return off
}

// Child returns a scope that closes with this one, if not before.
func (s *Scope) Child() *Scope {
	child := &Scope{Host: s.Host, Name: s.Name, Log: s.Log, failures: s.failures, instance: s.instance}
	child.Track(s.Track(child.Close))
	return child
}

// BeforeClose has code run while all that the scope tracks is still there.
func (s *Scope) BeforeClose(code func()) { s.stops = append(s.stops, code) }

// NewInstance is Child for state that may run beside the rest of the plugin's. No realm may be ticking beside the caller.
func (s *Scope) NewInstance() *Scope {
	child := s.Child()
	s.Host.instances++
	child.instance = &instance{number: s.Host.instances}
	return child
}

// Close undoes all that was tracked, newest first.
func (s *Scope) Close() {
	if s.closed {
		return
	}
	stops := s.stops
	s.stops = nil
	for _, stop := range slices.Backward(stops) {
		s.Guard("OnStop", stop)
	}
	s.closed = true
	for s.undos.Len() > 0 {
		s.Guard("clean-up", s.undos.Back().Value.(func()))
	}
}

// Closed reports whether the scope has ended.
func (s *Scope) Closed() bool { return s.closed }

// Tracked is the number of things that Close would undo.
func (s *Scope) Tracked() int { return s.undos.Len() }

// Guard runs a plugin's code, and reports whether that returned.
func (s *Scope) Guard(what string, code func()) (returned bool) {
	defer s.contain(what)
	sample := s.Host.Game.Sample()
	if sample != nil && !s.instance.timed {
		s.instance.timed = true
		defer s.noteTime(sample, timing.Now())
	}
	code()
	return true
}

func (s *Scope) noteTime(sample *timing.Sample, began timing.Mark) {
	s.instance.timed = false
	sample.EndPlugin(began, s.Name)
}

// contain logs the 1st, 2nd, 4th, 8th... failure of each kind, since some events come with every move.
func (s *Scope) contain(what string) {
	cause := recover()
	if cause == nil {
		return
	}
	s.Host.mu.Lock()
	s.failures[what]++
	times := s.failures[what]
	s.Host.mu.Unlock()
	if bits.OnesCount(times) != 1 {
		return
	}
	log := s.Log.With(zap.String("in", what), zap.Uint("times", times))
	thrown, isThrown := cause.(Thrown)
	if isThrown {
		log.Error(Failed, zap.Error(thrown.Cause))
		return
	}
	log.Error(Failed, zap.Any("cause", cause), zap.Stack("stack"))
}
