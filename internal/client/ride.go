package client

import (
	"slices"

	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

const (
	boatType              = 1
	boatWidth, boatHeight = 1.5, 0.6
	heldKey               = 0.98
)

// vehicles is what the client knows of them. It shows a boat where the wire has it,
// and leaves a rider where it got on: the server places one who gets off.
type vehicles struct {
	rides  bool
	ridden packet.EntityID
	boats  []boat
}

type boat struct {
	entity packet.EntityID
	wire   packet.Fixed
}

// AppendObstacles adds the boats in a region.
func (v *vehicles) AppendObstacles(boxes []geom.Box, _ *physics.Body, region geom.Box) []geom.Box {
	for _, b := range v.boats {
		box := geom.BoxAt(b.wire.Vec(), boatWidth, boatHeight)
		if box.Overlaps(&region) {
			boxes = append(boxes, box)
		}
	}
	return boxes
}

func (v *vehicles) receive(p packet.Packet, own packet.EntityID) {
	switch p := p.(type) {
	case *packet.Attach:
		if p.Entity == own && !p.Leash {
			v.rides, v.ridden = p.Vehicle >= 0, p.Vehicle
		}
	case *packet.Respawn:
		v.rides = false
	case *packet.SpawnObject:
		v.boats = slices.DeleteFunc(v.boats, func(b boat) bool { return b.entity == p.Entity }) // a respawn shows it anew
		if p.Type == boatType {
			v.boats = append(v.boats, boat{p.Entity, p.Fixed})
		}
	case *packet.Destroy:
		v.rides = v.rides && !slices.Contains(p.Entities, v.ridden)
		v.boats = slices.DeleteFunc(v.boats, func(b boat) bool { return slices.Contains(p.Entities, b.entity) })
	case *packet.EntityMove:
		b := v.boat(p.Entity)
		if b != nil {
			b.wire = packet.Fixed{X: b.wire.X + int32(p.DX), Y: b.wire.Y + int32(p.DY), Z: b.wire.Z + int32(p.DZ)}
		}
	case *packet.EntityTeleport:
		b := v.boat(p.Entity)
		if b != nil {
			b.wire = p.Fixed
		}
	}
}

func (v *vehicles) boat(id packet.EntityID) *boat {
	i := slices.IndexFunc(v.boats, func(b boat) bool { return b.entity == id })
	if i < 0 {
		return nil
	}
	return &v.boats[i]
}

// Rides reports whether the player sits on something.
func (c *Client) Rides() bool { return c.vehicles.rides }

// steer is a rider's tick, which sends its look and its keys.
func (c *Client) steer(keys physics.Keys) {
	const jumps, sneaks = 1, 2
	axis := func(plus, minus bool) (v float32) {
		if plus {
			v += heldKey
		}
		if minus {
			v -= heldKey
		}
		return v
	}
	steer := &packet.Steer{Sideways: axis(keys.Left, keys.Right), Forward: axis(keys.Forward, keys.Back)}
	if keys.Jump {
		steer.Flags |= jumps
	}
	if keys.Sneak {
		steer.Flags |= sneaks
	}
	c.Player.Motion = geom.Vec{}
	c.sendMove(&packet.Move{Look: c.Player.Look, HasLook: true, OnGround: c.Player.OnGround})
	c.send(steer)
}
