package builtin_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestReload(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Connect("A")
	writeIn(t, env, "config.yaml", "motd: Fresh\nmax-players: 2\nview-distance: 7\ndifficulty: 1\nknockback: soft\nknockback-profiles: {soft: {}}")
	writeIn(t, env, "server.properties", "white-list=true")
	writeIn(t, env, "whitelist.json", `[{"name": "B"}]`)
	env.ExpectReplies(
		[2]string{"reload", "Changed: max-players, motd, white-list, knockback, knockback-profiles\nNeeds a restart: view-distance"},
		[2]string{"knockback list", "The server uses soft"},
		[2]string{"knockback use vanilla", "now uses"},
		[2]string{"reload", "lists\nNeeds a restart: view-distance\nTuned but not saved, and now as in the file again: knockback"},
	)
	_, err := env.LogIn("C")
	expect.Contains(t, "the refusal", servertest.Refusal(err), "not white-listed")

	writeIn(t, env, "config.yaml", "motd: Lost\nmax-players: many")
	writeIn(t, env, "whitelist.json", `[{"name": "C"`)
	reply := env.Command("reload")
	for _, words := range []string{"config.yaml:2: max-players", "All settings stay", "whitelist.json: line 1", "That list stays"} {
		expect.Contains(t, "the reply", reply, words)
	}
	env.Connect("B")
	env.ExpectReplies([2]string{"list", "2/2"})
	expect.NoError(t, os.Remove(filepath.Join(env.Config.Dir, "whitelist.json")))
	status, err := dial.Query(t.Context(), env.Addr())
	expect.NoError(t, err)
	expect.Contains(t, "the status", status.Description, "Fresh")
}

func TestReloadKeepsTheWhitelistAsItWasSwitched(t *testing.T) {
	for _, settings := range []string{"", "white-list: false"} {
		env := servertest.Start(t)
		writeIn(t, env, "config.yaml", settings)
		env.ExpectReplies([2]string{"reload", "Reloaded"}, [2]string{"whitelist on", "Turned on"}, [2]string{"reload", "Reloaded"})
		_, err := env.LogIn("A")
		expect.Contains(t, "the refusal", servertest.Refusal(err), "not white-listed")
	}
}

func TestReloadChangesTheRulesUnderPlayers(t *testing.T) {
	env, a, b := servertest.Duel(t)
	rolledBack := func() int { return env.Logs.FilterMessage("rolled back a move").Len() }
	for _, step := range []struct {
		settings        string
		strict, harmful bool
	}{{"rules: strict", true, true}, {"sequence-numbers: true\npvp: false", false, false}, {"rules: strict", true, true}, {"", false, true}} {
		writeIn(t, env, "config.yaml", step.settings)
		env.ExpectReplies([2]string{"reload", "Changed"})
		env.Tick()
		a.Confirm()
		b.Confirm()
		before := rolledBack()
		for range 21 {
			a.Stand(1)
			b.Stand(1)
			env.Tick()
		}
		a.Punch(b.ID)
		env.Tick()
		expect.Equal(t, "knocked back under "+step.settings, len(servertest.All[*packet.Velocity](b)) > 0, step.harmful)
		expect.Equal(t, "rollbacks of honest players under "+step.settings, rolledBack(), before)
		a.Move(a.Pos.Add(geom.Vec{X: 3}), true)
		env.Tick()
		expect.Equal(t, "a leap is refused under "+step.settings, rolledBack() > before, step.strict)
		a.Teleport(servertest.Here)
		b.Teleport(servertest.Nearby)
	}
}

func TestSavedKnockbackOutlastsARestart(t *testing.T) {
	env := servertest.StartParallel(t)
	env.Connect("A")
	env.Command("knockback set combo hit-delay 1")
	env.Command("knockback use combo A")
	writeIn(t, env, "config.yaml", "# typed meanwhile\nknockback-profiles:\n  soft: {vertical: 0.1}\n")
	env.ExpectReplies([2]string{"knockback save", "Saved the knockback settings in"})
	expect.Equal(t, "a reload drops some of it", strings.Contains(env.Command("reload"), "not saved"), false)

	flags := pflag.NewFlagSet("", pflag.ContinueOnError)
	config.AddFlags(flags)
	expect.NoError(t, flags.Set("dir", env.Config.Dir))
	saved, err := config.Load(flags)
	expect.NoError(t, err)
	env.Restart(func(c *config.Config) {
		c.KnockbackProfiles, c.KnockbackPlayers = saved.KnockbackProfiles, saved.KnockbackPlayers
	})
	env.Connect("A")
	env.ExpectReplies(
		[2]string{"knockback list", "A uses combo"},
		[2]string{"knockback show combo", "hit-delay: 1,"},
		[2]string{"knockback show soft", "vertical: 0.1,"},
	)
}

func TestReloadLeavesWhatItHasNoNewsOf(t *testing.T) {
	env := servertest.StartParallel(t)
	writeIn(t, env, "config.yaml", "motd: first")
	writeIn(t, env, "server.properties", "motd=second")
	env.Command("setidletimeout 5")
	env.ExpectReplies([2]string{"reload", "override what server.properties says: motd"})
	expect.Equal(t, "the idle limit", env.Zone().Realm.Game.Settings.Policy.IdleMinutes, 5)
}
