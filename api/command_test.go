package api_test

import (
	"fmt"
	"testing"

	"mc47/api"
	"mc47/api/apitest"
	"mc47/internal/expect"
)

func bank(s *api.Server) {
	pay := api.Command{Name: "pay", PlayersOnly: true, Args: []api.Arg{
		{Name: "to", Type: api.ArgPlayer},
		{Name: "amount", Type: api.ArgInt, Min: 1, Max: 64},
		{Name: "coin", Choices: []string{"Gold", "Iron"}, Optional: true},
		{Name: "note", Type: api.ArgText, Optional: true},
	}, Run: func(c *api.Call) error {
		c.Reply(fmt.Sprintf("%s%s|%d|%s|%s|%t", api.Red, c.Target("to").Name(), c.Int("amount"), c.Text("coin"), c.Text("note"), c.Has("note")))
		return nil
	}}
	audit := api.Command{Name: "audit", Permission: "bank.audit", Run: func(c *api.Call) error {
		c.Reply(api.Green + "sound")
		return nil
	}}
	crash := api.Command{Name: "crash", Run: func(*api.Call) error { panic("a bug") }}
	must(s.Command(api.Command{Name: "bank", Aliases: []string{"b"}, Subcommands: []api.Command{pay, audit, crash}}))
}

func TestCommandsReadTheirArguments(t *testing.T) {
	server := apitest.StartWith(t, apitest.Options{Plugins: []api.Plugin{pluginOf(bank)}, AllowFailures: true})
	a := server.Join("Ann")
	server.Command("op Ann") // who may type as fast as this
	server.Tick()
	for line, want := range map[string]string{
		"/bank pay ann 5":             "Ann|5|||false",
		"/b PAY Ann 64 gold for a %s": "Ann|64|Gold|for a %s|true",
		"/bank pay Ann 65":            "The amount must be from 1 to 64, not 65",
		"/bank pay Ann 1.5":           "'1.5' is not a valid whole number",
		"/bank pay Ann 1 tin":         "'tin' is no coin. Choose from Gold, Iron",
		"/bank pay Bob 1":             "commands.generic.player.notFound",
		"/bank pay Ann":               "/bank pay <to> <amount> [Gold|Iron] [note] OR /bank audit",
		"/bank":                       "commands.generic.usage",
		"/bank crash":                 "The command failed",
	} {
		a.Chat()
		a.Say(line)
		server.Tick()
		expect.Contains(t, line, fmt.Sprint(a.Chat()), want)
	}
	expect.Equal(t, "at the console", server.Command("bank audit"), "sound")
	expect.Equal(t, "for players", server.Command("bank pay Ann 1"), "Only a player can use this command")
	expect.Contains(t, "help", server.Command("help"), "/bank pay <to>")
}

func TestPermissionsDecideWhatRunsAndIsCompleted(t *testing.T) {
	server := apitest.Start(t, pluginOf(bank))
	a := server.Join("Ann")
	complete := func(typed string) []string {
		a.Complete(typed)
		server.Tick()
		return a.Completions()
	}
	audit := func() string {
		a.Chat()
		a.Say("/bank audit")
		server.Tick()
		return fmt.Sprint(a.Chat())
	}
	expect.Equal(t, "a player", complete("/bank pay a"), []string{"Ann"})
	expect.Equal(t, "a choice", complete("/bank pay Ann 1 g"), []string{"Gold"})
	expect.Equal(t, "without", complete("/bank "), []string{"crash", "pay"})
	expect.Contains(t, "without", audit(), "commands.generic.permission")
	revoke := server.API().Player("Ann").Grant("bank.*")
	expect.Equal(t, "with", complete("/bank "), []string{"audit", "crash", "pay"})
	expect.Equal(t, "with", audit(), "[sound]")
	revoke()
	expect.Contains(t, "after", audit(), "commands.generic.permission")
}

func TestBadCommandsAreRefused(t *testing.T) {
	s := apitest.Start(t, pluginOf(bank)).API()
	run := func(*api.Call) error { return nil }
	for want, c := range map[string]api.Command{
		"one of the server's own": {Name: "op", Run: run},
		"of the plugin test":      {Name: "mine", Aliases: []string{"b"}, Run: run},
		"without a slash":         {Name: "/spawn", Run: run},
		"nothing to run":          {Name: "spawn"},
		"follows an optional":     {Name: "spawn", Run: run, Args: []api.Arg{{Name: "a", Optional: true}, {Name: "b"}}},
	} {
		_, err := s.Command(c)
		expect.Contains(t, c.Name, fmt.Sprint(err), want)
	}
}
