package builtin

import (
	"cmp"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/entity/tag"
	"mc47/internal/nbt"
)

var summon = command.Command{
	Name: "summon", Usage: "<entity> [<x> <y> <z> [dataTag]]", UsageKey: "commands.summon.usage",
	Permission: command.Cheats, Run: runSummon,
	Suggest: command.Suggestions{"entity": func(c *command.Call) []string { return append(c.Level.Makers.Names(), entity.LightningKind.Name) }},
}

var (
	summoned      = phrase("commands.summon.success", "Object successfully summoned")
	summonOutside = phrase("commands.summon.outOfWorld", "Cannot summon the object out of the world")
	notSummoned   = phrase("commands.summon.failed", "Unable to summon object")
)

func runSummon(c *command.Call) error {
	name, at := c.Word(), c.Sender.Pos
	var tags nbt.Compound
	if c.Left() >= 3 { // vanilla ignores fewer
		at = c.Position(at, true)
		if c.More() { // even empty tags replace the birth rolls
			tags = append(nbt.Compound{}, c.DataTag("commands.summon.tagError")...)
		}
	}
	if c.Failed() {
		return c.Err()
	}
	emptyUnknownSlots(tags)
	err := checkCarried(tags)
	if err != nil {
		return command.RefuseBecause(notSummoned, err)
	}
	if !c.World.Editable(at.Block()) {
		return command.Refuse(summonOutside)
	}
	err = cmp.Or(c.AffordEntity(), c.AffordData(tags, 1))
	if err != nil {
		return err
	}
	if name == entity.LightningKind.Name {
		c.Level.Strike(at)
	} else {
		err = c.Level.Summon(name, at, tags)
	}
	if err != nil {
		return command.RefuseBecause(notSummoned, err)
	}
	c.Announce(summoned.With())
	return nil
}

// checkCarried holds the stacks of an entity to the limits of all new items.
func checkCarried(tags nbt.Compound) error {
	dropped, _ := nbt.Get[nbt.Compound](tags, "Item")
	potion, _ := nbt.Get[nbt.Compound](tags, "Potion")
	rocket, _ := nbt.Get[nbt.Compound](tags, "FireworksItem")
	fallingBlock, _ := nbt.Get[nbt.Compound](tags, "TileEntityData")
	carried := append(nbt.Items[nbt.Compound](tags, "Equipment"), dropped, potion, rocket)
	err := cmp.Or(checkStacks(carried), checkContents(tags), checkContents(fallingBlock))
	if err != nil {
		return err
	}
	vehicle, rides := nbt.Get[nbt.Compound](tags, "Riding")
	if rides {
		return checkCarried(vehicle)
	}
	return nil
}

// emptyUnknownSlots takes equipment that is no item for none, as vanilla does. Maps write {id:0} for an empty slot.
func emptyUnknownSlots(tags nbt.Compound) {
	slots := nbt.Items[nbt.Compound](tags, "Equipment")
	for i, saved := range slots {
		_, known := tag.Carried(saved)
		if !known {
			slots[i] = nbt.Compound{}
		}
	}
	if len(slots) > 0 {
		tags.Set("Equipment", nbt.ListOf(slots...))
	}
	vehicle, rides := nbt.Get[nbt.Compound](tags, "Riding")
	if rides {
		emptyUnknownSlots(vehicle)
	}
}
