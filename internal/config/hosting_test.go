package config

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

func loadHere(t *testing.T) Config {
	t.Helper()
	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	AddFlags(flags)
	c, err := Load(flags)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

// Java's Properties.load reads each of these as motd=Hi.
func TestPropertiesThatJavaReads(t *testing.T) {
	for _, text := range []string{
		"=x\nmotd=Hi", "  :x\nmotd=Hi", "motd=Hi\n=", "motd=Hi\n=x\\\nmotd=No", "mo\\\n  td=Hi", "motd\\\n =Hi",
		"motd=Hi\\", "#note\\\nmotd=Hi", "motd=H\\u00\\\n69", "=\\\\\nmotd=Hi", "motd=Hi\\\n\n=x",
	} {
		withProperties(t, text)
		expect(t, func(c *Config) { c.MOTD = "Hi" })
	}
	withProperties(t, "motd=a\\\nb\nlevel-name=C:\\users")
	expectError(t, "Line 3")
}

func TestLevelNameFindsTheWorldThatVanillaMade(t *testing.T) {
	for _, c := range []struct{ name, save, want string }{
		{"home ", "home ", "home "}, {"home ", "home", "home"}, {"home ", "other", "home"}, {"", ".", "."},
	} {
		withProperties(t, "level-name="+c.name)
		err := os.MkdirAll(c.save, 0o700)
		if err != nil {
			t.Fatal(err)
		}
		write(t, filepath.Join(c.save, "level.dat"), "")
		expect(t, func(want *Config) { want.World = c.want })
	}
}

func TestEachKeyOfVanillasWorksOrIsNamed(t *testing.T) {
	const rcon = "enable-rcon=true\nrcon.password=x\n"
	for line := range strings.FieldsSeq(`allow-flight=true allow-nether=false announce-player-achievements=false
		broadcast-console-to-ops=false broadcast-rcon-to-ops=false debug=true difficulty=3 enable-command-block=false
		enable-query=true enable-rcon=false force-gamemode=true gamemode=1 generate-structures=false generator-settings=3;7
		hardcore=true level-name=a level-seed=1 level-type=FLAT max-build-height=128 max-players=1 max-tick-time=1
		max-world-size=9 motd=a network-compression-threshold=1 online-mode=true op-permission-level=1 player-idle-timeout=1
		pvp=false query.port=1 rcon.password=y rcon.port=1 resource-pack=a resource-pack-hash=a server-ip=127.0.0.1
		server-port=1 snooper-enabled=true spawn-animals=false spawn-monsters=false spawn-npcs=false spawn-protection=9
		use-native-transport=false view-distance=5 white-list=true`) {
		withProperties(t, rcon)
		before := loadHere(t)
		withProperties(t, rcon+line)
		after := loadHere(t)
		key, _, _ := strings.Cut(line, "=")
		named := strings.Contains(strings.Join(after.Notices, " "), key)
		after.Notices, after.Named = before.Notices, before.Named
		if named != reflect.DeepEqual(before, after) {
			t.Errorf("%s: named in the warning: %v; it should either be that or change a setting", line, named)
		}
	}
	withProperties(t, "enable-rcon=true")
	expect(t, func(c *Config) {
		c.Notices = []string{"these keys of server.properties have no effect here: enable-rcon"}
	})
}

func TestKubernetesServicesAreNoSettings(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("MC47_PORT", "25566")
	expectError(t, `no setting "MC47_PORT"`)
	for _, service := range []string{"MC47", "MC47_QUERY", "MC47_EU_LOBBY"} {
		for ending := range strings.FieldsSeq("SERVICE_HOST SERVICE_PORT SERVICE_PORT_GAME_PORT PORT PORT_25565_UDP PORT_25565_TCP_PORT PORT_80_TCP_ADDR") {
			t.Setenv(service+"_"+ending, "tcp://192.0.2.10:25565")
		}
	}
	expect(t, unchanged)
	t.Setenv("MC47_MAX_PLAYER", "5")
	expectError(t, "did you mean MC47_MAX_PLAYERS")
}
