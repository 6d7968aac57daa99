package inspect_test

import (
	"encoding/json"
	"testing"
	"time"

	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestTheHistoryHasWhatNobodyWatched(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	a, b := env.Join("A", servertest.Here), env.Join("B", geom.Vec{X: 0.5, Y: 4, Z: 9.5})
	began := time.Now().UnixMilli()
	a.Move(geom.Vec{X: 20.5, Y: 4, Z: 0.5}, true)
	attack := &packet.UseEntity{Target: a.ID, Action: packet.Attack}
	b.Send(attack, attack, &packet.Say{Message: "not kept"})
	env.Tick()

	type counts struct {
		Name               string
		Rollbacks, Refused int
	}
	var history struct {
		Events []struct {
			Kind, Who, Whom string
			Tick            int
			Time            int64
		}
		Players []counts
	}
	_, body := env.GetPage("/inspector/history")
	expect.NoError(t, json.Unmarshal([]byte(body), &history))
	expect.Equal(t, "the counts", history.Players, []counts{{"B", 0, 2}, {"A", 1, 0}})
	var events []string
	for _, e := range history.Events {
		events = append(events, e.Kind+" "+e.Who+e.Whom)
		expect.Equal(t, "its tick", e.Tick, env.TickCommand("status").Tick)
		expect.Equal(t, "whether it has the clock's time", began <= e.Time && e.Time <= time.Now().UnixMilli(), true)
	}
	expect.Equal(t, "the events", events, []string{"rollback A", "refused BA", "refused BA"})
}

func TestThePresentNeedsNoTick(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	env.Join("A", servertest.Here)
	env.Join("B", servertest.Nearby)
	tick := env.TickCommand("status").Tick
	var f inspected
	_, body := env.GetPage("/inspector/present?subject=B&viewer=A")
	expect.NoError(t, json.Unmarshal([]byte(body), &f))
	expect.Equal(t, "the tick", f.Tick, tick)
	expect.Equal(t, "the players", len(f.Players), 2)
	expect.Equal(t, "B's place", f.Pair.Server, coordinates(servertest.Nearby))
	expect.Equal(t, "B's place on the wire", f.Pair.Wire, coordinates(servertest.Nearby))
}

func TestAHarmlessHitSaysWhy(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	a, b := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby)
	expectReason := func(why string, commands ...string) {
		t.Helper()
		for _, line := range commands {
			env.Command("%s", line)
		}
		env.Tick()
		next := inspect(t, env.Server.HTTPAddr())
		a.Send(&packet.UseEntity{Target: b.ID, Action: packet.Attack})
		env.Tick()
		expect.Contains(t, "the hit", next().Events[0].Text, "It did no harm: "+why+".")
	}
	expectReason("the victim has just joined or respawned")
	env.EndInvulnerability()
	expectReason("the attacker is too weak to deal damage", "effect A weakness 100 10")
	expectReason("their team has no friendly fire",
		"effect A clear", "scoreboard teams add red", "scoreboard teams join red A B", "scoreboard teams option red friendlyfire false")
	expectReason("the victim is in creative mode", "gamemode creative B")
}
