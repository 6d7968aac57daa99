package login

import (
	"encoding/json"

	"github.com/google/uuid"

	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
)

// Status is the server's entry in a client's server list.
type Status struct {
	Description string   `json:"description"`
	Players     Players  `json:"players"`
	Favicon     string   `json:"favicon,omitempty"` // a data URL
	Names       []string `json:"-"`                 // of all who are online, for the UDP query
}

// Players says how full the server is.
type Players struct {
	Max    int       `json:"max"`
	Online int       `json:"online"`
	Sample []Profile `json:"sample,omitempty"`
}

// Profile names a player.
type Profile struct {
	ID   uuid.UUID `json:"id"`
	Name string    `json:"name"`
}

// SetStatus replaces what pings are told.
func (l *Lobby) SetStatus(s Status) { l.status.Store(&s) }

// Status is what pings are told, for reading only.
func (l *Lobby) Status() *Status { return l.status.Load() }

func (s *Status) response() *packet.StatusResponse {
	type version struct {
		Name     string `json:"name"`
		Protocol int    `json:"protocol"`
	}
	text, _ := json.Marshal(struct { // strings and numbers always encode
		*Status
		Version version `json:"version"`
	}{s, version{packet.Version, packet.Protocol}})
	return &packet.StatusResponse{JSON: string(text)}
}

// answerStatus answers at most one request, and ends with the echo of a ping.
func (l *Lobby) answerStatus(c *conn.Conn) error {
	for answered := false; ; answered = true {
		p, err := c.Read(packet.ClientStatus)
		if err != nil {
			return err
		}
		if ping, ok := p.(*packet.Ping); ok {
			c.Out.Add(ping)
			c.Flush()
			return nil
		}
		if answered {
			return errOutOfTurn
		}
		c.Out.Add(l.status.Load().response())
		c.Flush()
	}
}
