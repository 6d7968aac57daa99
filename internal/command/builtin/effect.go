package builtin

import (
	"math"
	"strings"

	"mc47/internal/command"
	"mc47/internal/item"
	"mc47/internal/play"
	"mc47/internal/text"
)

var effect = command.Command{
	Name: "effect", Usage: "<player> <effect> [seconds] [amplifier] [hideParticles] OR /effect <player> clear", UsageKey: "commands.effect.usage",
	Permission: command.Cheats, Repeated: command.Word(1), Run: runEffect,
	Suggest: command.Suggestions{"effect": effectNames, "hideParticles": command.Words("true", "false")},
}

var (
	effectTaken   = phrase("commands.effect.success.removed", "Took %s from %s")
	effectsTaken  = phrase("commands.effect.success.removed.all", "Took all effects from %s")
	lacksEffect   = phrase("commands.effect.failure.notActive", "Couldn't take %s from %s as they do not have the effect")
	lacksEffects  = phrase("commands.effect.failure.notActive.all", "Couldn't take any effects from %s as they do not have any")
	unknownEffect = phrase("commands.effect.notFound", "There is no such mob effect with ID %s")
)

func runEffect(c *command.Call) error {
	s := c.Player()
	if c.Take("clear") {
		return clearEffects(c, s)
	}
	e := readEffect(c)
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	name, holder := text.Of(e.ID.Kind().Name), text.Of(p.Name)
	if e.Ticks > 0 {
		p.AddEffect(e)
		c.Announce(textf("Given %s %d to %s for %d ticks", e.ID.Kind().Name, e.Level(), p.Name, e.Ticks))
		return nil
	}
	had := p.RemoveEffect(e.ID)
	if !had {
		return command.Refuse(lacksEffect, name, holder)
	}
	c.Announce(effectTaken.With(name, holder))
	return nil
}

func clearEffects(c *command.Call, s *play.Session) error {
	if c.Failed() {
		return c.Err()
	}
	p := s.Player
	if len(p.Effects()) == 0 {
		return command.Refuse(lacksEffects, text.Of(p.Name))
	}
	p.ClearEffects()
	c.Announce(effectsTaken.With(text.Of(p.Name)))
	return nil
}

// readEffect reads name [seconds [amplifier [hide]]]. For an instant effect the time is in ticks.
func readEffect(c *command.Call) (e item.Effect) {
	const longest = 1_000_000
	word := c.Word()
	id, known := item.EffectNamed(word)
	if !known {
		c.Fail(command.Refuse(unknownEffect, text.Of(word)))
		return e
	}
	duration, unit := 30, ticksPerSecond
	if id.Kind().Instant {
		duration, unit = 1, 1
	}
	e.ID, e.Ticks = id, unit*c.IntOr(0, longest, duration)
	e.Amplifier = c.IntOr(0, math.MaxUint8, 0)
	e.Hidden = c.More() && strings.EqualFold(c.Word(), "true")
	return e
}

func effectNames(*command.Call) (names []string) {
	for id := item.Speed; id.Kind() != nil; id++ {
		names = append(names, command.Namespace+id.Kind().Name)
	}
	return names
}
