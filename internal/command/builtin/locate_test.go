package builtin_test

import (
	"testing"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestLocateSearchesFromTheSender(t *testing.T) {
	env := servertest.Start(t, func(c *config.Config) { c.Generator, c.Seed = "default", 1 })
	expect.Contains(t, "a biome", env.Command("locate deep_ocean"), "The nearest deep_ocean is at x ")
	expect.Contains(t, "another dimension's", env.Command("locate fortress"), "there is no fortress within")
	expect.Contains(t, "nonsense", env.Command("locate castle"), `"castle" is no kind`)
	expect.Contains(t, "no argument", env.Command("locate"), "Usage")
}
