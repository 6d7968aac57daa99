package builtin_test

import (
	"strings"
	"testing"

	"mc47/api"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestTimingsNameWhatTakesTheTick(t *testing.T) {
	t.Parallel()
	clock := api.Plugin{Name: "clock", Start: func(s *api.Server) error {
		s.Every(1, func() {})
		return nil
	}}
	env := servertest.StartWith(t, []api.Plugin{clock}, servertest.WithHTTP)
	env.Join("A", servertest.Here)
	expect.Contains(t, "before any sample", env.Command("timings report"), "Nothing has been sampled")
	expect.Contains(t, "too long a sample", env.Command("timings start 601"), "600")
	env.Command("summon Pig 20 4 -20")
	env.Command("setblock 3 4 3 daylight_detector")

	env.Command("timings start 1")
	env.Ticks(20)
	report := env.Command("timings report")
	for _, want := range []string{"20 of 20 ticks", "ms: the main save", "ms: x 24, z -24 in the main save", "ms: Pig", "ms: daylight_detector", "ms: clock"} {
		expect.Contains(t, "the report", report, want)
	}
	_, page := env.GetPage("/inspector/timings")
	expect.Contains(t, "the inspector's report", page, `"name":"Pig"`)

	env.Command("summon Cow 2 4 2")
	env.Ticks(2)
	expect.Equal(t, "the report after the sample has ended", env.Command("timings report"), report)
	env.Command("timings start")
	env.Tick()
	expect.Equal(t, "a new sample has the cow", strings.Contains(env.Command("timings report"), "ms: Cow"), true)
}
