package packet

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"

	"mc47/internal/net/wire"
	"mc47/internal/text"
	"mc47/internal/text/lenient"
)

// StatusRequest asks for the server list entry.
type StatusRequest struct{}

func (*StatusRequest) ID() int32          { return 0x00 }
func (*StatusRequest) Fields(*wire.Codec) {}

// Ping is sent by the client and echoed by the server.
type Ping struct{ Time int64 }

func (*Ping) ID() int32              { return 0x01 }
func (p *Ping) Fields(c *wire.Codec) { c.I64(&p.Time) }

// StatusResponse is the server list entry.
type StatusResponse struct{ JSON string }

func (*StatusResponse) ID() int32 { return 0x00 }
func (p *StatusResponse) Fields(c *wire.Codec) {
	c.String(&p.JSON, wire.MaxString)
	if !c.Strict() {
		return
	}
	_, err := p.Status()
	if err != nil {
		c.Fail(fmt.Errorf("the status: %w", err))
	}
}

// Status is what a client makes of a StatusResponse.
type Status struct {
	Version struct {
		Name     string
		Protocol int
	}
	Players struct {
		Online, Max int
		Sample      []SampledPlayer
	}
	Description string // without its style
	Favicon     string
}

// SampledPlayer is one of those that the server list names.
type SampledPlayer struct{ Name, ID string }

// Status reads the JSON as vanilla does. It gives nil if that is blank or null.
func (p *StatusResponse) Status() (*Status, error) {
	root, err := lenient.Parse(p.JSON)
	if err != nil || root.Empty() {
		return nil, err
	}
	if root.Kind != lenient.Object {
		return nil, errors.New("it is not an object")
	}
	s := new(Status)
	err = cmp.Or(
		s.readDescription(root.Get("description")), s.readPlayers(root.Get("players")),
		s.readVersion(root.Get("version")), s.readFavicon(root),
	)
	if err != nil {
		return nil, err
	}
	return s, nil
}

func (s *Status) readDescription(v lenient.Value) error {
	description, err := text.FromValue(v)
	s.Description = description.String()
	if err == nil || errors.Is(err, text.ErrNone) {
		return nil
	}
	return fmt.Errorf(`"description": %w`, err)
}

func (s *Status) readPlayers(players lenient.Value) error {
	if players.Empty() {
		return nil
	}
	err := cmp.Or(readNumber(players, "max", &s.Players.Max), readNumber(players, "online", &s.Players.Online))
	sample := players.Get("sample")
	if err != nil || sample.Kind != lenient.Array {
		return err
	}
	for _, entry := range sample.Items {
		var player SampledPlayer
		err = cmp.Or(readScalar(entry, "name", &player.Name), readScalar(entry, "id", &player.ID))
		if err == nil {
			_, err = ParseUUID(player.ID)
		}
		if err != nil {
			return fmt.Errorf(`"sample": %w`, err)
		}
		s.Players.Sample = append(s.Players.Sample, player)
	}
	return nil
}

func (s *Status) readVersion(version lenient.Value) error {
	if version.Empty() {
		return nil
	}
	return cmp.Or(readScalar(version, "name", &s.Version.Name), readNumber(version, "protocol", &s.Version.Protocol))
}

func (s *Status) readFavicon(root lenient.Value) error {
	if !root.Get("favicon").Present() {
		return nil
	}
	return readScalar(root, "favicon", &s.Favicon)
}

func readScalar(object lenient.Value, name string, into *string) error {
	v := object.Get(name)
	if !v.IsScalar() {
		return fmt.Errorf("%q is missing, or not a string", name)
	}
	*into = v.Text
	return nil
}

func readNumber(object lenient.Value, name string, into *int) error {
	v := object.Get(name)
	if !v.IsNumber() {
		return fmt.Errorf("%q is missing, or not a number", name)
	}
	number, _ := strconv.ParseFloat(v.Text, 64) // one that is too large gives an infinity
	*into = int(max(math.MinInt32, min(number, math.MaxInt32)))
	return nil
}
