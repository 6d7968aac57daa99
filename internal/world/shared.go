package world

import (
	"math/rand/v2"
	"strings"

	"mc47/internal/geom"
	"mc47/internal/timing"
	"mc47/internal/world/anvil"
)

// Difficulty is numbered as on the wire.
type Difficulty uint8

// The difficulties.
const (
	Peaceful Difficulty = iota
	Easy
	Normal
	Hard
)

// Shared is what all dimensions of a save or an arena have in common: its level.dat, alive.
type Shared struct {
	Seed           int64
	GameMode       int   // of new players
	Age, TimeOfDay int64 // in ticks
	Spawn          geom.BlockPos
	Border         geom.Border
	Difficulty     Difficulty
	Rules          Rules
	Weather        Weather
	Timings        *timing.Sheet // nil unless ticks are being sampled

	stored  anvil.Level // as it was on opening
	dimming uint8       // of sky light, by night and weather
}

// NewShared brings a level.dat to life. Of the options, it takes the game mode, the difficulty and the limit of the border.
func NewShared(stored anvil.Level, o Options) *Shared {
	s := &Shared{
		Seed:       stored.Seed,
		GameMode:   ownOr(stored.GameType, o.GameMode, o.OverrideGameMode),
		Age:        stored.Time,
		TimeOfDay:  stored.DayTime,
		Spawn:      stored.Spawn,
		Border:     geom.Border{X: stored.Border.CentreX, Z: stored.Border.CentreZ, Size: stored.Border.Size, Limit: float64(o.BorderLimit)},
		Difficulty: Difficulty(ownOr(stored.Difficulty, int(o.Difficulty), o.OverrideDifficulty)),
		Rules:      DefaultRules(),
		Weather:    newWeather(stored.Weather, rand.New(rand.NewPCG(uint64(stored.Seed), ^uint64(stored.Time)))),
		stored:     stored,
	}
	if s.Hardcore() {
		s.SetDifficulty(Hard)
	}
	for _, rule := range stored.Rules {
		s.Rules[Rule(rule.Name)] = rule.Value
	}
	s.dimming = s.skyDimming()
	return s
}

// LevelType is the generator as clients are told it, who draw the horizon by it.
func (s *Shared) LevelType() string {
	for _, name := range []string{"flat", "amplified", "largeBiomes", "customized", "default_1_1"} {
		if strings.EqualFold(name, s.stored.Generator) {
			return name
		}
	}
	return "default"
}

// ownOr picks a save's own game mode or difficulty, unless it has none of the four.
func ownOr(own, option int, override bool) int {
	if override || own < 0 || own > 3 {
		return option
	}
	return own
}

// Advance moves the time and the weather on by a tick, before any dimension's Tick.
func (s *Shared) Advance() {
	s.Weather.tick()
	s.dimming = s.skyDimming()
	s.Age++
	if s.Rules.On(DoDaylightCycle) {
		s.TimeOfDay++
	}
}

// SavedBorder has the border's damage and warning settings.
func (s *Shared) SavedBorder() *anvil.Border { return &s.stored.Border }

// Hardcore reports whether a death is final.
func (s *Shared) Hardcore() bool { return s.stored.Hardcore }

// SetDifficulty changes the difficulty, in the save too. A hardcore world stays hard.
func (s *Shared) SetDifficulty(difficulty Difficulty) {
	if s.Hardcore() {
		difficulty = Hard
	}
	s.Difficulty, s.stored.Difficulty = difficulty, int(difficulty)
}

// LevelDat returns level.dat as it should be now.
func (s *Shared) LevelDat() anvil.Level {
	level := s.stored.Clone()
	level.Time, level.DayTime, level.Spawn, level.Weather = s.Age, s.TimeOfDay, s.Spawn, s.Weather.Weather
	for _, name := range s.Rules.Names() {
		level.Rules.Set(string(name), s.Rules[name])
	}
	return level
}
