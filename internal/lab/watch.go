package lab

import (
	"context"
	"errors"
	"fmt"

	"mc47/internal/client"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
)

// standOff is where B keeps from A: in sight, and too far to push it.
var standOff = geom.Vec{Z: 4}

// Sample is A's position at the end of one tick, in its four forms.
type Sample struct {
	Predicted, Server, Wire, Displayed geom.Vec

	Updates []geom.Vec // the wire positions that reached B in this tick
}

func predictedOf(s Sample) geom.Vec { return s.Predicted }
func serverOf(s Sample) geom.Vec    { return s.Server }
func wireOf(s Sample) geom.Vec      { return s.Wire }
func displayedOf(s Sample) geom.Vec { return s.Displayed }

func (r *Result) track(form func(Sample) geom.Vec) (t Track) {
	for _, s := range r.Samples {
		t = append(t, form(s))
	}
	return t
}

// watch has A run the course while B looks on, under vanilla rules.
func (e Experiment) watch(ctx context.Context) (samples []Sample, err error) {
	r, err := rig.Start(e.Seed)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, r.Close()) }()
	a, b := r.Join("A", start, rig.Link{}), r.Join("B", start.Add(standOff), rig.Link{})
	a.Link, b.Link = e.Link, e.Link
	b.Script = func() (geom.Vec, bool) { return a.Client.Player.Pos.Add(standOff), true }

	wire := packet.FixedOf(start)
	for tick := 1; tick <= e.Ticks; tick++ {
		courses[e.Course].steer(a, tick)
		r.Tick()
		var s Sample
		r.Game(func(g *play.Game) { s.Server = g.Home().Level.Entity(entity.ID(a.Client.Entity)).Pos })
		seen := b.Client.Others.Get(a.Client.Entity)
		if err := errors.Join(ctx.Err(), r.Err()); err != nil {
			return nil, err
		}
		if seen == nil {
			return nil, fmt.Errorf("in tick %d B lost sight of A; try a better link", tick)
		}
		s.Predicted, s.Wire, s.Displayed = a.Client.Player.Pos, seen.Wire.Vec(), seen.Pos
		s.Updates, wire = updatesOf(seen, wire, b.Got), seen.Wire
		samples = append(samples, s)
	}
	return samples, nil
}

// updatesOf lists each position that some packets give a player, from one on.
// The client keeps only the last, and after a stall there are several.
func updatesOf(other *client.Other, wire packet.Fixed, packets []packet.Packet) (positions []geom.Vec) {
	for _, p := range packets {
		switch p := p.(type) {
		case *packet.EntityMove:
			if p.Entity == other.Entity && p.HasPos {
				wire = packet.Fixed{X: wire.X + int32(p.DX), Y: wire.Y + int32(p.DY), Z: wire.Z + int32(p.DZ)}
				positions = append(positions, wire.Vec())
			}
		case *packet.EntityTeleport:
			if p.Entity == other.Entity {
				wire = p.Fixed
				positions = append(positions, wire.Vec())
			}
		}
	}
	return positions
}
