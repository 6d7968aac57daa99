package builtin

import (
	"fmt"
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/text"
)

var tp = command.Command{
	Name:     "tp",
	Usage:    "[target] <destination> OR /tp <target> <x> <y> <z> [<yaw> <pitch>] OR /tp <x> <y> <z> [<yaw> <pitch>]",
	UsageKey: "commands.tp.usage", Permission: command.Cheats, Repeated: command.Word(1), Run: runTp,
	Suggest: command.Suggestions{"destination": (*command.Call).PlayerNames},
}

var (
	teleported     = phrase("commands.tp.success", "Teleported %s to %s")
	otherDimension = phrase("commands.tp.notSameDimension", "Cannot teleport to another dimension")
	teleportedTo   = phrase("commands.tp.success.coordinates", "Teleported %s to %s, %s, %s")
)

// runTp tells by the number of words whether the first names who goes.
func runTp(c *command.Call) error {
	var e *entity.Entity
	if c.Left()%2 == 0 && c.Left() <= 6 || c.FromOutside() {
		e = c.Entity()
	} else {
		e = c.EntitySelf()
	}
	switch {
	case !c.More():
		return command.ErrUsage
	case e != nil && e.Hanging != nil:
		return fmt.Errorf("%s hangs on a wall, and cannot be moved", command.NameOf(e))
	case c.Left() == 1:
		return tpToAnother(c, e)
	}
	to := readDestination(c)
	if c.Failed() {
		return c.Err()
	}
	pos, _ := to.From(e.Pos, e.Look)
	if max(math.Abs(pos.X), math.Abs(pos.Y), math.Abs(pos.Z)) > command.MaxCoordinate {
		return fmt.Errorf("That is over %d blocks from the origin", command.MaxCoordinate)
	}
	return teleport(c, e, to, func() {
		e.HeadYaw = to.Yaw // even if that is an offset, as in vanilla
		c.Announce(teleportedTo.With(text.Of(command.NameOf(e)), command.Decimal(pos.X), command.Decimal(pos.Y), command.Decimal(pos.Z)))
	})
}

func tpToAnother(c *command.Call, e *entity.Entity) error {
	other := c.Entity()
	if c.Failed() {
		return c.Err()
	}
	if other.Level != e.Level {
		return command.Refuse(otherDimension)
	}
	return teleport(c, e, packet.Teleport{Vec: other.Pos, Look: other.Look}, func() {
		c.Announce(teleported.With(text.Of(command.NameOf(e)), text.Of(command.NameOf(other))))
	})
}

// teleport sends a player at once, since its moves wait for the ground. Any other entity goes once a chunk can keep it.
func teleport(c *command.Call, e *entity.Entity, to packet.Teleport, arrived func()) error {
	if e.Player != nil {
		c.Spend(command.WorkPerPacket)
		pos, _ := to.From(e.Pos, e.Look)
		if !e.Player.MayTeleport(entity.ByCommand, e.Level, pos) {
			return fmt.Errorf("a plugin keeps %s from going there", command.NameOf(e))
		}
		e.Dismount()
		play.SessionOf(e.Player).Teleport(to)
		arrived()
		return nil
	}
	pos, look := to.From(e.Pos, e.Look)
	return c.In(e.Level).WhenLoaded(pos.Chunk(), pos.Chunk(), func() error {
		if e.Removed {
			return fmt.Errorf("%s is gone", command.NameOf(e))
		}
		moved := e.Level.Teleport(e, pos, look)
		if !moved {
			return command.ErrUnreadable
		}
		arrived()
		return nil
	})
}

// readDestination reads x y z [yaw [pitch]]. Missing angles stay as they are.
func readDestination(c *command.Call) (to packet.Teleport) {
	parts := [5]command.Coordinate{c.Coordinate(true), c.Coordinate(false), c.Coordinate(true), {Relative: true}, {Relative: true}}
	for i := 3; i < len(parts) && c.More(); i++ {
		parts[i] = c.Coordinate(false)
	}
	for i, part := range parts {
		if part.Relative {
			to.Flags |= packet.RelativeX << i
		}
	}
	angle := func(part command.Coordinate) float32 {
		if part.Relative {
			return float32(part.Value)
		}
		return geom.Wrap180(float32(part.Value))
	}
	to.Vec = geom.Vec{X: parts[0].Value, Y: parts[1].Value, Z: parts[2].Value}
	to.Look = geom.Look{Yaw: angle(parts[3]), Pitch: angle(parts[4])}
	if to.Pitch > 90 || to.Pitch < -90 { // over the top, and so facing the other way
		to.Look = geom.Look{Yaw: geom.Wrap180(to.Yaw + 180), Pitch: geom.Wrap180(180 - to.Pitch)}
	}
	return to
}
