package config

import (
	"net/netip"
	"regexp"
	"strings"
	"testing"
)

const guardedProperties = "#Minecraft server properties\r\nonline-mode=true\r\nwhite-list=true\r\nlevel-name=old\r\n"

func guarded(c *Config) { c.OnlineMode, c.Whitelist, c.World = true, true, "old" }

func TestAnUneditedFileOverridesNothing(t *testing.T) {
	first := read(t, "testdata/first-sample.yaml")
	for name, text := range map[string]string{
		"today's":                             sample,
		"the first":                           first,
		"CRLF and BOM":                        "\uFEFF" + strings.ReplaceAll(first, "\n", "\r\n"),
		"no last line end":                    strings.TrimSpace(first),
		"by an init beside server.properties": strings.Replace(first, "\npvp:", "\n# (set in server.properties) pvp:", 1),
	} {
		t.Run(name, func(t *testing.T) {
			inFolder(t, text)
			c, _ := load(t)
			for key, named := range c.Named {
				if named {
					t.Errorf("%s counts as named", key)
				}
			}
			write(t, PropertiesFile, guardedProperties)
			expect(t, guarded)
		})
	}
}

func TestTheSampleShowsTheDefaults(t *testing.T) {
	inFolder(t, regexp.MustCompile(`(?m)^#([a-z-]+:)`).ReplaceAllString(sample, "$1"))
	expect(t, func(c *Config) { c.WhitelistFixed = true })
}

func TestAFileMayNotTurnOffAGuard(t *testing.T) {
	edited := strings.Replace(read(t, "testdata/first-sample.yaml"), "max-players: 20", "max-players: 5", 1)
	inFolder(t, edited)
	write(t, PropertiesFile, guardedProperties)
	expectError(t, "config.yaml:13 turns online-mode off, and server.properties:2 turns it on")

	write(t, fileName, "online-mode: no\nwhite-list: off")
	expectError(t, "config.yaml:2 turns white-list off, and server.properties:3 turns it on")
	for _, args := range [][]string{
		{"--white-list=false", "--online-mode=false"},
		{"--white-list", "--online-mode"},
		{"--white-list", "--forwarding=legacy", "--forwarding-token=x"},
	} {
		_, err := load(t, args...)
		if err != nil {
			t.Errorf("%v: %v", args, err)
		}
	}
}

func TestVanillasSpellingWins(t *testing.T) {
	for _, text := range []string{"white-list=true\nWhite-List=false", "White-List=false\nwhite-list=true"} {
		withProperties(t, text)
		expect(t, func(c *Config) {
			c.Whitelist = true
			c.Notices = []string{"these keys of server.properties give way to the same key in lower case: White-List"}
		})
	}
}

func TestNamedSettings(t *testing.T) {
	inFolder(t, "seed: 0")
	write(t, PropertiesFile, "difficulty=1\ngamemode=")
	t.Setenv("MC47_PVP", "true")
	c, err := load(t, "--max-players", "20")
	for key, want := range map[string]bool{"seed": true, "difficulty": true, "pvp": true, "max-players": true, "gamemode": false, "motd": false} {
		if err != nil || c.Named[key] != want {
			t.Errorf("%s is named: %v, with error %v", key, c.Named[key], err)
		}
	}
}

func TestAllowedPeers(t *testing.T) {
	inFolder(t, `allowed-peers: [100.64.0.1/10, "*.TS.net", den.example.]`)
	expect(t, func(c *Config) {
		c.AllowedRanges = []netip.Prefix{netip.MustParsePrefix("100.64.0.0/10")}
		c.AllowedHosts = []string{"*.ts.net", "den.example"}
	})
}
