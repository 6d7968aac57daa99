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
	DoMobLoot           Rule = "doMobLoot"
	DoMobSpawning       Rule = "doMobSpawning"
	DoTileDrops         Rule = "doTileDrops"
	KeepInventory       Rule = "keepInventory"
	LogAdminCommands    Rule = "logAdminCommands"
	MobGriefing         Rule = "mobGriefing"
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
		DoFireTick: "true", DoMobLoot: "true", DoMobSpawning: "true", DoTileDrops: "true",
		KeepInventory: "false", LogAdminCommands: "true", MobGriefing: "true",
		NaturalRegeneration: "true", RandomTickSpeed: "3", ReducedDebugInfo: "false",
		SendCommandFeedback: "true", ShowDeathMessages: "true",
	}
}

// On reads a rule as a switch.
func (r Rules) On(rule Rule) bool { return strings.EqualFold(r[rule], "true") }

// Number reads a rule as a number of 32 bits. True is 1, and any other text 0.
func (r Rules) Number(rule Rule) int {
	if r.On(rule) {
		return 1
	}
	n, err := strconv.ParseInt(r[rule], 10, 32)
	if err != nil {
		return 0
	}
	return int(n)
}

// Names lists the rules in alphabetical order.
func (r Rules) Names() []Rule { return slices.Sorted(maps.Keys(r)) }

// IsSwitch reports whether a rule is one of vanilla's that take only true or false.
func (rule Rule) IsSwitch() bool { return rule != RandomTickSpeed && vanillaRules[rule] != "" }

var vanillaRules = DefaultRules()
