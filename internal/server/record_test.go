package server_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
	"mc47/internal/trace"
)

func TestARecordingReplays(t *testing.T) {
	for name, play := range map[string]func(*testing.T, *servertest.Env){"stepped": playStepped, "real time": playInRealTime} {
		for _, generator := range []string{"flat", "default"} {
			t.Run(name+" "+generator, func(t *testing.T) {
				folder := t.TempDir()
				env := servertest.StartParallel(t, func(c *config.Config) {
					c.Generator, c.ViewDistance, c.Record = generator, 3, filepath.Join(folder, "game.jsonl")
					if generator == "default" {
						c.Seed = 11
					}
				})
				play(t, env)
				env.Stop()
				recording, err := trace.ReadFile(os.DirFS(folder), "game.jsonl")
				expect.NoError(t, err)
				checkRecorded(t, recording)
				fresh := servertest.FreshSession
				if generator == "default" { // its spawn's animals would be older by the ticks that beat the freeze
					fresh = servertest.FreshFrozenSession
				}
				expect.NoError(t, fresh(t, recording.Settings).Replay(recording))
			})
		}
	}
}

// checkRecorded keeps an empty recording from passing.
func checkRecorded(t *testing.T, recording *trace.Trace) {
	var kinds []string
	for _, step := range recording.Steps {
		for _, packets := range step.Expect {
			for _, p := range packets {
				kinds = append(kinds, p.Kind)
			}
		}
	}
	for what, kind := range map[string]string{"join": "S01", "chat": "S02", "spawn": "S0C", "knockback": "S12", "block": "S23", "kick": "S40"} {
		if !slices.Contains(kinds, kind) {
			t.Errorf("the recording has no %s", what)
		}
	}
	if !slices.ContainsFunc(recording.Steps, func(s trace.Step) bool { return s.Leave != "" }) {
		t.Error("the recording has no leave")
	}
}

// commandsToRecord uses both the console and RCON, whose names differ in chat.
func commandsToRecord(env *servertest.Env, near geom.Vec) {
	env.Command("op A")
	env.Command("say from afar")
	env.Server.Console(strings.NewReader("say from the console\ntime set day"), new(strings.Builder))
	at := near.Block().Add(3, 4, 0)
	env.Command("setblock %d %d %d sand", at.X, at.Y, at.Z)
	env.Command("setblock %d %d %d flowing_water", at.X, at.Y, at.Z+3)
	env.Command("give A diamond_sword")
	env.Command("weather rain")
}

func playStepped(_ *testing.T, env *servertest.Env) {
	a := env.Connect("A")
	a.Settle()
	b, c := env.Join("B", a.Pos), env.Join("C", a.Pos)
	a.Send(&packet.Say{Message: "hello <all>"})
	commandsToRecord(env, a.Pos)
	env.EndInvulnerability()
	for range 4 {
		a.Send(&packet.Swing{}, &packet.UseEntity{Target: b.ID, Action: packet.Attack})
		b.Stand(1)
		env.Ticks(12)
	}
	b.Send(&packet.Request{})
	env.Ticks(5)
	env.Command("kick B enough")
	env.Tick()
	c.Leave()
	env.Ticks(2)
	env.Connect("C").Settle()
}

func playInRealTime(t *testing.T, env *servertest.Env) {
	env.Command("tick unfreeze")
	enter := func(name string) (*dial.Conn, packet.EntityID, geom.Vec) {
		c, err := watchtest.Join(t.Context(), t, env.Addr(), name)
		expect.NoError(t, err)
		t.Cleanup(func() { c.Close() })
		id := readUntil(t, c, func(*packet.JoinGame) bool { return true }).Entity
		return c, id, readUntil(t, c, func(*packet.Teleport) bool { return true }).Vec
	}
	a, _, place := enter("A")
	b, victim, _ := enter("B")
	env.Command("tp B A")
	for _, c := range []*dial.Conn{a, b} {
		expect.NoError(t, c.Send(&packet.Move{Vec: place, HasPos: true, OnGround: true}, &packet.Say{Message: "hello"}))
	}
	readUntil(t, a, func(*packet.SpawnPlayer) bool { return true })
	commandsToRecord(env, place)
	env.Command("tick step 60") // until B can be hurt
	expect.NoError(t, a.Send(&packet.UseEntity{Target: victim, Action: packet.Attack}))
	readUntil(t, b, func(p *packet.Velocity) bool { return p.Entity == victim })
	env.Command("kick B enough")
	servertest.ReadKick(t, b)
	expect.NoError(t, a.Hangup(dial.DefaultTimeout))
	left := env.TickCommand("status").Tick
	env.Await(func(now servertest.TickStatus) bool { return now.Tick > left+2 })
}

func readUntil[P packet.Packet](t *testing.T, c *dial.Conn, wanted func(P) bool) P {
	t.Helper()
	for {
		received, err := c.Receive()
		expect.NoError(t, err)
		if p, ok := received.(P); ok && wanted(p) {
			return p
		}
	}
}
