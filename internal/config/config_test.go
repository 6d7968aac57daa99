package config

import (
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"github.com/spf13/pflag"
)

func TestMain(m *testing.M) {
	for _, pair := range os.Environ() {
		if name, _, _ := strings.Cut(pair, "="); strings.HasPrefix(name, envPrefix) {
			_ = os.Unsetenv(name)
		}
	}
	m.Run()
}

func write(t *testing.T, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// inFolder moves to a new folder, whose config.yaml holds text.
func inFolder(t *testing.T, text string) {
	t.Helper()
	t.Chdir(t.TempDir())
	write(t, fileName, text)
}

func load(t *testing.T, args ...string) (Config, error) {
	t.Helper()
	flags := pflag.NewFlagSet("serve", pflag.ContinueOnError)
	AddFlags(flags)
	if err := flags.Parse(args); err != nil {
		t.Fatal(err)
	}
	return Load(flags)
}

// expect loads the settings, which must be the defaults after a change.
func expect(t *testing.T, change func(*Config), args ...string) {
	t.Helper()
	want := Default()
	change(&want)
	got, err := load(t, args...)
	if diff := cmp.Diff(want, got, cmpopts.EquateComparable(netip.Prefix{}), cmpopts.IgnoreFields(Config{}, "Named", "Source")); err != nil || diff != "" {
		t.Errorf("error %v; -want +got:\n%s", err, diff)
	}
}

func expectError(t *testing.T, want string, args ...string) {
	t.Helper()
	if _, err := load(t, args...); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want an error with %q", err, want)
	}
}

func unchanged(*Config) {}

func TestDefaults(t *testing.T) {
	want := Config{
		Dir: ".", Listen: ":25565", Rcon: ":25575", Generator: "default", GenerateStructures: true, ViewDistance: 10, MaxPlayers: 20,
		Gamemode: Survival, Difficulty: Easy, PVP: true, EnableCommandBlock: true, AnnounceAchievements: true,
		AllowNether: true, SpawnMonsters: true, SpawnAnimals: true, SpawnNPCs: true, MOTD: "A Minecraft Server",
		CompressionThreshold: 256, LogLevel: "info", LogFormat: "text", OpPermissionLevel: 4,
		SessionServer: "https://sessionserver.mojang.com", LANAnnounce: true, Forwarding: NoForwarding,
		Rules: "vanilla", Knockback: "vanilla", BackupKeep: 7,
		MaxBuildHeight: 256, MaxWorldSize: 29999984, BroadcastConsole: true, BroadcastRcon: true,
	}
	t.Chdir(t.TempDir())
	expect(t, func(c *Config) { *c = want })
	expect(t, unchanged)
}

func TestSampleFileAndDocsFollowTheTable(t *testing.T) {
	const sample = "../../config.yaml"
	expect(t, unchanged, "--config", sample)
	text, docs := read(t, sample), read(t, "../../docs/configuration.md")
	if text != read(t, "sample.yaml") {
		t.Error("internal/config/sample.yaml is not a copy of config.yaml")
	}
	for _, s := range settings(new(Config)) {
		if s.key != dirKey && !strings.Contains(text, "\n#"+s.key+":") {
			t.Errorf("config.yaml lacks a line that begins #%s:", s.key)
		}
		row := strings.ReplaceAll("| `"+s.key+"` | `"+s.fallback+"` |", " ``", "")
		if !strings.Contains(docs, row) {
			t.Errorf("docs/configuration.md lacks the row %s", row)
		}
	}
}

func TestEverySettingFromEverySource(t *testing.T) {
	typed := map[string]string{
		"listen": "127.0.0.1:1", "rcon": "localhost:2", "rcon-password": "0123", "generator": "flat",
		"seed": "-9223372036854775808", "view-distance": "32", "max-players": "1", "gamemode": "spectator",
		"difficulty": "0", "pvp": "off", "generate-structures": "no", "allow-flight": "yes", "allow-nether": "no", "enable-command-block": "no", "announce-player-achievements": "no",
		"spawn-monsters": "no", "spawn-animals": "no", "spawn-npcs": "no", "motd": "§aCafé 🙂", "compression-threshold": "-1",
		"allow-public-peers": "true", "log-level": "warn", "log-format": "JSON", "white-list": "on",
		"op-permission-level": "2", "spawn-protection": "8", "force-gamemode": "1", "player-idle-timeout": "5",
		"session-server": "http://127.0.0.1:3/auth/", "lan-announce": "no", "forwarding": "legacy", "forwarding-token": "007",
		"trusted-proxies": "10.1.2.3/8, ::ffff:127.0.0.1", "proxy-protocol": "true", "http": "127.0.0.1:4", "pprof": "true",
		"rules": "Strict", "sequence-numbers": "on", "lag-compensation": "false", "check-moves": "no", "check-actions": "true",
		"mend-tracker": "0", "reconciliation": "AUTO", "report-only": "true", "backup-dir": "vault", "backup-every": "1H30m", "backup-keep": "3",
		"hardcore": "yes", "max-build-height": "100", "max-world-size": "9", "broadcast-console-to-ops": "no", "broadcast-rcon-to-ops": "no",
		"resource-pack": "http://127.0.0.1/Pack.zip", "resource-pack-hash": "AB12",
		"enable-query": "true", "query-port": "5", "log-commands": "true",
		"plugin-grants": "{Stats: {hosts: Example.org}}", "knockback": "Soft", "knockback-profiles": "{soft: {}}", "knockback-players": "{Steve: vanilla}",
	}
	want := func(c *Config) {
		*c = Config{
			Dir: ".", Listen: "127.0.0.1:1", Rcon: "localhost:2", RconPassword: "0123", Generator: "flat",
			Seed: -1 << 63, ViewDistance: 32, MaxPlayers: 1, Gamemode: Spectator, Difficulty: Peaceful,
			AllowFlight: true, MOTD: "§aCafé 🙂", CompressionThreshold: -1, AllowPublicPeers: true, LogLevel: "warn",
			LogFormat: "json", Whitelist: true, WhitelistFixed: true, OpPermissionLevel: 2, SpawnProtection: 8, ForceGamemode: true, PlayerIdleTimeout: 5,
			SessionServer: "http://127.0.0.1:3/auth", Forwarding: LegacyForwarding, ForwardingTokens: []string{"007"}, Query: true, QueryPort: 5, LogCommands: true,
			TrustedProxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("127.0.0.1/32")},
			ProxyProtocol:  true, HTTP: "127.0.0.1:4", Pprof: true, BackupDir: "vault", BackupEvery: 90 * time.Minute, BackupKeep: 3,
			Hardcore: true, MaxBuildHeight: 100, MaxWorldSize: 9, ResourcePack: "http://127.0.0.1/Pack.zip", ResourcePackHash: "ab12",
			Rules: "strict", Parts: Parts{SequenceNumbers: On, LagCompensation: Off, CheckMoves: Off, CheckActions: On, MendTracker: Off, ReportOnly: true},
			PluginGrants: map[string]Grants{"stats": {Hosts: []string{"example.org"}}},
			Knockback:    "soft", KnockbackProfiles: map[string]Profile{"soft": NewProfile()}, KnockbackPlayers: map[string]string{"steve": "vanilla"},
		}
	}
	var lines, args []string
	for key, value := range typed {
		lines, args = append(lines, key+": "+value), append(args, "--"+key+"="+value)
	}
	inFolder(t, strings.Join(lines, "\n"))
	expect(t, want)

	inFolder(t, "")
	expect(t, want, args...)

	for key, value := range typed {
		t.Setenv(variable(key), value)
	}
	expect(t, want)
}

func TestPrecedence(t *testing.T) {
	inFolder(t, "seed: 1\nmax-players: 1\nview-distance: 3\nrcon-password: secret\n")
	t.Setenv("MC47_MAX_PLAYERS", "2")
	t.Setenv("MC47_VIEW_DISTANCE", "4")
	t.Setenv("MC47_RCON_PASSWORD", "")
	// A flag counts even where it repeats the default.
	expect(t, func(c *Config) { c.Seed, c.MaxPlayers, c.AllowFlight = 1, 2, true }, "--view-distance", "10", "--allow-flight")
}

func TestWhichFileIsRead(t *testing.T) {
	inFolder(t, "seed: 1")
	dir := t.TempDir()
	expect(t, func(c *Config) { c.Dir = dir }, "--dir", dir)

	write(t, filepath.Join(dir, fileName), "seed: 2")
	write(t, "other.conf", "seed: 3")
	expect(t, func(c *Config) { c.Dir, c.Seed = dir, 2 }, "--dir", dir)
	expect(t, func(c *Config) { c.Dir, c.Seed = dir, 3 }, "--dir", dir, "--config", "other.conf")
	expectError(t, "missing.yaml", "--config", "missing.yaml")
	expectError(t, dir, "--config", dir)

	t.Setenv("MC47_DIR", dir)
	expect(t, func(c *Config) { c.Dir, c.Seed = dir, 2 })
	t.Setenv("MC47_CONFIG", "other.conf")
	expect(t, func(c *Config) { c.Dir, c.Seed = dir, 3 })
}

func TestEveryFaultIsReported(t *testing.T) {
	inFolder(t, "view_distance: 4\ndifficulty: brutal\n")
	t.Setenv("MC47_MAX_PLAYER", "5")
	t.Setenv("MC47_GENERATOR", "hills")
	expectError(t, `environment: there is no setting "MC47_MAX_PLAYER": did you mean MC47_MAX_PLAYERS?
config.yaml:1: there is no setting "view_distance": did you mean view-distance?
config.yaml:2: difficulty cannot be "brutal": use peaceful, easy, normal or hard (or 0 to 3)
MC47_GENERATOR: generator cannot be "hills": use default, amplified, largeBiomes, customized, default_1_1, flat or void
--view-distance: view-distance cannot be "64": use a whole number from 3 to 32`,
		"--view-distance", "64", "--difficulty", "hard")
}

func TestBadValues(t *testing.T) {
	inFolder(t, "")
	for key, values := range map[string][]string{
		"dir":                   {""},
		"listen":                {"", "localhost", "127.0.0.1", "::1", ":65536", ":-1", ":http", "a b:1", "tcp://a:1"},
		"seed":                  {"9223372036854775808", "1.5", "0x10", "1,000"},
		"view-distance":         {"2", "33", "", "ten"},
		"max-players":           {"0", "4294967297"},
		"gamemode":              {"4", "-1", "hardcore"},
		"pvp":                   {"maybe", ""},
		"motd":                  {"\xff", strings.Repeat("x", maxText+1)},
		"compression-threshold": {"-2"},
		"log-level":             {"trace"},
		"backup-every":          {"6", "59s", "-1h", "daily"},
		"backup-keep":           {"0"},
		"session-server":        {"", "example.test", "ftp://example.test", "http://example.test/?a=b"},
		"trusted-proxies":       {"localhost", "0.0.0.0/0", "::/0", "10.0.0.0/33", "127.0.0.1:25577"},
		"allowed-peers":         {"0.0.0.0/0", "*", "*.", "a.*.net", "100.64.0", "100.64.0.0/33", "den.example:25565", "http://den.example"},
		"http":                  {"localhost"},
	} {
		for _, value := range values {
			expectError(t, "--"+key+": "+key+" cannot", "--"+key+"="+value)
		}
	}
}

func TestCombinationsThatWouldFailOpen(t *testing.T) {
	inFolder(t, "")
	expectError(t, "needs forwarding-token or trusted-proxies", "--forwarding", "legacy")
	expectError(t, "protects nothing", "--forwarding-token", "x")
	expectError(t, "online-mode cannot be on", "--forwarding", "legacy", "--forwarding-token", "x", "--online-mode")
	expectError(t, "proxy-protocol needs trusted-proxies", "--proxy-protocol")
	expectError(t, "at least 16 characters", "--http-token", "short")
	expectError(t, "pprof needs", "--pprof")
	expectError(t, "sequence-numbers cannot be off", "--rules", "strict", "--sequence-numbers=false")
}

func TestErrorsHideThePassword(t *testing.T) {
	inFolder(t, "rcon-password: !hunter2")
	if _, err := load(t, "--rcon-password", "hunter2\xff"); err == nil || strings.Contains(err.Error(), "hunter2") {
		t.Errorf("got %v", err)
	}
}
