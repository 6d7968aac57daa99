package api

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"mc47/internal/entity"
	"mc47/internal/item"
	"mc47/internal/play"
)

// Mode is a game mode.
type Mode string

// The values of Mode.
const (
	Survival  Mode = "survival"
	Creative  Mode = "creative"
	Adventure Mode = "adventure"
	Spectator Mode = "spectator"
)

var modes = []Mode{entity.Survival: Survival, entity.Creative: Creative, entity.Adventure: Adventure, entity.Spectator: Spectator}

const fullFood = 20

// Mode is the player's game mode.
func (p *Player) Mode() Mode {
	if !p.Online() {
		return ""
	}
	return modes[p.session.Player.Mode]
}

// SetMode changes the player's game mode.
func (p *Player) SetMode(mode Mode) error {
	number := slices.Index(modes, mode)
	switch {
	case !p.Online():
		return ErrGone
	case number < 0:
		return fmt.Errorf("there is no game mode %q", mode)
	}
	p.change(func(s *play.Session) {
		if s.Player.Mode != entity.GameMode(number) {
			s.SetGameMode(entity.GameMode(number))
		}
	})
	return nil
}

// Health is in half hearts: 20 when full, and 0 for the dead.
func (p *Player) Health() float64 {
	if !p.Online() {
		return 0
	}
	return float64(p.session.Player.Health())
}

// SetHealth heals or wounds without a hit. At 0 it kills. It does not raise the dead, but from within a [DeathEvent].
func (p *Player) SetHealth(health float64) {
	p.change(func(s *play.Session) {
		switch {
		case float32(health) <= 0:
			s.Player.Slay()
		case !math.IsNaN(health) && s.Player.Healable():
			s.Player.SetHealth(float32(health))
			s.ShowVitals()
		}
	})
}

// Kill kills the player, whatever its mode. There is a [DeathEvent], but no [DamageEvent].
func (p *Player) Kill() { p.SetHealth(0) }

// Respawn presses the button on the death screen for the player. It does nothing to one who lives.
func (p *Player) Respawn() {
	if p.Online() {
		p.session.AskRespawn()
	}
}

// Food is from 0 to 20.
func (p *Player) Food() int {
	if !p.Online() {
		return 0
	}
	return p.session.Player.Food.Level
}

// SetFood sets the food level, with the saturation of a new player.
func (p *Player) SetFood(level int) {
	const saturation = 5
	level = max(0, min(level, fullFood))
	p.change(func(s *play.Session) {
		s.Player.Food = entity.Food{Level: level, Saturation: float32(min(level, saturation))}
		s.ShowVitals()
	})
}

// SetLevel sets the number above the hotbar, and empties the bar of experience.
func (p *Player) SetLevel(level int) {
	p.change(func(s *play.Session) {
		s.Player.Experience = entity.Experience{Level: max(0, min(level, math.MaxInt16))}
		s.ShowVitals()
	})
}

// Heal gives the player full health and food, puts out its fire and ends its fall.
func (p *Player) Heal() {
	p.change(func(s *play.Session) { s.Player.Fire, s.Player.FallDistance = 0, 0 })
	p.SetHealth(math.MaxFloat32)
	p.SetFood(fullFood)
}

// Effect is what a potion gives.
type Effect struct {
	// Type is the name in the effect command, such as speed.
	Type string
	// Level is up to 256. Left at 0, it means 1.
	Level int
	// Ticks is how long it lasts. Left at 0, it has no end.
	Ticks int
	// Hidden leaves out the particles.
	Hidden bool
}

func (e Effect) effect() (item.Effect, error) {
	id, known := item.EffectNamed(e.Type)
	switch {
	case !known:
		return item.Effect{}, fmt.Errorf("there is no effect %q", e.Type)
	case e.Level < 0 || e.Level > math.MaxUint8+1:
		return item.Effect{}, fmt.Errorf("an effect's level is from 1 to 256, not %d", e.Level)
	case e.Ticks < 0:
		return item.Effect{}, fmt.Errorf("an effect cannot last %d ticks", e.Ticks)
	}
	ticks := min(cmp.Or(e.Ticks, math.MaxInt32), math.MaxInt32)
	if id.Kind().Instant { // it would act in each tick
		ticks = 1
	}
	return item.Effect{ID: id, Amplifier: max(e.Level, 1) - 1, Ticks: ticks, Hidden: e.Hidden}, nil
}

// Effects lists the player's effects, with the ticks that they have left.
func (p *Player) Effects() (effects []Effect) {
	if !p.Online() {
		return nil
	}
	for _, e := range p.session.Player.Effects() {
		effects = append(effects, Effect{Type: e.ID.Kind().Name, Level: e.Level(), Ticks: e.Ticks, Hidden: e.Hidden})
	}
	return effects
}

// AddEffect gives the player an effect, as a potion would.
func (p *Player) AddEffect(e Effect) error {
	if !p.Online() {
		return ErrGone
	}
	effect, err := e.effect()
	if err == nil {
		p.change(func(s *play.Session) { s.Player.AddEffect(effect) })
	}
	return err
}

// RemoveEffect ends an effect, if the player has it.
func (p *Player) RemoveEffect(effectType string) {
	id, known := item.EffectNamed(effectType)
	if known {
		p.change(func(s *play.Session) { s.Player.RemoveEffect(id) })
	}
}
