package builtin

import (
	"errors"
	"math"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/net/packet"
	"mc47/internal/text"
)

var worldborder = command.Command{
	Name:     "worldborder",
	Usage:    "<set <size> [seconds]|add <amount> [seconds]|center <x> <z>|damage <amount|buffer> <number>|warning <time|distance> <number>|get>",
	UsageKey: "commands.worldborder.usage", Permission: command.Cheats, Run: runWorldborder,
}

const maxBorderSize = 60_000_000

var (
	borderSet         = phrase("commands.worldborder.set.success", "Set the world border to %s blocks wide (from %s blocks)")
	borderShrinks     = phrase("commands.worldborder.setSlowly.shrink.success", "Shrinking the world border to %s blocks wide (from %s blocks) over %s seconds")
	borderGrows       = phrase("commands.worldborder.setSlowly.grow.success", "Growing the world border to %s blocks wide (from %s blocks) over %s seconds")
	borderCentred     = phrase("commands.worldborder.center.success", "Set the world border's centre to %s, %s")
	borderBufferSet   = phrase("commands.worldborder.damage.buffer.success", "Set the world border's damage buffer to %s blocks (from %s blocks)")
	borderDamageSet   = phrase("commands.worldborder.damage.amount.success", "Set the world border's damage to %s for each block (from %s)")
	borderTimeSet     = phrase("commands.worldborder.warning.time.success", "Set the world border's warning to %s seconds away (from %s seconds)")
	borderDistanceSet = phrase("commands.worldborder.warning.distance.success", "Set the world border's warning to %s blocks away (from %s blocks)")
	borderSizeIs      = phrase("commands.worldborder.get.success", "The world border is %s blocks wide")
)

func runWorldborder(c *command.Call) error {
	verb := c.Word()
	var err error
	switch verb {
	case "get":
		size := int(math.Round(c.World.Border.Size))
		c.Count(entity.QueryResult, size)
		c.Tell(borderSizeIs.With(text.Number(size)))
	case "set", "add":
		err = resizeBorder(c, verb == "add")
	case "center":
		err = centreBorder(c)
	case "damage":
		err = setBorderDamage(c)
	case "warning":
		err = setBorderWarning(c)
	default:
		return command.ErrUsage
	}
	if errors.Is(err, command.ErrUsage) {
		return command.Usage("commands.worldborder."+verb+".usage", "")
	}
	return err
}

func resizeBorder(c *command.Call, adds bool) error {
	const millisecondsPerSecond = 1000
	from, millis := c.World.BorderTarget(), int64(0)
	var to float64
	if adds {
		from, millis = c.World.Border.Size, c.World.SavedBorder().MillisToTarget
		to = from + c.Float(1-from, maxBorderSize-from)
	} else {
		to = c.Float(1, maxBorderSize)
	}
	millis += int64(c.IntOr(0, math.MaxInt32, 0)) * millisecondsPerSecond
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.Realm.MoveBorder(from, to, millis)
	sizes := []text.Component{textf("%.1f", to), textf("%.1f", from), text.Number(millis / millisecondsPerSecond)}
	switch {
	case millis == 0:
		c.Announce(borderSet.With(sizes[:2]...))
	case to < from:
		c.Announce(borderShrinks.With(sizes...))
	default:
		c.Announce(borderGrows.With(sizes...))
	}
	return nil
}

func centreBorder(c *command.Call) error {
	from := c.Sender.Block.Centre()
	x, z := c.Axis(from.X, true), c.Axis(from.Z, true)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.World.CentreBorder(x, z)
	c.Realm.SendBorder(packet.BorderCentre)
	c.Announce(borderCentred.With(command.Decimal(x), command.Decimal(z)))
	return nil
}

func setBorderDamage(c *command.Call) error {
	border := c.World.SavedBorder()
	setting, format, reply := &border.DamagePerBlock, "%.2f", borderDamageSet
	if c.OneOf("amount", "buffer") == "buffer" {
		setting, format, reply = &border.SafeZone, "%.1f", borderBufferSet
	}
	value := c.Float(0, math.MaxFloat64)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	c.Announce(reply.With(textf(format, value), textf(format, *setting)))
	*setting = value
	return nil
}

func setBorderWarning(c *command.Call) error {
	border := c.World.SavedBorder()
	setting, action, reply := &border.WarningTime, int32(packet.BorderWarningTime), borderTimeSet
	if c.OneOf("time", "distance") == "distance" {
		setting, action, reply = &border.WarningBlocks, packet.BorderWarningBlocks, borderDistanceSet
	}
	value, old := c.Int(0, math.MaxInt32), int(*setting)
	c.End()
	if c.Failed() {
		return c.Err()
	}
	*setting = float64(value)
	c.Realm.SendBorder(action)
	c.Announce(reply.With(text.Number(value), text.Number(old)))
	return nil
}
