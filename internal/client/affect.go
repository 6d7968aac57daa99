package client

import (
	"fmt"
	"math"

	"github.com/google/uuid"

	"mc47/internal/geom"
	"mc47/internal/metadata"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// SpeedKey names the attribute of the walking speed.
const SpeedKey = "generic.movementSpeed"

var sprintModifier = uuid.MustParse("662A6B8D-DA3E-4C1C-8813-96EA6097278D")

// The effects that the client applies itself. Speed and Slowness come as S20.
const (
	jumpBoostEffect = 8
	blindnessEffect = 15
)

// A move looks at every cell that it sweeps, so a server could stall the model
// with a speed. These limits are well above what commands can give.
const (
	maxSpeed      = 10
	maxFlySpeed   = 2
	maxMotion     = 100
	maxCoordinate = 1 << 30
)

// Affect applies what a packet does to the own player, whose id is given.
// After an error the player is unchanged.
func Affect(player *physics.Player, id packet.EntityID, p packet.Packet) error {
	next := *player
	affect(&next, id, p)
	if err := Usable(&next); err != nil {
		return err
	}
	*player = next
	return nil
}

func affect(player *physics.Player, id packet.EntityID, p packet.Packet) {
	switch p := p.(type) {
	case *packet.Teleport:
		teleport(player, p)
	case *packet.Explosion:
		player.Motion = player.Motion.Add(pushOf(p))
	case *packet.Health:
		player.Food, player.Dead = int(p.Food), p.Health <= 0
	case *packet.ServerAbilities:
		player.FlySpeed = p.FlySpeed
		player.Flying, player.MayFly = p.Flags&packet.AbilityFlying != 0, p.Flags&packet.AbilityMayFly != 0
	case *packet.Velocity:
		if p.Entity == id {
			player.Motion = p.Vec()
		}
	case *packet.Metadata:
		for _, e := range p.Metadata {
			// A late echo undoes the client's own choice, but not its speed.
			if p.Entity == id && e.Index == metadata.Flags {
				player.Sprinting = metadata.Flag(e.Int)&metadata.Sprinting != 0
			}
		}
	case *packet.Attributes:
		for _, a := range p.Attributes {
			if p.Entity == id && a.Key == SpeedKey {
				player.Speed, player.SprintBoost = speedOf(a)
			}
		}
	case *packet.AddEffect:
		if p.Entity == id {
			setEffect(player, p.Effect, int(p.Amplifier)+1, true)
		}
	case *packet.RemoveEffect:
		if p.Entity == id {
			setEffect(player, p.Effect, 0, false)
		}
	}
}

// teleport keeps the motion only along the axes that are relative.
func teleport(player *physics.Player, p *packet.Teleport) {
	pos, look := p.From(player.Pos, player.Look)
	player.Place(pos)
	player.Look = look
	for axis, motion := range [...]*float64{&player.Motion.X, &player.Motion.Y, &player.Motion.Z} {
		if p.Flags&(packet.RelativeX<<axis) == 0 {
			*motion = 0
		}
	}
}

// setEffect has no timer: a client keeps an effect until the server removes it.
func setEffect(player *physics.Player, effect int8, level int, on bool) {
	switch effect {
	case jumpBoostEffect:
		player.JumpBoost = level
	case blindnessEffect:
		player.Blind = on
	}
}

// speedOf keeps the sprint modifier apart, since the client sets and clears that itself.
func speedOf(a packet.Attribute) (speed, sprintBoost float64) {
	const add, addShare, multiply = 0, 1, 2
	sum, share, factor := a.Base, 0.0, 1.0
	for _, m := range a.Modifiers {
		switch {
		case m.UUID == sprintModifier:
			sprintBoost = m.Amount
		case m.Operation == add:
			sum += m.Amount
		case m.Operation == addShare:
			share += m.Amount
		case m.Operation == multiply:
			factor *= 1 + m.Amount
		}
	}
	return max(0, (sum+float64(sum*share))*factor), sprintBoost
}

// Usable says why the model cannot move a player, if it cannot.
func Usable(p *physics.Player) error {
	for _, v := range [...]struct {
		name        string
		size, limit float64
	}{
		{"coordinate", largest(p.Pos), maxCoordinate},
		{"angle", largest(geom.Vec{X: float64(p.Yaw), Y: float64(p.Pitch)}), math.MaxFloat32},
		{"motion", largest(p.Motion), maxMotion},
		{"walking speed", p.Speed * (1 + math.Abs(p.SprintBoost)), maxSpeed},
		{"flying speed", math.Abs(float64(p.FlySpeed)), maxFlySpeed},
	} {
		if math.IsNaN(v.size) || v.size > v.limit {
			return fmt.Errorf("the %s %g is out of range", v.name, v.size)
		}
	}
	return nil
}

func largest(v geom.Vec) float64 { return max(math.Abs(v.X), math.Abs(v.Y), math.Abs(v.Z)) }
