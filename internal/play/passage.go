package play

import (
	"net/netip"

	"github.com/google/uuid"

	"mc47/internal/event"
	"mc47/internal/net/kick"
	"mc47/internal/text"
)

// LoginEvent comes for a player whom the access lists admit.
type LoginEvent struct {
	Name      string
	UUID      uuid.UUID
	Address   netip.Addr
	Reason    string // that a cancel gives it
	Cancelled bool
}

// Passage is a join or a quit.
type Passage struct {
	Session *Session
	Silent  bool // a listener wants it unannounced
}

func (g *Game) offerLogin(a *arrival) kick.Reason {
	offer := g.LoggingIn.Fire(LoginEvent{Name: a.Name, UUID: a.UUID, Address: addressOf(a.Conn), Reason: "You may not join now"})
	if offer.Cancelled {
		return kick.Other.Saying(offer.Reason)
	}
	return kick.Reason{}
}

// pass fires a join or a quit, and announces it to the others.
func (g *Game) pass(hook *event.Hook[Passage], s *Session, message text.Component) {
	if hook.Fire(Passage{Session: s}).Silent {
		return
	}
	g.announceTo(message.Colored(text.Yellow), func(other *Session) bool { return other != s || hook == s.Realm().Events.Quit })
}

// Hold has Later wait until Release and the end of the tick, also while no realm is ticking.
// It goes around a listener, so that no rule that is under way sees its player or its realm vanish.
func (g *Game) Hold() {
	if !g.realmsBusy { // which holds all the same, on any goroutine
		g.holds++
	}
}

// Release ends a Hold.
func (g *Game) Release() {
	if !g.realmsBusy {
		g.holds--
	}
}

// HoldDuring has Later wait for some work. What would have run at once then runs right after it.
func (g *Game) HoldDuring(work func()) {
	g.Hold()
	work()
	g.Release()
	if g.holds == 0 && !g.realmsBusy {
		g.runHeld()
	}
}

// runHeld leaves what that work holds in turn to the next call, so that listeners cannot keep a tick from ending.
func (g *Game) runHeld() {
	held := g.held
	g.held = nil
	for _, work := range held {
		work(g)
	}
}
