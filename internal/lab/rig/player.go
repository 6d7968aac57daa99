package rig

import (
	"slices"

	"mc47/internal/client"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
)

// settlingTicks outlasts the sending of chunks and the spawn invulnerability.
const settlingTicks = 61

// Player is a model client and its link. Its fields may be changed between ticks.
type Player struct {
	Name   string
	Client *client.Client
	Link   Link

	// Input is held until it is changed.
	Input client.Input
	// Steer, if set, gives each tick's Input, once the tick's packets are applied.
	Steer func() client.Input
	// Script, if set, says where the player is in each tick, in place of physics.
	Script func() (pos geom.Vec, onGround bool)
	// Tamper, if set, edits what each tick sends, answers included.
	Tamper func([]packet.Packet) []packet.Packet

	Got       []packet.Packet // what reached the client in the last tick
	Teleports int             // S08s received since Join returned

	up, down pipe
}

// Join brings in a player, who stands at a place facing +Z, has its chunks and
// can be hurt. That takes some ticks, in which the others play on. The link
// applies from then on.
func (r *Rig) Join(name string, at geom.Vec, link Link, tweaks ...func(*client.Client)) *Player {
	p := &Player{Name: name, Client: client.New(), Link: link}
	for _, tweak := range tweaks {
		tweak(p.Client)
	}
	return r.JoinAs(p, at)
}

// JoinAs is Join for a player whose hooks apply from the start.
func (r *Rig) JoinAs(p *Player, at geom.Vec) *Player {
	name, link := p.Name, p.Link
	p.Link = (Link{})
	if r.err == nil {
		r.err = r.session.Join(name)
	}
	r.players = append(r.players, p)
	r.Tick()
	r.Command("tp %s %.9f %.9f %.9f 0 0", name, at.X, at.Y, at.Z)
	r.Ticks(settlingTicks)
	p.Link, p.Teleports = link, 0
	return p
}

func (p *Player) tick(arrived []packet.Packet) (sent []packet.Packet, _ error) {
	p.Got = arrived
	for _, received := range arrived {
		answers, err := p.Client.Receive(received)
		if err != nil {
			return nil, err
		}
		if _, ok := received.(*packet.Teleport); ok {
			p.Teleports++
		}
		sent = append(sent, answers...)
	}
	if p.Steer != nil {
		p.Input = p.Steer()
	}
	if p.Script != nil {
		sent = append(sent, p.Client.TickAt(p.Script())...)
	} else {
		sent = append(sent, p.Client.Tick(p.Input)...)
	}
	if p.Tamper != nil {
		sent = p.Tamper(sent)
	}
	return slices.DeleteFunc(sent, isKeepAlive), nil // the lockstep session answers those
}

func isKeepAlive(p packet.Packet) bool {
	_, ok := p.(*packet.KeepAlive)
	return ok
}
