package builtin

import (
	"fmt"

	"mc47/internal/command"
	"mc47/internal/nbt"
	"mc47/internal/text"
)

var entitydata = command.Command{
	Name: "entitydata", Usage: "<target> <dataTag>", UsageKey: "commands.entitydata.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runEntitydata,
}

var (
	entitydataSet       = phrase("commands.entitydata.success", "Entity data updated to: %s")
	entitydataUnchanged = phrase("commands.entitydata.failed", blockdataUnchanged.English)
	isAPlayer           = phrase("commands.entitydata.noPlayers", "%s is a player, and cannot be changed")
)

func runEntitydata(c *command.Call) error {
	if c.Left() < 2 {
		return command.ErrUsage
	}
	e := c.Entity()
	if e != nil && e.Player != nil {
		return command.Refuse(isAPlayer, command.DisplayName(e))
	}
	changes := c.DataTag("commands.entitydata.tagError")
	emptyUnknownSlots(changes)
	c.Fail(checkCarried(changes))
	c.Fail(c.AffordData(changes, 1))
	if c.Failed() {
		return c.Err()
	}
	changes.Delete("UUIDMost")
	changes.Delete("UUIDLeast")
	old := e.Tags()
	merged := old.MergedDeeply(changes)
	err := checkGrowth(c, merged)
	if err != nil {
		return err
	}
	shown := text.Of(nbt.Format(merged))
	if nbt.Equal(merged, old) {
		return command.Refuse(entitydataUnchanged, shown)
	}
	err = e.Reload(merged)
	if err != nil {
		return fmt.Errorf("%s cannot take those tags: %w", command.NameOf(e), err)
	}
	c.Announce(entitydataSet.With(shown))
	return nil
}
