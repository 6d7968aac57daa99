package config

import (
	"path/filepath"
	"strings"
	"testing"
)

func withProperties(t *testing.T, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, PropertiesFile, text)
}

func TestVanillaProperties(t *testing.T) {
	withProperties(t, `#Minecraft server properties
generator-settings=
op-permission-level=3
allow-nether=false
level-name=My World
enable-query=false
allow-flight=true
server-port=25570
max-world-size=29999984
level-type=FLAT
enable-rcon=true
rcon.password=a\=${b}
force-gamemode=true
level-seed=Glacier
server-ip=127.0.0.1
network-compression-threshold=-5
max-build-height=120
white-list=true
hardcore=false
online-mode=true
pvp=false
difficulty=3
gamemode=1
player-idle-timeout=9
max-players=5
view-distance=2
spawn-protection=7
motd=\u00A7aHi
`)
	expect(t, func(c *Config) {
		c.Listen, c.Rcon, c.RconPassword = "127.0.0.1:25570", "127.0.0.1:25575", "a=${b}"
		c.World, c.Generator, c.Seed = "My World", "flat", 1772835215
		c.OpPermissionLevel, c.PlayerIdleTimeout, c.MaxPlayers, c.ViewDistance, c.SpawnProtection = 3, 9, 5, 3, 7
		c.AllowFlight, c.ForceGamemode, c.Whitelist, c.OnlineMode, c.PVP = true, true, true, true, false
		c.CompressionThreshold, c.Difficulty, c.Gamemode, c.MOTD = -1, Hard, Creative, "§aHi"
		c.AllowNether = false
		c.MaxBuildHeight = 128
	})
}

func TestPropertiesForms(t *testing.T) {
	cafe := func(c *Config) { c.MOTD = "§Café" }
	for text, want := range map[string]func(*Config){
		"": unchanged, "\uFEFF": unchanged, "max-players=\nlevel-name=": unchanged, "rcon.password=x": unchanged,
		"motd=§Café": cafe, "\uFEFFmotd=§Café\r\n": cafe, "motd=\xA7Caf\xE9": cafe, `motd=\u00a7Caf\u00E9`: cafe,
		"MOTD : §Café": cafe, "motd=x\rmotd=§Café": cafe, "motd=§Ca\\\r\n  fé": cafe,
		"\xFF\xFEm\x00o\x00t\x00d\x00=\x00\xA7\x00C\x00a\x00f\x00\xE9\x00": cafe,

		`motd=\uD83D\uDE00 \\uD83D`: func(c *Config) { c.MOTD = `😀 \uD83D` },
		"motd=":                     func(c *Config) { c.MOTD = "" },
		"pvp=FALSE \nlevel-seed=-7": func(c *Config) { c.PVP, c.Seed = false, -7 },
		`server-ip=\:\:1`:           func(c *Config) { c.Listen, c.Rcon = "[::1]:25565", "[::1]:25575" },
		"level-type=LARGEBIOMES":    func(c *Config) { c.Generator = "largeBiomes" },
		"level-type=BIOMESOP": func(c *Config) {
			c.Notices = []string{"these keys of server.properties have no effect here: level-type"}
		},
	} {
		t.Run(text, func(t *testing.T) {
			withProperties(t, text)
			expect(t, want)
		})
	}
}

func TestBadProperties(t *testing.T) {
	for text, want := range map[string]string{
		"online-mode=ture":    `server.properties: online-mode cannot be "ture"`,
		"enable-rcon=maybe":   `server.properties: enable-rcon cannot be "maybe"`,
		"server-port=99999":   `server.properties (server-ip and server-port): listen cannot be ":99999"`,
		`level-name=C:\users`: "Line 1: invalid unicode literal",
	} {
		withProperties(t, text)
		expectError(t, want)
	}
}

func TestPropertiesLieBelowEverythingElse(t *testing.T) {
	t.Chdir(t.TempDir())
	dir := t.TempDir()
	write(t, filepath.Join(dir, PropertiesFile), "max-players=1\nview-distance=4\npvp=false\nwhite-list=true\nlevel-name=w")
	write(t, filepath.Join(dir, fileName), "max-players: 2\nwhite-list: true")
	expect(t, func(c *Config) {
		c.Dir, c.World, c.MaxPlayers, c.PVP, c.Whitelist, c.WhitelistFixed = dir, filepath.Join(dir, "w"), 2, false, true, true
		c.Notices = []string{"these settings override what server.properties says: view-distance, max-players"}
	}, "--dir", dir, "--view-distance", "10")
}

func TestInitLeavesWhatIsThereInForce(t *testing.T) {
	withProperties(t, "online-mode=true\nserver-port=1\nwhite-list=true")
	if _, err := Init("."); err != nil {
		t.Fatal(err)
	}
	expect(t, func(c *Config) { c.OnlineMode, c.Listen, c.Whitelist = true, ":1", true })

	write(t, fileName, "mine")
	if _, err := Init("."); err == nil || read(t, fileName) != "mine" {
		t.Errorf("a second init gave %v and left %q", err, read(t, fileName))
	}
	if path, err := Init("new"); err != nil || read(t, path) != strings.ReplaceAll(sample, "\r\n", "\n") {
		t.Errorf("init in a new folder gave %v, or not the sample", err)
	}
}

func TestWithPropertyChangesOneLine(t *testing.T) {
	for before, want := range map[string]string{
		"":                                      "pvp=true\n",
		"#pvp=false\npvp-x=1":                   "#pvp=false\npvp-x=1\npvp=true\n",
		"motd=\xA7a\r\n PVP : false\r\na=b\r\n": "motd=\xA7a\r\npvp=true\r\na=b\r\n",
		"\uFEFFpvp=false":                       "\uFEFFpvp=true",
		"\xFF\xFEa\x00=\x00b\x00":               "a=b\npvp=true\n",
	} {
		if got := string(WithProperty([]byte(before), "pvp", "true")); got != want {
			t.Errorf("%q became %q, want %q", before, got, want)
		}
	}
}

func FuzzProperties(f *testing.F) {
	f.Add([]byte("a=b\\\n c\n#d\ne:\\uD83D\\uDE00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		values, _, _ := parseProperties(propertiesText(data))
		for key := range values {
			if key != word(key) {
				t.Errorf("the key %q is not in lower case", key)
			}
		}
	})
}
