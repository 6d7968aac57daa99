package play

import (
	"go.uber.org/zap"

	"mc47/internal/net/kick"
	"mc47/internal/text"
	"mc47/internal/world"
)

const standInNotice = "This part of the world is damaged on disk, and what you see only stands in for it. " +
	"You cannot build, drop items or come to harm here."

func (c client) EnteredStandIn() {
	c.Tell(text.Of(standInNotice).Colored(text.Red))
}

// requestRespawn keeps a dead player's next ground loaded, so that its respawn seldom has to wait.
func (s *Session) requestRespawn() (ready bool) {
	return s.Player.RequestRespawn(s.Realm().Home().Level)
}

func (s *Session) tryRespawn() {
	if s.Player.Alive() && !s.Player.InCredits() {
		return
	}
	s.leaveForCredits() // if a piston has pushed it in
	ready := s.requestRespawn()
	if !ready || !s.awaitsRespawn || s.Player.HasWaitingDrops() {
		return
	}
	s.awaitsRespawn = false
	if s.Player.Alive() {
		s.comeHome()
	} else {
		s.respawn()
	}
}

// maxLoginFailures are spread over ten seconds, of the thirty that a client waits.
const maxLoginFailures = 11

// postpone has a login try the disk again later, and in the end says why it cannot join.
func (g *Game) postpone(a *arrival, cause error) {
	a.failures++
	a.retryAt = g.ticks + world.RetryTicks(a.failures)
	if a.failures == maxLoginFailures {
		g.log.Error("the disk keeps failing a login", zap.String("player", a.Name), zap.Error(cause))
		a.Conn.Kick(kick.ServerError.Saying("The server has trouble with its disk. Nothing is lost; try again in a moment."))
	}
}
