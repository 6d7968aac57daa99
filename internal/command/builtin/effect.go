package builtin

import (
	"math"
	"strconv"
	"strings"

	"mc47/internal/command"
	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/text"
)

var effect = command.Command{
	Name: "effect", Usage: "<target> <effect> [seconds] [amplifier] [hideParticles] OR /effect <target> clear", UsageKey: "commands.effect.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runEffect,
	Suggest: command.Suggestions{"effect": effectNames, "hideParticles": command.Words("true", "false")},
}

var (
	effectGiven   = phrase("commands.effect.success", "Given %1$s with the amplifier %3$s to %4$s for %5$s seconds")
	effectTaken   = phrase("commands.effect.success.removed", "Took %s from %s")
	effectsTaken  = phrase("commands.effect.success.removed.all", "Took all effects from %s")
	lacksEffect   = phrase("commands.effect.failure.notActive", "Couldn't take %s from %s as they do not have the effect")
	lacksEffects  = phrase("commands.effect.failure.notActive.all", "Couldn't take any effects from %s as they do not have any")
	unknownEffect = phrase("commands.effect.notFound", "There is no such mob effect with ID %s")
)

// effectKeys has what clients call the effects, from id 1.
var effectKeys = strings.Fields(`moveSpeed moveSlowdown digSpeed digSlowDown damageBoost heal harm jump confusion
	regeneration resistance fireResistance waterBreathing invisibility blindness nightVision hunger weakness poison
	wither healthBoost absorption saturation`)

func runEffect(c *command.Call) error {
	target := c.Living()
	if c.Take("clear") {
		return clearEffects(c, target)
	}
	e, seconds := readEffect(c)
	if c.Failed() {
		return c.Err()
	}
	name := phrase("potion."+effectKeys[e.ID-1], e.ID.Kind().Name).With()
	holder := text.Of(command.NameOf(&target.Entity))
	if seconds > 0 {
		target.AddEffect(e)
		c.Announce(effectGiven.With(name, text.Number(int(e.ID)), text.Number(e.Amplifier), holder, text.Number(seconds)))
		return nil
	}
	had := target.RemoveEffect(e.ID)
	if !had {
		return command.Refuse(lacksEffect, name, holder)
	}
	c.Announce(effectTaken.With(name, holder))
	return nil
}

func clearEffects(c *command.Call, target *entity.Living) error {
	if c.Failed() {
		return c.Err()
	}
	holder := text.Of(command.NameOf(&target.Entity))
	if len(target.Effects()) == 0 {
		return command.Refuse(lacksEffects, holder)
	}
	target.ClearEffects()
	c.Announce(effectsTaken.With(holder))
	return nil
}

// readEffect reads name [seconds [amplifier [hide]]]. For an instant effect the seconds are ticks.
func readEffect(c *command.Call) (e item.Effect, seconds int) {
	const longest, usual = 1_000_000, 30
	word := c.Word()
	id, known := item.EffectNamed(command.WithoutNamespace(strings.ToLower(word)))
	if !known {
		c.Fail(refuseID(unknownEffect, word))
		return e, 0
	}
	e.ID, e.Ticks = id, 1
	seconds = usual
	if c.More() || !id.Kind().Instant {
		seconds = c.IntOr(0, longest, usual)
		e.Ticks = seconds
	}
	if !id.Kind().Instant {
		e.Ticks *= ticksPerSecond
	}
	e.Amplifier = c.IntOr(0, math.MaxUint8, 0)
	e.Hidden = strings.EqualFold(c.WordOr(""), "true")
	return e, seconds
}

func effectNames(*command.Call) (names []string) {
	for id := item.Speed; id.Kind() != nil; id++ {
		names = append(names, command.Namespace+id.Kind().Name)
	}
	return names
}

// refuseID refuses an effect or an enchantment. To vanilla's clients, an unknown name is a bad number.
func refuseID(unknown text.Phrase, word string) error {
	_, notNumber := strconv.Atoi(word)
	if notNumber != nil {
		unknown.Key = "commands.generic.num.invalid"
	}
	return command.Refuse(unknown, text.Of(word))
}
