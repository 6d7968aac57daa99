package command

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/nbt"
)

var entityCommands = []command{
	{"effect", cheats, effect, "<player> <effect> [seconds] [amplifier] [hideParticles] OR /effect <player> clear"},
	{"summon", cheats, summon, "<entity> [<x> <y> <z> [dataTag]]"},
	{"xp", cheats, xp, "<amount> [player] OR /xp <amount>L [player]"},
}

func effect(c *call) (string, error) {
	s := c.player()
	if c.take("clear") {
		if err := c.done(); err != nil {
			return "", err
		}
		return clearEffects(s.Player)
	}
	e := c.effect()
	if err := c.done(); err != nil {
		return "", err
	}
	p, name := s.Player, e.ID.Kind().Name
	switch {
	case e.Ticks > 0:
		p.AddEffect(e)
		return fmt.Sprintf("Given %s %d to %s for %d ticks", name, e.Level(), p.Name, e.Ticks), nil
	case p.RemoveEffect(e.ID):
		return fmt.Sprintf("Took %s from %s", name, p.Name), nil
	}
	return "", fmt.Errorf("Couldn't take %s from %s as they do not have the effect", name, p.Name)
}

func clearEffects(p *entity.Player) (string, error) {
	if len(p.Effects()) == 0 {
		return "", fmt.Errorf("Couldn't take any effects from %s as they do not have any", p.Name)
	}
	p.ClearEffects()
	return "Took all effects from " + p.Name, nil
}

// effect reads name [seconds [amplifier [hide]]]. For an instant effect the time is in ticks.
func (a *arguments) effect() (e item.Effect) {
	const longest, ticksPerSecond = 1_000_000, 20
	word := a.word()
	id, known := item.EffectNamed(word)
	if !known {
		a.fail(fmt.Errorf("There is no such mob effect with ID %s", word))
		return e
	}
	duration, unit := 30, ticksPerSecond
	if id.Kind().Instant {
		duration, unit = 1, 1
	}
	if a.more() {
		duration = a.integer(0, longest)
	}
	e.ID, e.Ticks = id, duration*unit
	if a.more() {
		e.Amplifier = a.integer(0, math.MaxUint8)
	}
	e.Hidden = a.more() && strings.EqualFold(a.word(), "true")
	return e
}

func summon(c *call) (string, error) {
	name, at := c.word(), c.origin
	if c.more() {
		at = c.position(true)
	}
	tags := c.dataTag()
	if err := errors.Join(c.done(), checkCarried(tags)); err != nil {
		return "", err
	}
	if !c.zone().World.Editable(at.Block()) {
		return "", errors.New("Cannot summon the object out of the world")
	}
	if err := c.zone().Level.Summon(name, at, tags); err != nil {
		return "", fmt.Errorf("Unable to summon object: %w", err)
	}
	return "Object successfully summoned", nil
}

// checkCarried holds the stacks of a summoned entity to the limits of all new items.
func checkCarried(tags nbt.Compound) error {
	dropped, _ := nbt.Get[nbt.Compound](tags, "Item")
	potion, _ := nbt.Get[nbt.Compound](tags, "Potion")
	for _, saved := range append(nbt.Items[nbt.Compound](tags, "Equipment"), dropped, potion) {
		if stack, ok := item.Load(saved); ok && stack.Check() != nil {
			return fmt.Errorf("Unable to summon object: %w", stack.Check())
		}
	}
	vehicle, rides := nbt.Get[nbt.Compound](tags, "Riding")
	if rides {
		return checkCarried(vehicle)
	}
	return nil
}

func xp(c *call) (string, error) {
	number, levels := strings.CutSuffix(strings.ToUpper(c.word()), "L")
	digits := arguments{words: []string{number}}
	amount, s := digits.integer(math.MinInt32, math.MaxInt32), c.playerOrSelf()
	switch err := c.done(); {
	case err != nil:
		return "", err
	case digits.err != nil:
		return "", digits.err
	case !levels && amount < 0:
		return "", errors.New("Cannot give player negative experience points")
	case !levels:
		s.Player.GiveExperience(amount)
		return fmt.Sprintf("Given %d experience to %s", amount, s.Player.Name), nil
	}
	s.Player.GiveLevels(amount)
	if amount < 0 {
		return fmt.Sprintf("Taken %d levels from %s", -amount, s.Player.Name), nil
	}
	return fmt.Sprintf("Given %d levels to %s", amount, s.Player.Name), nil
}
