package world

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Rule is the name of a game rule.
type Rule string

// The rules that the game consults.
const (
	CommandBlockOutput  Rule = "commandBlockOutput"
	DoDaylightCycle     Rule = "doDaylightCycle"
	DoEntityDrops       Rule = "doEntityDrops"
	DoFireTick          Rule = "doFireTick"
	DoTileDrops         Rule = "doTileDrops"
	KeepInventory       Rule = "keepInventory"
	LogAdminCommands    Rule = "logAdminCommands"
	NaturalRegeneration Rule = "naturalRegeneration"
	RandomTickSpeed     Rule = "randomTickSpeed"
	ReducedDebugInfo    Rule = "reducedDebugInfo"
	SendCommandFeedback Rule = "sendCommandFeedback"
	ShowDeathMessages   Rule = "showDeathMessages"
)

// Rules holds the game rules as text, as vanilla does. Any name may be added.
type Rules map[Rule]string

// DefaultRules returns the rules of a new world.
func DefaultRules() Rules {
	return Rules{
		CommandBlockOutput: "true", DoDaylightCycle: "true", DoEntityDrops: "true",
		DoFireTick: "true", "doMobLoot": "true", "doMobSpawning": "true", DoTileDrops: "true",
		KeepInventory: "false", LogAdminCommands: "true", "mobGriefing": "true",
		NaturalRegeneration: "true", RandomTickSpeed: "3", ReducedDebugInfo: "false",
		SendCommandFeedback: "true", ShowDeathMessages: "true",
	}
}

// On reads a rule as a switch.
func (r Rules) On(rule Rule) bool { return strings.EqualFold(r[rule], "true") }

// Number reads a rule as a number: 0 if it is none.
func (r Rules) Number(rule Rule) int {
	n, _ := strconv.Atoi(r[rule])
	return n
}

// Names lists the rules in alphabetical order.
func (r Rules) Names() []Rule { return slices.Sorted(maps.Keys(r)) }

// Check says what a rule of vanilla's expects, if value is not of that kind.
func (rule Rule) Check(value string) (expected string, ok bool) {
	switch standard, known := DefaultRules()[rule]; {
	case !known:
		return "", true
	case standard == "true" || standard == "false":
		return "true or false", value == "true" || value == "false"
	}
	_, err := strconv.ParseInt(value, 10, 32)
	return "a whole number", err == nil
}
