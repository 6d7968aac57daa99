package builtin

import (
	"fmt"
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/text"
)

var playsound = command.Command{
	Name: "playsound", Usage: "<sound> <player> [x] [y] [z] [volume] [pitch] [least volume]", UsageKey: "commands.playsound.usage",
	Permission: command.Cheats, Repeated: command.Word(2), Run: runPlaysound,
}

var (
	soundPlayed = phrase("commands.playsound.success", "Played sound '%s' to %s")
	tooFarAway  = phrase("commands.playsound.playerTooFar", "Player %s is too far away to hear the sound")
)

func runPlaysound(c *command.Call) error {
	const maxName, earshot, nearby = 256, 16, 2
	name, s := c.Word(), c.Player()
	axis := func(origin float64, centre bool) float64 {
		if !c.More() {
			return origin
		}
		return c.Axis(origin, centre)
	}
	at := geom.Vec{X: axis(c.Sender.Pos.X, true), Y: axis(c.Sender.Pos.Y, false), Z: axis(c.Sender.Pos.Z, true)}
	volume, pitch, leastVolume := c.FloatOr(0, math.MaxFloat32, 1), c.FloatOr(0, 2, 1), c.FloatOr(0, 1, 0)
	if len(name) > maxName { // it would disconnect the player
		c.Fail(fmt.Errorf("The sound's name has %d bytes; the limit is %d", len(name), maxName))
	}
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	distance := math.Sqrt(at.DistSq(p.Pos))
	if distance > earshot*max(volume, 1) {
		if leastVolume == 0 {
			return command.Refuse(tooFarAway, text.Of(p.Name))
		}
		at, volume = p.Pos.Add(at.Sub(p.Pos).Scale(nearby/distance)), leastVolume
	}
	c.Spend(command.WorkPerPacket)
	s.Hear(entity.Sound{Name: name, At: at, Volume: float32(volume), Pitch: float32(pitch)})
	c.Announce(soundPlayed.With(text.Of(name), text.Of(p.Name)))
	return nil
}
