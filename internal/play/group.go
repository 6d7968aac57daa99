package play

import (
	"slices"

	"github.com/google/uuid"

	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
)

// group is the sessions of a game, a realm or a zone.
type group struct {
	sessions []*Session // oldest first
	span     conn.Batch // a packet for many
}

func newGroup(threshold wire.Threshold) group { return group{span: conn.NewBatch(threshold)} }

func (g *group) add(s *Session) { g.sessions = append(g.sessions, s) }

func (g *group) remove(s *Session) {
	g.sessions = slices.DeleteFunc(g.sessions, func(other *Session) bool { return other == s })
}

// Sessions lists the players who are connected, oldest first.
func (g *group) Sessions() []*Session {
	return slices.DeleteFunc(slices.Clone(g.sessions), func(s *Session) bool { return s.conn.Closed() })
}

func (g *group) sessionOf(id uuid.UUID) *Session {
	for _, s := range g.sessions {
		if s.Player.UUID == id {
			return s
		}
	}
	return nil
}

// sendWhere encodes a packet once, for every session that wants it. Closed connections
// are left out, or when a proxy drops thousands, each would be told of all the others.
func (g *group) sendWhere(p packet.Packet, wants func(*Session) bool) {
	g.span.Only(p)
	for _, s := range g.sessions {
		if wants(s) && !s.conn.Closed() {
			s.conn.Out.Append(&g.span)
		}
	}
}

func (g *group) sendAll(p packet.Packet) { g.sendWhere(p, everyone) }

func everyone(*Session) bool { return true }
