package course

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// watched is the id given to the player that a remote capture shows.
const watched packet.EntityID = 1

// remoteCapture is how a client displayed another player, tick by tick.
type remoteCapture struct {
	start displayed
	ticks []remoteTick
}

type displayed struct {
	Pos []float64
	geom.Look
	HeadYaw float32
}

func (d *displayed) vec() geom.Vec { return geom.Vec{X: d.Pos[0], Y: d.Pos[1], Z: d.Pos[2]} }

type remoteTick struct {
	displayed
	packets []packet.Packet
}

// remoteLine has the fields of every packet about another player, in wire units.
type remoteLine struct {
	ID string
	packet.Fixed
	packet.Angles
	DX, DY, DZ, HeadYaw int8
	OnGround            bool
}

func (l *remoteLine) packet() (packet.Packet, error) {
	switch l.ID {
	case "S15", "S16", "S17":
		return &packet.EntityMove{
			Entity: watched, DX: l.DX, DY: l.DY, DZ: l.DZ, Angles: l.Angles, OnGround: l.OnGround,
			HasPos: l.ID != "S16", HasLook: l.ID != "S15",
		}, nil
	case "S18":
		return &packet.EntityTeleport{Entity: watched, Fixed: l.Fixed, Angles: l.Angles, OnGround: l.OnGround}, nil
	case "S19":
		return &packet.HeadLook{Entity: watched, HeadYaw: l.HeadYaw}, nil
	}
	return nil, fmt.Errorf(`a capture of another player has no %q in "recv"`, l.ID)
}

var errNoPos = errors.New(`"pos" is not a list of 3 numbers`)

// readRemote reads the lines that follow a header.
func readRemote(h *header, lines [][]byte, file string) (*remoteCapture, error) {
	if len(h.Start.Pos) != 3 {
		return nil, fmt.Errorf("%s:1: %w", file, errNoPos)
	}
	c := &remoteCapture{start: *h.Start}
	for i, line := range lines {
		tick, err := readRemoteTick(line, i)
		if err != nil {
			return nil, fmt.Errorf("%s:%d: %w", file, i+2, err)
		}
		c.ticks = append(c.ticks, tick)
	}
	if len(c.ticks) != h.Ticks {
		return nil, fmt.Errorf("%s:1: the header announces %d ticks, but %d follow", file, h.Ticks, len(c.ticks))
	}
	return c, nil
}

func readRemoteTick(text []byte, next int) (tick remoteTick, _ error) {
	var line struct {
		T    int
		Recv []remoteLine
		displayed
	}
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.DisallowUnknownFields()
	switch err := decoder.Decode(&line); {
	case err != nil:
		return tick, err
	case line.T != next:
		return tick, fmt.Errorf("tick %d where %d is next", line.T, next)
	case len(line.Pos) != 3:
		return tick, errNoPos
	}
	tick.displayed = line.displayed
	for i := range line.Recv {
		p, err := line.Recv[i].packet()
		if err != nil {
			return tick, err
		}
		tick.packets = append(tick.packets, p)
	}
	return tick, nil
}

func (c *remoteCapture) run(tolerance float64) (*Difference, error) {
	model := client.New()
	if err := receive(model, append(appear(watched, c.start.vec()), &packet.Teleport{})); err != nil {
		return nil, err
	}
	other := model.Others.Get(watched)
	other.Pos, other.Look, other.HeadYaw = c.start.vec(), c.start.Look, c.start.HeadYaw
	for t, tick := range c.ticks {
		if err := receive(model, tick.packets); err != nil {
			return nil, fmt.Errorf("tick %d: %w", t, err)
		}
		model.Tick(client.Input{})
		d := &Difference{Tick: t}
		d.noteVec("pos", other.Pos, tick.vec(), tolerance)
		note(d, "yaw", other.Yaw, tick.Yaw, spell)
		note(d, "pitch", other.Pitch, tick.Pitch, spell)
		note(d, "headYaw", other.HeadYaw, tick.HeadYaw, spell)
		if d.orNil() != nil {
			return d, nil
		}
	}
	return nil, nil
}

func receive(model *client.Client, packets []packet.Packet) error {
	for _, p := range packets {
		if _, err := model.Receive(p); err != nil {
			return err
		}
	}
	return nil
}
