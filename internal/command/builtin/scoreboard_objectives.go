package builtin

import (
	"cmp"
	"slices"
	"strings"

	"mc47/internal/command"
	"mc47/internal/score"
	"mc47/internal/text"
)

var objectiveForms = []boardForm{
	{name: "list", most: openEnd, run: listObjectives},
	{name: "add", usage: "<name> <criterion> [display name]", least: 2, most: openEnd, run: addObjective},
	{name: "remove", usage: "<objective>", least: 1, most: 1, run: removeObjective},
	{name: "setdisplay", usage: "<slot> [objective]", least: 1, most: 2, run: setDisplay},
}

var (
	noSuchObjective   = boardPhrase("objectiveNotFound", "There is no objective named '%s'")
	objectiveReadOnly = boardPhrase("objectiveReadOnly", "The objective '%s' is read-only")
	noObjectives      = boardPhrase("objectives.list.empty", "There are no objectives")
	objectiveCount    = boardPhrase("objectives.list.count", "Showing %s objective(s):")
	objectiveEntry    = boardPhrase("objectives.list.entry", "- %s: displays as '%s' and is of type '%s'")
	noSuchCriterion   = boardPhrase("objectives.add.wrongType", "there is no criterion named '%s'")
	objectiveAdded    = boardPhrase("objectives.add.success", "Added the objective '%s'")
	objectiveRemoved  = boardPhrase("objectives.remove.success", "Removed the objective '%s'")
	noSuchDisplay     = boardPhrase("objectives.setdisplay.invalidSlot", "There is no display slot named '%s'")
	displaySet        = boardPhrase("objectives.setdisplay.successSet", "The slot '%s' now shows '%s'")
	displayCleared    = boardPhrase("objectives.setdisplay.successCleared", "The slot '%s' now shows nothing")
	objectiveNaming   = namingOf("objectives", "an objective")
)

// readObjective returns nil if the arguments have failed.
func readObjective(c *command.Call) *score.Objective {
	name := c.Word()
	o := c.Realm.Scores.Objective(name)
	if o == nil {
		c.Fail(command.Refuse(noSuchObjective, text.Of(name)))
	}
	return o
}

func readWritable(c *command.Call) *score.Objective {
	o := readObjective(c)
	if o != nil && o.Criterion.ReadOnly() {
		c.Fail(command.Refuse(objectiveReadOnly, text.Of(o.Name)))
	}
	return o
}

func listObjectives(c *command.Call, board *score.Board) error {
	all := board.Objectives()
	if len(all) == 0 {
		return command.Refuse(noObjectives)
	}
	c.SpendOnNames(len(all))
	tellCount(c, objectiveCount, len(all))
	for _, o := range all {
		c.Tell(objectiveEntry.With(plain(o.Name, o.Title, o.Criterion.String())...))
	}
	return nil
}

func addObjective(c *command.Call, board *score.Board) error {
	name, criterionName, title := c.Word(), c.Word(), readTitle(c)
	criterion, known := score.CriterionNamed(criterionName)
	if !known {
		return command.Misuse(noSuchCriterion, text.Of(criterionName))
	}
	err := objectiveNaming.check(name, title, board.Objective(name) != nil)
	if err != nil {
		return err
	}
	_, err = board.AddObjective(name, cmp.Or(title, name), criterion)
	if err != nil {
		return err
	}
	c.Announce(objectiveAdded.With(text.Of(name)))
	return nil
}

func removeObjective(c *command.Call, board *score.Board) error {
	o := readObjective(c)
	if c.Failed() {
		return c.Err()
	}
	c.SpendOnNames(o.ScoreCount())
	board.RemoveObjective(o)
	c.Announce(objectiveRemoved.With(text.Of(o.Name)))
	return nil
}

func setDisplay(c *command.Call, board *score.Board) error {
	word := c.Word()
	slot := slices.IndexFunc(score.SlotNames, func(name string) bool { return strings.EqualFold(name, word) })
	if slot < 0 {
		return command.Refuse(noSuchDisplay, text.Of(word))
	}
	if !c.More() {
		board.Display(score.Slot(slot), nil)
		c.Announce(displayCleared.With(text.Of(score.SlotNames[slot])))
		return nil
	}
	o := readObjective(c)
	if c.Failed() {
		return c.Err()
	}
	board.Display(score.Slot(slot), o)
	c.Announce(displaySet.With(plain(score.SlotNames[slot], o.Name)...))
	return nil
}
