package api

import (
	"fmt"
	"math"
	"strings"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/kick"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/text"
)

const (
	maxReason = 1024 // UTF-16 units
	maxSpeed  = 3.9  // that a packet can carry
)

// motion holds each part to what a client can be told, and takes NaN for 0.
func (v Vec) motion() geom.Vec {
	bounded := func(speed float64) float64 {
		if math.IsNaN(speed) {
			return 0
		}
		return max(-maxSpeed, min(speed, maxSpeed))
	}
	return geom.Vec{X: bounded(v.X), Y: bounded(v.Y), Z: bounded(v.Z)}
}

// claim has undo run at the plugin's unloading, unless another plugin, or a later version, has set the same thing since.
func (p *Player) claim(what play.Claim, undo func(*play.Session)) {
	session := p.session
	_, known := p.tickets[what]
	p.tickets[what] = session.Claim(what)
	if known {
		return
	}
	p.scope.Track(func() {
		if !session.Left() && session.Honours(what, p.tickets[what]) {
			undo(session)
		}
	})
}

// change alters the player's body, after any teleport that has been asked for. After a quit it does nothing.
func (p *Player) change(alter func(*play.Session)) {
	session := p.session
	if session != nil {
		session.OnArrival(func() { alter(session) })
	}
}

// Teleport sends the player to any world. A dead player respawns there. It arrives by the end of the
// tick, and until then reads as it was. Its items, mode, health and the like that are set
// meanwhile, and a menu that is opened, take effect on arrival.
func (p *Player) Teleport(to Location) error {
	if !p.Online() {
		return ErrGone
	}
	err := to.check()
	if err != nil {
		return err
	}
	p.session.MoveAlive(to.World.zone, geom.Vec(to.Pos), to.look())
	return nil
}

// SetVelocity pushes the player as knockback does, by up to 3.9 blocks a tick along each axis.
func (p *Player) SetVelocity(velocity Vec) {
	p.change(func(s *play.Session) { s.SetVelocity(velocity.motion()) })
}

// Kick disconnects the player. It quits at the end of the tick.
func (p *Player) Kick(reason string) {
	if p.Online() {
		p.session.Kick(kick.Other.Saying(text.Clip(reason, maxReason)))
	}
}

// Ping is the player's round trip, in milliseconds.
func (p *Player) Ping() int {
	if !p.Online() {
		return 0
	}
	return int(p.session.Ping().Milliseconds())
}

// Sneaking reports whether the player sneaks.
func (p *Player) Sneaking() bool { return p.Online() && p.session.Player.Sneaking }

// SendPluginMessage sends up to 32,767 bytes on a channel, whose name has up to 20 characters.
// Those that begin with MC| are the game's own.
func (p *Player) SendPluginMessage(channel string, data []byte) error {
	const maxChannel = 20
	switch {
	case !p.Online():
		return ErrGone
	case channel != text.Clip(channel, maxChannel) || strings.HasPrefix(channel, "MC|"):
		return fmt.Errorf("a plugin cannot use the channel %.40q", channel)
	case len(data) > math.MaxInt16:
		return fmt.Errorf("a plugin message has up to %d bytes, not %d", math.MaxInt16, len(data))
	}
	p.session.Send(&packet.ServerPayload{Payload: packet.Payload{Channel: channel, Data: data}})
	return nil
}

// Hide keeps this player from seeing and hearing another, who stays in its tab list. Neither can hit the other.
func (p *Player) Hide(other *Player) {
	if !p.Online() || other == nil || !other.Online() || p.hidden[other] != nil {
		return
	}
	viewer, hidden := p.session, other.session
	viewer.Hide(hidden, true)
	hiding := p.scope.Child()
	p.hidden[other] = hiding
	hiding.Track(other.scope.Track(hiding.Close))
	hiding.Track(func() {
		viewer.Hide(hidden, false)
		delete(p.hidden, other)
	})
}

// Show undoes this plugin's Hide.
func (p *Player) Show(other *Player) {
	hiding := p.hidden[other]
	if hiding != nil {
		hiding.Close()
	}
}

// Knockback is how a player takes hits. Start from a [Server.KnockbackProfile].
type Knockback struct {
	// Friction divides the motion that the victim had, and is from 1 to 100.
	Friction float64
	// Horizontal is the push away from the attacker.
	Horizontal float64
	// Vertical is the push upward.
	Vertical float64
	// VerticalLimit caps the upward motion that results.
	VerticalLimit float64
	// SprintHorizontal is added for a sprint, and for each level of the enchantment.
	SprintHorizontal float64
	// SprintVertical is added once for either.
	SprintVertical float64
	// HitDelay is the ticks after a player's hit until the next full one, up to 100.
	HitDelay int
	// Rods makes fishing rods knock back.
	Rods bool
	// Snowballs makes snowballs knock back.
	Snowballs bool
	// Eggs makes eggs knock back.
	Eggs bool
}

// KnockbackProfile is a profile of the server's settings. The one named vanilla is always there.
func (s *Server) KnockbackProfile(name string) (Knockback, error) {
	k, known := s.game.Knockback.Profiles[strings.ToLower(name)]
	if !known {
		return Knockback{}, fmt.Errorf("there is no knockback profile %q", name)
	}
	return Knockback{
		Friction: k.Friction, Horizontal: float64(k.Horizontal), Vertical: float64(k.Vertical), VerticalLimit: float64(k.VerticalLimit),
		SprintHorizontal: float64(k.SprintHorizontal), SprintVertical: k.SprintVertical,
		HitDelay: k.HitDelay, Rods: k.Rods, Snowballs: k.Snowballs, Eggs: k.Eggs,
	}, nil
}

// SetKnockback changes how the player takes hits, until it quits.
func (p *Player) SetKnockback(k Knockback) error {
	if !p.Online() {
		return ErrGone
	}
	profile := entity.Knockback{
		Friction: k.Friction, Horizontal: float32(k.Horizontal), Vertical: float32(k.Vertical), VerticalLimit: float32(k.VerticalLimit),
		SprintHorizontal: float32(k.SprintHorizontal), SprintVertical: k.SprintVertical,
		HitDelay: k.HitDelay, Rods: k.Rods, Snowballs: k.Snowballs, Eggs: k.Eggs,
	}
	err := config.Profile(profile).Check()
	if err != nil {
		return err
	}
	p.session.SetKnockback(&profile)
	p.claim(play.ClaimKnockback, func(s *play.Session) { s.SetKnockback(nil) })
	return nil
}

// ResetKnockback gives the player the profile that the server's settings give it.
func (p *Player) ResetKnockback() {
	if p.Online() {
		p.session.SetKnockback(nil)
	}
}
