package builtin

import (
	"fmt"

	"mc47/internal/command"
	"mc47/internal/text"
	"mc47/internal/world"
)

var gamerule = command.Command{
	Name: "gamerule", Usage: "[rule] [value]", UsageKey: "commands.gamerule.usage",
	Permission: command.Cheats, Run: runGamerule,
	Suggest: command.Suggestions{"rule": ruleNames, "value": command.Words("true", "false")},
}

var (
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
	expected, ok := rule.Check(value)
	if !ok {
		return fmt.Errorf("'%s' is not %s", value, expected)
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
	c.Tell(textf("%s = %s", rule, value))
	return nil
}

func ruleNames(c *command.Call) (names []string) {
	for _, name := range c.World.Rules.Names() {
		names = append(names, string(name))
	}
	return names
}
