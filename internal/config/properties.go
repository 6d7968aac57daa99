package config

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf16"
)

// PropertiesFile is vanilla's file of settings, in the server's folder.
const PropertiesFile = "server.properties"

// inherited is what a server.properties says, in the terms of the settings.
type inherited struct {
	path       string
	text       []byte
	outspelled []string
	values     map[string]property // by the setting's key
	unused     map[string]string   // the rest of the file
}

// property is a setting's value, and the keys of vanilla's that it comes from.
type property struct{ typed, from string }

func readProperties(dir string) (inherited, error) {
	path := filepath.Join(dir, PropertiesFile)
	data, err := ReadFile(path, maxFile)
	if errors.Is(err, os.ErrNotExist) {
		return inherited{}, nil
	} else if err != nil {
		return inherited{}, fmt.Errorf("reading the settings: %w", err)
	}
	text := propertiesText(data)
	unused, outspelled, err := parseProperties(text)
	if err != nil {
		return inherited{}, fmt.Errorf(`%s: %w (a backslash is written \\)`, path, err)
	}
	in := inherited{path: path, text: text, outspelled: outspelled, values: map[string]property{}, unused: unused}
	in.takePlainValues()
	in.takeWorld(dir)
	return in, in.takePorts(path)
}

// origin names the line that decides a key: the last in vanilla's spelling, or else the last in any.
func (in inherited) origin(key string) string {
	for _, flags := range []string{"(?m)", "(?mi)"} {
		found := regexp.MustCompile(flags+`^[ \t]*`+regexp.QuoteMeta(key)+`[ \t=:]`).FindAllIndex(in.text, -1)
		if len(found) > 0 {
			before := in.text[:found[len(found)-1][0]]
			return fmt.Sprintf("%s:%d", in.path, 1+bytes.Count(before, []byte("\n")))
		}
	}
	return in.path
}

func (in inherited) take(key string) string {
	defer delete(in.unused, key)
	return in.unused[key]
}

// set leaves the default in place of an empty value, as vanilla does.
func (in inherited) set(key, typed, from string) {
	if word(typed) != "" {
		in.values[key] = property{typed, from}
	}
}

func (in inherited) takePlainValues() {
	if _, ok := in.unused["motd"]; ok {
		in.values["motd"] = property{in.take("motd"), "motd"}
	}
	for _, key := range []string{
		"allow-flight", "allow-nether", "announce-player-achievements", "difficulty", "enable-query", "enable-command-block", "force-gamemode", "gamemode", "max-players",
		"generate-structures", onlineModeKey, "op-permission-level", "pvp", "spawn-animals", "spawn-monsters", "spawn-npcs", whitelistKey,
		"broadcast-console-to-ops", "broadcast-rcon-to-ops", "hardcore", "resource-pack", "resource-pack-hash",
	} {
		in.set(key, in.take(key), key)
	}
	// Vanilla takes any number for these, and acts on the nearest that makes sense.
	clamp := func(key, from string, low, high int) {
		typed := in.take(from)
		if n, err := strconv.Atoi(word(typed)); err == nil {
			typed = strconv.Itoa(max(low, min(n, high)))
		}
		in.set(key, typed, from)
	}
	clamp("view-distance", "view-distance", minViewDistance, maxViewDistance)
	clamp("spawn-protection", "spawn-protection", 0, worldRadius)
	clamp("player-idle-timeout", "player-idle-timeout", 0, maxIdleMinutes)
	clamp("compression-threshold", "network-compression-threshold", -1, maxThreshold)
	clamp("max-world-size", "max-world-size", 1, maxWorldSize)
	height, err := strconv.Atoi(word(in.unused["max-build-height"]))
	if err == nil { // to the nearest section
		in.unused["max-build-height"] = strconv.Itoa((min(height, maxBuildHeight) + 8) / 16 * 16)
	}
	clamp("max-build-height", "max-build-height", minBuildHeight, maxBuildHeight)
	if word(in.take("debug")) == "true" {
		in.set("log-level", "debug", "debug")
	}
}

func (in inherited) takeWorld(dir string) {
	in.set("world", in.levelFolder(dir), "level-name")
	isNamed := func(levelType string) bool { return strings.EqualFold(levelType, word(in.unused["level-type"])) }
	if slices.ContainsFunc(levelTypes, isNamed) {
		in.set("generator", in.take("level-type"), "level-type")
	}
	in.set("generator-settings", in.take("generator-settings"), "generator-settings")
	seed := strings.TrimSpace(in.take("level-seed"))
	if _, err := strconv.ParseInt(seed, 10, 64); err != nil && seed != "" {
		seed = strconv.Itoa(int(javaHash(seed)))
	}
	in.set("seed", seed, "level-seed")
}

// levelFolder is "" where the default holds. Vanilla keeps the spaces after a name, and without
// a name uses the server's folder itself. Hardly anyone means that, so it counts only for a save that is there.
func (in inherited) levelFolder(dir string) string {
	_, given := in.unused["level-name"]
	name := in.take("level-name")
	within := func(name string) string {
		if filepath.IsAbs(name) {
			return name
		}
		return filepath.Join(dir, name)
	}
	switch {
	case given && exists(filepath.Join(within(name), "level.dat")):
		return within(name)
	case word(name) == "":
		return ""
	}
	return within(strings.TrimSpace(name))
}

// javaHash is String.hashCode, by which vanilla makes a seed of text.
func javaHash(text string) (hash int32) {
	for _, unit := range utf16.Encode([]rune(text)) {
		hash = 31*hash + int32(unit)
	}
	return hash
}

func (in inherited) takePorts(path string) error {
	host := strings.Trim(word(in.take("server-ip")), "[]")
	port, rconPort := word(in.take("server-port")), word(in.take("rcon.port"))
	if host != "" || port != "" {
		in.set("listen", net.JoinHostPort(host, cmp.Or(port, defaultPort)), "server-ip and server-port")
	}
	if host != "" || rconPort != "" {
		in.set("rcon", net.JoinHostPort(host, cmp.Or(rconPort, defaultRconPort)), "server-ip and rcon.port")
	}
	in.set("query-port", in.take("query.port"), "query.port")
	var enabled bool
	err := setting{key: "enable-rcon", parser: boolean(&enabled)}.set(cmp.Or(word(in.take("enable-rcon")), "false"), path)
	password := in.take("rcon.password")
	if enabled {
		in.set("rcon-password", password, "rcon.password")
	}
	if enabled && word(password) == "" {
		in.unused["enable-rcon"] = "true"
	}
	return err
}

// alreadySo holds the values at which a key of vanilla's asks for what the server does anyway.
var alreadySo = map[string]string{"max-tick-time": "-1", "snooper-enabled": "false"}

// unhonoured lists the keys that ask for something in vain.
func (in inherited) unhonoured() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(in.unused)), func(key string) bool {
		value := word(in.unused[key])
		return value == "" || value == alreadySo[key]
	})
}
