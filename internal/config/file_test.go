package config

import (
	"net/netip"
	"strings"
	"testing"
)

func TestFileForms(t *testing.T) {
	seed := func(c *Config) { c.Seed = 7 }
	for text, want := range map[string]func(*Config){
		"":                   unchanged,
		"# seed: 7\n":        unchanged,
		"---\n":              unchanged,
		"\uFEFF":             unchanged,
		"rcon-password:":     unchanged,
		"rcon-password: ~":   unchanged,
		"\uFEFFseed: 7":      seed,
		"#\r\nseed: 7\r\n":   seed,
		"seed:\u00A07":       seed,
		"Seed: '7' # lucky":  seed,
		"seed: 007":          seed,
		"---\n---\nseed: +7": seed,
		`{"seed": 7}`:        seed,
		"\xFF\xFEs\x00e\x00e\x00d\x00:\x00 \x007\x00": seed,

		"pvp: No\nallow-flight: ON": func(c *Config) { c.PVP, c.AllowFlight = false, true },
		"gamemode: 1":               func(c *Config) { c.Gamemode = Creative },
		"difficulty: Hard":          func(c *Config) { c.Difficulty = Hard },
		"listen: 25566":             func(c *Config) { c.Listen = ":25566" },
		"listen: :0":                func(c *Config) { c.Listen = ":0" },
		"listen: '[::1]:25566'":     func(c *Config) { c.Listen = "[::1]:25566" },
		"motd:":                     func(c *Config) { c.MOTD = "" },
		`motd: "&a #1\nPvP: on "`:   func(c *Config) { c.MOTD = "&a #1\nPvP: on " },
	} {
		t.Run(text, func(t *testing.T) {
			inFolder(t, text)
			expect(t, want)
		})
	}
}

func TestListForms(t *testing.T) {
	want := []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	for _, typed := range []string{" 10.0.0.0/8,::1", ` [10.0.0.0/8, "::1"]`, "\n  - 10.0.0.0/8\n  - ::1"} {
		inFolder(t, "trusted-proxies:"+typed)
		expect(t, func(c *Config) { c.TrustedProxies = want })
	}
}

func TestTextStaysAsTyped(t *testing.T) {
	for _, typed := range []string{"0123", "1e3", "1.50", "0x1F", "1_000", "yes", "True", "2015-12-09", "12:30", "a#b", "123456789012345678901234"} {
		inFolder(t, "rcon-password: "+typed)
		expect(t, func(c *Config) { c.RconPassword = typed })
	}
}

func TestBadFiles(t *testing.T) {
	for text, want := range map[string]string{
		"seed: 1\n\nSEED: 2":           "config.yaml:3: seed is already set on line 1",
		"seed:":                        `seed cannot be ""`,
		"dir: /srv":                    "use --dir or MC47_DIR",
		"viewDistance: 4":              "did you mean view-distance?",
		"difficult-mobs: false":        `no setting "difficult-mobs": use listen, rcon,`,
		"rcon:\n  password: x":         "config.yaml:1: rcon takes one plain value",
		"motd: ! Welcome !":            "in quotes",
		"motd: [EU]":                   "motd takes one plain value",
		"motd: &aHello there":          "in quotes",
		"rcon-password: !secret":       "in quotes",
		"seed: 1\nlisten: [::1]:25565": "quotes around",
		"motd: PvP: on":                "quotes around",
		"motd: Caf\xE9":                "UTF-8",
		"view-distance=4\npvp=false":   `config.yaml:1: these are not settings: write one "key: value"`,
		"seed:7":                       "a space after the colon",
	} {
		t.Run(text, func(t *testing.T) {
			inFolder(t, text)
			expectError(t, want)
		})
	}
	inFolder(t, strings.Repeat("#", maxFile+1))
	expectError(t, "config.yaml has over")
}

func FuzzFile(f *testing.F) {
	for _, seed := range []string{"seed: 7\nmotd: 'a'", "a: &x [*x]", "? [a]\n: b\n---\n", "listen: 1"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		f, _ := parseFile(fileName, data)
		for key, value := range f.values {
			if s, err := fileSetting(key, fileName); err != nil || !s.parse(value.(string)) {
				t.Errorf("accepted %s: %q", key, value)
			}
		}
	})
}
