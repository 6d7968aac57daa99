package world

import (
	"math/rand/v2"

	"mc47/internal/world/anvil"
)

// duration is the range of ticks that some weather lasts.
type duration struct{ shortest, longest int }

var (
	calmDuration    = duration{12000, 180000}
	rainDuration    = duration{12000, 24000}
	thunderDuration = duration{3600, 15600}
)

// Weather is the sky's state.
type Weather struct {
	anvil.Weather
	Rain, Thunder float32 // from 0 to 1, following Raining and Thundering

	random *rand.Rand // its own, so that the hour of a start disturbs nothing else
}

func newWeather(saved anvil.Weather, random *rand.Rand) Weather {
	w := Weather{Weather: saved, random: random}
	if w.Raining {
		w.Rain = 1
		if w.Thundering {
			w.Thunder = 1
		}
	}
	return w
}

// Wet reports whether enough rain falls to matter.
func (w *Weather) Wet() bool { return w.Rain > 0.2 }

// Stormy reports whether lightning can strike.
func (w *Weather) Stormy() bool { return w.Thunder*w.Rain > 0.9 }

// Set fixes the weather for a number of ticks, or with 0 for a spell of the usual length.
func (w *Weather) Set(rain, thunder bool, ticks int) {
	w.Weather = anvil.Weather{Raining: rain, Thundering: thunder}
	if rain {
		w.RainTime, w.ThunderTime = ticks, ticks
	} else {
		w.ClearTime = ticks
	}
}

func (w *Weather) tick() {
	if w.ClearTime > 0 {
		// Both timers are held just short of running out, so a storm follows.
		w.ClearTime--
		w.Raining, w.Thundering, w.RainTime, w.ThunderTime = false, false, 2, 2
	}
	w.advance(&w.Thundering, &w.ThunderTime, &w.Thunder, thunderDuration)
	w.advance(&w.Raining, &w.RainTime, &w.Rain, rainDuration)
}

func (w *Weather) advance(on *bool, timer *int, strength *float32, lasts duration) {
	if !*on {
		lasts = calmDuration
	}
	if *timer <= 0 {
		*timer = lasts.shortest + w.random.IntN(lasts.longest-lasts.shortest)
	} else {
		*timer--
		if *timer == 0 {
			*on = !*on
		}
	}
	fade := -0.01
	if *on {
		fade = 0.01
	}
	*strength = max(0, min(float32(float64(*strength)+fade), 1))
}
