package command

import (
	"fmt"
	"math"

	"github.com/Tnze/go-mc/chat"

	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/world"
)

var playerCommands = []command{
	{"gamemode", cheats, gamemode, "<survival|creative|adventure|spectator> [player]"},
	{"kill", cheats, kill, "[target]"},
	{"spawnpoint", cheats, spawnpoint, "[player] [<x> <y> <z>]"},
	{"tp", cheats, tp, "[target] <destination> OR /tp <target> <x> <y> <z> [<yaw> <pitch>] OR /tp <x> <y> <z> [<yaw> <pitch>]"},
}

// tp tells by the number of words whether the first names who goes.
func tp(c *call) (string, error) {
	var t target
	if len(c.words)%2 == 0 || c.session == nil {
		t = c.target(false)
	} else {
		t = c.self()
	}
	switch {
	case !c.more():
		return "", errUsage
	case t.Entity != nil && t.Hanging != nil:
		return "", fmt.Errorf("%s hangs on a wall, and cannot be moved", t.name())
	case len(c.words) == 1:
		return c.tpToAnother(t)
	}
	to := c.destination()
	if err := c.done(); err != nil {
		return "", err
	}
	pos, _ := to.From(t.Pos, t.Look)
	if max(math.Abs(pos.X), math.Abs(pos.Y), math.Abs(pos.Z)) > maxCoordinate {
		return "", fmt.Errorf("That is over %d blocks from the origin", maxCoordinate)
	}
	moved := c.teleport(t, to)
	if !moved {
		return "", errUnreadable
	}
	t.HeadYaw = to.Yaw // even if that is an offset, as in vanilla
	return fmt.Sprintf("Teleported %s to %g, %g, %g", t.name(), pos.X, pos.Y, pos.Z), nil
}

func (c *call) tpToAnother(t target) (string, error) {
	to := c.oneTarget(false)
	if err := c.done(); err != nil {
		return "", err
	}
	moved := c.teleport(t, packet.Teleport{Vec: to.Pos, Look: to.Look})
	if !moved {
		return "", errUnreadable
	}
	return fmt.Sprintf("Teleported %s to %s", t.name(), to.name()), nil
}

func (c *call) teleport(t target, to packet.Teleport) (moved bool) {
	if t.session != nil {
		t.Dismount()
		t.session.Teleport(to)
		return true
	}
	pos, look := to.From(t.Pos, t.Look)
	return c.zone().Level.Teleport(t.Entity, pos, look)
}

// destination reads x y z [yaw [pitch]]. Missing angles stay as they are.
func (a *arguments) destination() (to packet.Teleport) {
	parts := [5]coordinate{a.coordinate(true), a.coordinate(false), a.coordinate(true), {relative: true}, {relative: true}}
	for i := 3; i < len(parts) && a.more(); i++ {
		parts[i] = a.coordinate(false)
	}
	for i, part := range parts {
		if part.relative {
			to.Flags |= packet.RelativeX << i
		}
	}
	angle := func(c coordinate) float32 {
		if c.relative {
			return float32(c.value)
		}
		return geom.Wrap180(float32(c.value))
	}
	to.Vec = geom.Vec{X: parts[0].value, Y: parts[1].value, Z: parts[2].value}
	to.Look = geom.Look{Yaw: angle(parts[3]), Pitch: angle(parts[4])}
	if to.Pitch > 90 || to.Pitch < -90 { // over the top, and so facing the other way
		to.Look = geom.Look{Yaw: geom.Wrap180(to.Yaw + 180), Pitch: geom.Wrap180(180 - to.Pitch)}
	}
	return to
}

func gamemode(c *call) (string, error) {
	names := []string{"survival", "creative", "adventure", "spectator"}
	mode, s := c.numbered(names, []string{"s", "c", "a", "sp"}), c.playerOrSelf()
	if err := c.done(); err != nil {
		return "", err
	}
	s.SetGameMode(entity.GameMode(mode))
	if c.zone().World.Rules.On(world.SendCommandFeedback) {
		s.Tell(chat.TranslateMsg("gameMode.changed"))
	}
	return fmt.Sprintf("Set %s's game mode to %s", s.Player.Name, names[mode]), nil
}

func kill(c *call) (string, error) {
	t := c.targetOrSelf(false)
	if err := c.done(); err != nil {
		return "", err
	}
	if t.Living != nil {
		t.Living.Kill()
	} else {
		t.Removed = true
	}
	return "Killed " + t.name(), nil
}

func spawnpoint(c *call) (string, error) {
	s, given := c.playerOrSelf(), c.more()
	var pos geom.BlockPos
	if given {
		pos = c.blockPos()
	}
	if err := c.done(); err != nil {
		return "", err
	}
	if !given {
		pos = s.Player.Pos.Up(0.5).Block()
	}
	s.Player.HomeAt, s.Player.HomeInBed = &pos, false
	return fmt.Sprintf("Set %s's spawn point to (%d, %d, %d)", s.Player.Name, pos.X, pos.Y, pos.Z), nil
}
