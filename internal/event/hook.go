// Package event lets listeners hear of what is about to happen, and change or cancel it.
package event

import (
	"fmt"
	"math/bits"
	"slices"

	"go.uber.org/zap"
)

// maxDepth bounds the events that set each other off, since a stack overflow cannot be recovered.
const maxDepth = 64

// Hook is the listeners to one kind of event. Only its owner's goroutine may use it.
type Hook[E any] struct {
	log       *zap.Logger
	listeners []*listener[E] // replaced, never edited, so that they may change during Fire
	event     E              // the one being fired, which would otherwise go to the heap
	depth     int
}

type listener[E any] struct {
	hear   func(*E) // nil once it is off
	panics uint
}

// NewHook returns a hook that reports its listeners' panics to a log.
func NewHook[E any](log *zap.Logger) *Hook[E] { return &Hook[E]{log: log} }

// On adds a listener after the others. The event that it gets is valid only during the call.
func (h *Hook[E]) On(hear func(*E)) (off func()) {
	added := &listener[E]{hear: hear}
	h.listeners = append(slices.Clip(h.listeners), added)
	return func() {
		added.hear = nil
		h.listeners = slices.DeleteFunc(slices.Clone(h.listeners), func(l *listener[E]) bool { return l == added })
	}
}

// Heard reports whether there are listeners, for an event that takes work to prepare.
func (h *Hook[E]) Heard() bool { return len(h.listeners) > 0 }

// Fire shows an event to each listener, and returns it as they have left it. It allocates nothing.
func (h *Hook[E]) Fire(e E) E {
	if len(h.listeners) == 0 {
		return e
	}
	if h.depth == maxDepth {
		panic("listeners keep setting off their own event")
	}
	h.depth++
	outer := h.event // a listener may set off the same kind of event
	h.event = e
	for _, l := range h.listeners {
		if l.hear != nil {
			h.tell(l)
		}
	}
	h.depth--
	e, h.event = h.event, outer
	return e
}

func (h *Hook[E]) tell(l *listener[E]) {
	defer h.contain(l)
	l.hear(&h.event)
}

// contain logs a listener's 1st, 2nd, 4th, 8th... panic, since some events come with every move.
func (h *Hook[E]) contain(l *listener[E]) {
	cause := recover()
	if cause == nil {
		return
	}
	l.panics++
	if bits.OnesCount(l.panics) == 1 {
		h.log.Error("a listener failed", zap.String("event", fmt.Sprintf("%T", h.event)),
			zap.Any("cause", cause), zap.Uint("times", l.panics), zap.Stack("stack"))
	}
}
