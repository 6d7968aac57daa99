// Package config reads the server's settings from a file, the environment and flags.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"path/filepath"
	"time"
)

// Config holds every setting, checked. The table in settings says what each means.
type Config struct {
	Dir                  string
	Listen               string // as net.Listen takes it
	Rcon                 string // likewise; unused while RconPassword is empty
	RconPassword         string
	World                string // "" for the folder "world" in Dir
	Generator            string
	GeneratorSettings    string
	GenerateStructures   bool
	Seed                 int64
	ViewDistance         int
	MaxPlayers           int
	Gamemode             Gamemode
	Difficulty           Difficulty
	PVP                  bool
	AllowFlight          bool
	AnnounceAchievements bool
	AllowNether          bool
	Hardcore             bool
	MaxBuildHeight       int
	MaxWorldSize         int
	ResourcePack         string // a URL
	ResourcePackHash     string
	BroadcastConsole     bool
	BroadcastRcon        bool
	SpawnMonsters        bool
	SpawnAnimals         bool
	SpawnNPCs            bool
	EnableCommandBlock   bool
	MOTD                 string
	CompressionThreshold int
	AllowPublicPeers     bool
	AllowedRanges        []netip.Prefix // of allowed-peers, in the form of TrustedProxies
	AllowedHosts         []string       // of allowed-peers, in lower case; "*." begins a whole domain
	LogLevel             string
	LogCommands          bool
	LogFormat            string
	Record               string

	BackupDir   string        // "" for the folder "backups" in Dir
	BackupEvery time.Duration // 0 is never
	BackupKeep  int

	PluginGrants map[string]Grants // by the plugin's name

	Whitelist         bool
	OpPermissionLevel int
	SpawnProtection   int
	ForceGamemode     bool
	PlayerIdleTimeout int // minutes; 0 is none

	Rules string // "vanilla" or "strict": what each Part is, unless it is set
	Parts

	Knockback         string             // the profile of players who have none of their own
	KnockbackProfiles map[string]Profile // besides vanilla's; names are in lower case
	KnockbackPlayers  map[string]string  // likewise

	OnlineMode       bool
	SessionServer    string // a URL without a final slash
	Query            bool
	QueryPort        int // 0 for the game's
	LANAnnounce      bool
	Forwarding       Forwarding
	ForwardingTokens []string
	TrustedProxies   []netip.Prefix // masked, and IPv4 is never mapped into IPv6
	ProxyProtocol    bool
	HTTP             string // as net.Listen takes it; "" is off
	HTTPToken        string
	Pprof            bool

	// These are findings of Load, and not settings.
	Named          map[string]bool // by key: a flag, a variable or one of the two files sets it, if only to its default
	WhitelistFixed bool            // white-list is set above server.properties, where the whitelist command keeps it
	Source         Source
	Notices        []string // what to tell the operator once
}

// Forwarding is how a proxy tells the server who a player is.
type Forwarding string

// The kinds of forwarding.
const (
	NoForwarding     Forwarding = "none"
	LegacyForwarding Forwarding = "legacy"
)

// Gamemode is numbered as in vanilla.
type Gamemode uint8

// The game modes.
const (
	Survival Gamemode = iota
	Creative
	Adventure
	Spectator
)

// Difficulty is numbered as in vanilla.
type Difficulty uint8

// The difficulties.
const (
	Peaceful Difficulty = iota
	Easy
	Normal
	Hard
)

const (
	whitelistKey    = "white-list"
	onlineModeKey   = "online-mode"
	defaultPort     = "25565"
	defaultRconPort = "25575"

	minHTTPToken    = 16
	minViewDistance = 3
	maxViewDistance = 32
	maxThreshold    = math.MaxInt32
	minBuildHeight  = 64
	maxBuildHeight  = 256
	maxWorldSize    = 29_999_984
	worldRadius     = 30_000_000
	maxIdleMinutes  = 1_000_000 // in ticks, this fits in 32 bits
)

// setting is a key of the file, a variable and a flag.
type setting struct {
	key      string
	fallback string // the default, as a user would type it
	help     string
	parser
}

// settings lists every setting, with parsers that write to c.
// A new row also needs an entry in config.yaml and docs/configuration.md.
func settings(c *Config) []setting {
	return []setting{
		{dirKey, ".", "the server's folder", folder(&c.Dir)},
		{"listen", ":" + defaultPort, "where players connect", address(&c.Listen)},
		{"rcon", ":" + defaultRconPort, "where RCON clients connect", address(&c.Rcon)},
		{"rcon-password", "", "the RCON password; RCON is off while it is empty", secret(&c.RconPassword)},
		{"world", "", "the world's folder; empty is world in the server's folder", path(&c.World)},
		{"generator", "default", "the terrain of a new world", oneOf(&c.Generator, append(levelTypes, "void")...)},
		{"generator-settings", "", "the preset of a new flat world, or the JSON of a customized one", preset(&c.GeneratorSettings)},
		{"generate-structures", "true", "give a new world villages, temples, strongholds and the like", boolean(&c.GenerateStructures)},
		{"seed", "0", "the seed of a new world; 0 picks one, unless the world is flat or void", between(&c.Seed, math.MinInt64, math.MaxInt64)},
		{"view-distance", "10", "how many chunks a player sees in each direction", between(&c.ViewDistance, minViewDistance, maxViewDistance)},
		{"max-players", "20", "how many players may be online at once", between(&c.MaxPlayers, 1, math.MaxInt32)},
		{"gamemode", "survival", "the game mode of new players; unless set, a save keeps its own", numbered(&c.Gamemode, "survival", "creative", "adventure", "spectator")},
		{"difficulty", "easy", "how hard survival is; unless set, a save keeps its own", numbered(&c.Difficulty, "peaceful", "easy", "normal", "hard")},
		{"hardcore", "false", "make a new world hard for good, and ban who dies in it", boolean(&c.Hardcore)},
		{"max-build-height", "256", "players place and dig only below this height", between(&c.MaxBuildHeight, minBuildHeight, maxBuildHeight)},
		{"max-world-size", "29999984", "how far from 0, 0 the world's border can reach", between(&c.MaxWorldSize, 1, maxWorldSize)},
		{"resource-pack", "", "the URL of a resource pack that players are offered", packURL(&c.ResourcePack)},
		{"resource-pack-hash", "", "its SHA-1, by which clients keep it", packHash(&c.ResourcePackHash)},
		{"pvp", "true", "let players hurt each other", boolean(&c.PVP)},
		{"allow-flight", "false", "do not kick players who float in survival", boolean(&c.AllowFlight)},
		{"allow-nether", "true", "let portals lead to the Nether", boolean(&c.AllowNether)},
		{"spawn-monsters", "true", "let monsters spawn by themselves", boolean(&c.SpawnMonsters)},
		{"spawn-animals", "true", "let animals spawn; false also removes those that exist", boolean(&c.SpawnAnimals)},
		{"spawn-npcs", "true", "false removes villagers", boolean(&c.SpawnNPCs)},
		{"enable-command-block", "true", "let command blocks and signs run commands", boolean(&c.EnableCommandBlock)},
		{"announce-player-achievements", "true", "tell everyone when a player earns an achievement", boolean(&c.AnnounceAchievements)},
		{"motd", "A Minecraft Server", "the text in the server list", text(&c.MOTD)},
		{"compression-threshold", "256", "compress packets from this many bytes up; -1 is off", between(&c.CompressionThreshold, -1, maxThreshold)},
		{"allowed-peers", "", "CIDR ranges and host names that count as local, with commas between", peers(&c.AllowedRanges, &c.AllowedHosts)},
		{"allow-public-peers", "false", "let public peers use RCON, and join although anyone can claim any name", boolean(&c.AllowPublicPeers)},
		{"log-level", "info", "the least severe messages to log", oneOf(&c.LogLevel, "debug", "info", "warn", "error")},
		{"log-format", "text", "text for people, or a JSON object on each line", oneOf(&c.LogFormat, "text", "json")},
		{"log-commands", "false", "log every command of players, the console and RCON", boolean(&c.LogCommands)},
		{"record", "", "write a trace of the game to this new file", path(&c.Record)},

		{"backup-dir", "", "where backups go; empty is backups in the server's folder", path(&c.BackupDir)},
		{"backup-every", "off", "how often to back up the world, such as 6h", period(&c.BackupEvery)},
		{"backup-keep", "7", "how many scheduled backups to keep", between(&c.BackupKeep, 1, maxBackupsKept)},
		{"plugin-grants", "", "what scripts may reach, such as '{stats: {hosts: [example.org]}}'", grants(&c.PluginGrants)},

		{whitelistKey, "false", "admit only operators and the players in whitelist.json", boolean(&c.Whitelist)},
		{"op-permission-level", "4", "the level that the op command gives", between(&c.OpPermissionLevel, 1, 4)},
		{"broadcast-console-to-ops", "true", "show operators what the console's commands change", boolean(&c.BroadcastConsole)},
		{"broadcast-rcon-to-ops", "true", "show operators what RCON's commands change", boolean(&c.BroadcastRcon)},
		{"spawn-protection", "0", "only operators build this near the spawn, once there is one; 0 is off", between(&c.SpawnProtection, 0, worldRadius)},
		{"force-gamemode", "false", "put players back in the default game mode when they join", boolean(&c.ForceGamemode)},
		{"player-idle-timeout", "0", "kick players who are idle for this many minutes; 0 is never", between(&c.PlayerIdleTimeout, 0, maxIdleMinutes)},

		{"rules", "vanilla", "vanilla to the tick, or strict, which turns on the six parts of the netcode", oneOf(&c.Rules, "vanilla", "strict")},
		{"sequence-numbers", "auto", "know what each client has applied, and correct each fault once", part(&c.SequenceNumbers)},
		{"lag-compensation", "auto", "judge a hit by where its attacker saw the target", part(&c.LagCompensation)},
		{"check-moves", "auto", "refuse moves that no input explains", part(&c.CheckMoves)},
		{"check-actions", "auto", "refuse fast digging, and attacks by the dead", part(&c.CheckActions)},
		{"mend-tracker", "auto", "mend vanilla's invisible, offset and wry-headed players", part(&c.MendTracker)},
		{"reconciliation", "auto", "number the corrections of clients that ask for it", part(&c.Reconciliation)},
		{"report-only", "false", "report the moves and hits that the parts would refuse, and let vanilla's rules decide", boolean(&c.ReportOnly)},
		{knockbackKey, VanillaProfile, "the server's knockback profile", profileNamed(&c.Knockback)},
		{profilesKey, "", "more profiles, such as '{combo: {hit-delay: 1}}'", profiles(&c.KnockbackProfiles)},
		{playersKey, "", "players with a profile of their own, such as '{Steve: combo}'", assignments(&c.KnockbackPlayers)},

		{onlineModeKey, "false", "check each player's account with the session server", boolean(&c.OnlineMode)},
		{"session-server", "https://sessionserver.mojang.com", "where online mode checks accounts", baseURL(&c.SessionServer)},
		{"lan-announce", "true", "appear in the multiplayer list on the local network", boolean(&c.LANAnnounce)},
		{"enable-query", "false", "answer the UDP query of server lists and panels", boolean(&c.Query)},
		{"query-port", "0", "the query's port; 0 is the game's", between(&c.QueryPort, 0, math.MaxUint16)},
		{"forwarding", "none", "take players' identities from a BungeeCord, Velocity or Gate proxy", oneOf(&c.Forwarding, NoForwarding, LegacyForwarding)},
		{"forwarding-token", "", "the BungeeGuard token that the proxy must send, or a list of them in brackets", tokens(&c.ForwardingTokens)},
		{"trusted-proxies", "", "the addresses or CIDR ranges of proxies, with commas between", ranges(&c.TrustedProxies)},
		{"proxy-protocol", "false", "take players' addresses from a trusted proxy's PROXY header", boolean(&c.ProxyProtocol)},
		{"http", "", "where to serve the inspector page, /healthz and /metrics; empty is off", optional(address(&c.HTTP), &c.HTTP)},
		{"http-token", "", "the password of the inspector page; without it only this machine may look", secret(&c.HTTPToken)},
		{"pprof", "false", "also serve /debug/pprof/ at the http address", boolean(&c.Pprof)},
	}
}

// checkTogether refuses settings that are good alone, but together would let
// anyone claim an identity or an address, or would silently do nothing.
func (c *Config) checkTogether() error {
	errs := []error{c.checkKnockback()}
	refuse := func(when bool, why string) {
		if when {
			errs = append(errs, errors.New(why))
		}
	}
	forwarded, trusts := c.Forwarding == LegacyForwarding, len(c.TrustedProxies) > 0
	refuse(forwarded && len(c.ForwardingTokens) == 0 && !trusts,
		"forwarding: legacy needs forwarding-token or trusted-proxies, or anyone could claim to be any player")
	refuse(!forwarded && len(c.ForwardingTokens) > 0,
		"forwarding-token protects nothing without forwarding: legacy")
	refuse(forwarded && c.OnlineMode,
		"online-mode cannot be on with forwarding: legacy, where the proxy checks the accounts")
	refuse(c.ProxyProtocol && !trusts,
		"proxy-protocol needs trusted-proxies, or anyone could claim any address")
	refuse(c.HTTPToken != "" && len(c.HTTPToken) < minHTTPToken,
		fmt.Sprintf("http-token needs at least %d characters, or it could be guessed", minHTTPToken))
	refuse(c.Pprof && c.HTTP == "",
		"pprof needs an http address to be served at")
	refuse(c.SequenceNumbers == Off && c.needsSequenceNumbers(),
		"sequence-numbers cannot be off while lag-compensation, check-moves or reconciliation is on")
	return errors.Join(errs...)
}

// Default returns the settings of a server with no file, variables or flags.
func Default() Config {
	var c Config
	for _, s := range settings(&c) {
		s.parse(s.fallback)
	}
	return c
}

// WorldDir is the world's folder.
func (c *Config) WorldDir() string { return cmp.Or(c.World, filepath.Join(c.Dir, "world")) }
