package builtin

import (
	"fmt"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/text"
	"mc47/internal/world"
)

var gamerule = command.Command{
	Name: "gamerule", Usage: "[rule] [value]", UsageKey: "commands.gamerule.usage",
	Permission: command.Cheats, Run: runGamerule,
	Suggest: command.Suggestions{"rule": ruleNames, "value": command.Words("true", "false")},
}

// Maps use rules of their own as variables. These limits keep level.dat small.
const (
	maxRules     = 1024
	maxRuleBytes = 4096
)

var (
	notASwitch  = phrase("commands.generic.boolean.invalid", "'%s' is not true or false")
	ruleUpdated = phrase("commands.gamerule.success", "Game rule has been updated")
	noSuchRule  = phrase("commands.gamerule.norule", "No game rule called '%s' is available")
)

func runGamerule(c *command.Call) error {
	if !c.More() {
		c.TellNames(ruleNames(c))
		return nil
	}
	rule := world.Rule(c.Word())
	if !c.More() {
		return tellRule(c, rule)
	}
	value := c.Rest()
	_, exists := c.World.Rules[rule]
	switch {
	case rule.IsSwitch() && value != "true" && value != "false":
		return command.Refuse(notASwitch, text.Of(value))
	case !exists && len(c.World.Rules) >= maxRules:
		return fmt.Errorf("There are %d game rules already", maxRules)
	case len(rule)+len(value) > maxRuleBytes:
		return fmt.Errorf("A game rule's name and value may have %d bytes together", maxRuleBytes)
	}
	c.Realm.SetRule(rule, value)
	c.Announce(ruleUpdated.With())
	return nil
}

func tellRule(c *command.Call, rule world.Rule) error {
	value, exists := c.World.Rules[rule]
	if !exists {
		return command.Refuse(noSuchRule, text.Of(string(rule)))
	}
	c.Tell(command.Fit(textf("%s = %s", rule, value)))
	c.Count(entity.QueryResult, c.World.Rules.Number(rule))
	return nil
}

func ruleNames(c *command.Call) (names []string) {
	for _, name := range c.World.Rules.Names() {
		names = append(names, string(name))
	}
	return names
}
