package config

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestALeadingTildeIsTheHomeFolder(t *testing.T) {
	home := t.TempDir()
	t.Setenv("HOME", home)
	t.Setenv("USERPROFILE", home)
	inFolder(t, "world: ~/saves/Home")
	expect(t, func(c *Config) { c.World = filepath.Join(home, "saves", "Home") })
	expect(t, func(c *Config) { c.World = "~ann/Home" }, "--world=~ann/Home")

	write(t, filepath.Join(home, fileName), "seed: 1")
	write(t, filepath.Join(home, "other.yaml"), "seed: 2")
	write(t, filepath.Join(home, PropertiesFile), "pvp=false")
	expect(t, func(c *Config) { c.Dir, c.Seed, c.PVP = home, 1, false }, "--dir=~")
	expect(t, func(c *Config) { c.Seed = 2 }, "--config=~/other.yaml")

	err := os.MkdirAll("~/saves/Home", 0o755)
	if err != nil {
		t.Fatal(err)
	}
	expect(t, func(c *Config) { c.World = "~/saves/Home" })
}

func TestGeneratorSettings(t *testing.T) {
	long := "3;" + strings.Repeat("minecraft:stained_hardened_clay:14,", 255) + "minecraft:grass;1"
	inFolder(t, "")
	write(t, PropertiesFile, "level-type=FLAT\ngenerator-settings="+strings.ReplaceAll(long, ":", `\:`)+" \r\n")
	expect(t, func(c *Config) { c.Generator, c.GeneratorSettings = "flat", long })
	inFolder(t, "generator-settings: ;0")
	expect(t, func(c *Config) { c.GeneratorSettings = ";0" })
}
