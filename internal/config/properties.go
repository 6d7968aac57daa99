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

	"github.com/magiconair/properties"
)

// PropertiesFile is vanilla's file of settings, in the server's folder.
const PropertiesFile = "server.properties"

// Java escapes an emoji as two halves, which the library would lose.
var surrogatePair = regexp.MustCompile(`\\\\|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}`)

// propertiesText decodes the file, and gives it one kind of line end.
func propertiesText(data []byte) []byte {
	return []byte(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(ToUTF8(data))))
}

// parseProperties returns the values by their keys in lower case. Vanilla reads
// only that spelling, so it wins, and the keys that differ from it in vain are outspelled.
func parseProperties(text []byte) (values map[string]string, outspelled []string, err error) {
	text = surrogatePair.ReplaceAllFunc(text, func(escape []byte) []byte {
		var high, low rune
		if _, err := fmt.Sscanf(string(escape), `\u%4x\u%4x`, &high, &low); err != nil {
			return escape // an escaped backslash
		}
		return []byte(string(utf16.DecodeRune(high, low)))
	})
	loader := properties.Loader{Encoding: properties.UTF8, DisableExpansion: true}
	parsed, err := loader.LoadBytes(append(text, '\n'))
	if err != nil {
		return nil, nil, err
	}
	spelled := parsed.Map()
	values = map[string]string{}
	for _, key := range parsed.Keys() {
		vanillas, spelledRight := spelled[word(key)]
		if spelledRight && vanillas != spelled[key] {
			outspelled = append(outspelled, key)
			continue
		}
		values[word(key)] = spelled[key]
	}
	return values, outspelled, nil
}

// WithProperty returns a properties file with one value changed or added.
func WithProperty(data []byte, key, value string) []byte {
	if bytes.IndexByte(data, 0) >= 0 { // UTF-16
		data = ToUTF8(data)
	}
	line := regexp.MustCompile(`(?im)(^\x{FEFF}?|\r)[ \t]*` + regexp.QuoteMeta(key) + `[ \t=:][^\r\n]*`)
	if line.Match(data) {
		return line.ReplaceAll(data, []byte("${1}"+key+"="+value))
	}
	if len(data) > 0 && !bytes.HasSuffix(data, []byte("\n")) {
		data = append(data, '\n')
	}
	return fmt.Appendf(data, "%s=%s\n", key, value)
}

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
		"allow-flight", "difficulty", "enable-query", "enable-command-block", "force-gamemode", "gamemode", "max-players",
		onlineModeKey, "op-permission-level", "pvp", whitelistKey,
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
}

func (in inherited) takeWorld(dir string) {
	if name := strings.TrimSpace(in.take("level-name")); name == "" || filepath.IsAbs(name) {
		in.set("world", name, "level-name")
	} else {
		in.set("world", filepath.Join(dir, name), "level-name")
	}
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
	if password := in.take("rcon.password"); enabled {
		in.set("rcon-password", password, "rcon.password")
	}
	return err
}

// alreadySo holds the values at which a key of vanilla's asks for what the server does anyway.
var alreadySo = map[string]string{
	"allow-nether": "false", "announce-player-achievements": "false", "broadcast-console-to-ops": "true",
	"broadcast-rcon-to-ops": "true", "debug": "false",
	"generate-structures": "false", "hardcore": "false", "max-build-height": "256", "max-tick-time": "-1",
	"max-world-size": "29999984", "snooper-enabled": "false", "spawn-animals": "false", "spawn-monsters": "false",
	"spawn-npcs": "false",
}

// unhonoured lists the keys that ask for something in vain.
func (in inherited) unhonoured() []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(in.unused)), func(key string) bool {
		value := word(in.unused[key])
		return value == "" || value == alreadySo[key]
	})
}
