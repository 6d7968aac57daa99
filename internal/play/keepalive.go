package play

import (
	"time"

	"mc47/internal/net/packet"
)

const keepAlivePeriod = 41 // ticks

// keepAlive measures a player's ping.
type keepAlive struct {
	sent   packet.KeepAlive
	sentAt time.Time
	timed  bool // it was sent in a tick by the clock

	roundTrip time.Duration // the last
	ping      time.Duration // smoothed
}

func (s *Session) sendKeepAlive() {
	s.keepAlive.sent.Token, s.keepAlive.sentAt = int32(s.ticks), s.game.now
	s.keepAlive.timed = !s.game.stepped
	s.send(&s.keepAlive.sent)
	s.conn.TimeAnswer()
}

// takeAnswer notes one that came at some time, or up to a doubt earlier. As far
// as that allows, the round trip took as long as the last.
func (k *keepAlive) takeAnswer(token int32, at time.Time, doubt time.Duration) {
	if token != k.sent.Token || !k.timed {
		return
	}
	atMost := at.Sub(k.sentAt)
	k.roundTrip = min(max(k.roundTrip, atMost-doubt), atMost)
	k.ping = (3*k.ping + k.roundTrip) / 4
}
