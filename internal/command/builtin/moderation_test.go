package builtin_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func writeIn(t *testing.T, env *servertest.Env, file, text string) {
	t.Helper()
	expect.NoError(t, os.WriteFile(filepath.Join(env.Config.Dir, file), []byte(text), 0o600))
}

// expectTerm requires a list's one entry to last for a time.
func expectTerm(t *testing.T, env *servertest.Env, file string, want time.Duration) {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(env.Config.Dir, file))
	expect.NoError(t, err)
	var entries []struct{ Created, Expires string }
	expect.NoError(t, json.Unmarshal(data, &entries))
	const vanillaDate = "2006-01-02 15:04:05 -0700"
	created, _ := time.Parse(vanillaDate, entries[0].Created)
	expires, _ := time.Parse(vanillaDate, entries[0].Expires)
	expect.Equal(t, "the term in "+file, expires.Sub(created), want)
}

func TestTempban(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	for _, typed := range []string{"5", "0m", "-1h", "1.5h", "1M", "h", "2hours", "36501d", "99999999999999999999s", "36500d1s", "٣d"} {
		env.ExpectReplies([2]string{"tempban A " + typed, "is not a duration"})
	}
	env.ExpectReplies([2]string{"tempban A", "Usage"}, [2]string{"tempban a 1d12h too fast", "Banned player A until 20"})
	env.Tick()
	expect.Contains(t, "the kick", a.Kicked(), "Reason: too fast\nYour ban will be removed on")
	expectTerm(t, env, "banned-players.json", 36*time.Hour)

	env.Restart()
	_, err := env.LogIn("A")
	expect.Contains(t, "the refusal", servertest.Refusal(err), "Your ban will be removed on")
	refused := env.Logs.FilterMessage("closing a connection").FilterField(zap.String("player", "A"))
	expect.Equal(t, "log lines that name the player", refused.Len(), 2)

	writeIn(t, env, "banned-players.json", `[{"name": "A", "expires": "2001-01-01 00:00:00 +0000"}]`)
	env.Command("reload")
	env.Connect("A")
}

func TestMute(t *testing.T) {
	env := servertest.StartParallel(t)
	env.ExpectReplies([2]string{"mute A 30m", "Muted player A until"}, [2]string{"mute A soon", "is not a duration"})
	expectTerm(t, env, "muted-players.json", 30*time.Minute)
	env.ExpectReplies([2]string{"mute A", "Muted player A"})
	env.Restart()
	a, b := env.JoinOperator("A", servertest.Here), env.Join("B", servertest.Nearby)
	speak := func() {
		for _, line := range []string{"hi", "/me waves", "/tell B hi", "/w B hi", "/say hi"} {
			a.Send(&packet.Say{Message: line})
		}
		env.Tick()
	}
	speak()
	expect.Equal(t, "what B reads", b.Messages(), nil)
	expect.Equal(t, "what A reads", a.Messages(), slices.Repeat([]string{"You are muted"}, 5))

	env.ExpectReplies([2]string{"unmute a", "Unmuted player A"}, [2]string{"unmute A", "A is not muted"})
	speak()
	expect.Equal(t, "lines that B reads", len(b.Messages()), 5)

	writeIn(t, env, "muted-players.json", `[{"name": "A", "expires": "2001-01-01 00:00:00 +0000"}]`)
	env.Command("reload")
	speak()
	expect.Equal(t, "lines that B reads once a mute has run out", len(b.Messages()), 5)
}

func TestPing(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	env.ExpectReplies([2]string{"ping a", "A's ping is 0 ms"}, [2]string{"ping nobody", "found"})
	a.Send(&packet.Say{Message: "/ping"})
	env.Tick()
	expect.Equal(t, "the reply", a.Messages(), []string{"A's ping is 0 ms"})
}

func TestCommandsInTheLog(t *testing.T) {
	env := servertest.StartParallel(t)
	for _, all := range []bool{false, true} {
		env.Restart(func(c *config.Config) { c.LogCommands = all })
		a := env.Connect("A")
		env.Logs.TakeAll()
		a.Send(&packet.Say{Message: "/op A"}, &packet.Say{Message: "/list"})
		env.Tick()
		byA := env.Logs.FilterField(zap.String("by", "A"))
		expect.Equal(t, "denials", byA.FilterMessage("denied a command").FilterField(zap.String("line", "op A")).Len(), 1)
		expect.Equal(t, "list is logged", byA.FilterField(zap.String("line", "list")).Len() == 1, all)
	}
}
