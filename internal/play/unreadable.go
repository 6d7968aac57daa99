package play

import (
	"errors"

	"github.com/Tnze/go-mc/chat"
	"go.uber.org/zap"

	"mc47/internal/net/kick"
	"mc47/internal/world"
)

const standInNotice = "This part of the world is damaged on disk, and what you see only stands in for it. " +
	"You cannot build, drop items or come to harm here."

func (c client) EnteredStandIn() {
	c.Tell(chat.Text(standInNotice).SetColor(chat.Red))
}

// respawnRetryTicks spaces the reads for a respawn that waits for the disk.
const respawnRetryTicks = 20

func (s *Session) tryRespawn() {
	if s.awaitsRespawn && s.atHome().CanRespawn() {
		s.awaitsRespawn = false
		s.respawn()
	}
}

var errNoSpawn = errors.New("the chunks at the spawn cannot be read")

// spawnIsReadable reports whether a new player can be given a place to stand.
func (g *Game) spawnIsReadable() bool { return g.Home().World.Load(g.Main().Spawn.Chunk()) != nil }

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
