package inspect_test

import (
	"bufio"
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/expect"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

type inspected struct {
	Tick int
	Took float64
	Pair struct {
		Reported, Server, Wire, Displayed []float64
		RolledBack                        bool
	}
	Events  []inspectedEvent
	Missed  int
	Players []struct {
		ID   packet.EntityID
		Name string
		Pos  []float64
	}
	Sees map[packet.EntityID][]packet.EntityID
}

type inspectedEvent struct {
	Kind, Who, Text string
	OfPair          bool
}

// inspect opens the page's stream for A as seen by B, and returns what reads its next frame.
func inspect(t *testing.T, addr fmt.Stringer) (next func() inspected) {
	t.Helper()
	client := http.Client{Transport: &http.Transport{DisableKeepAlives: true}, Timeout: 6 * dial.DefaultTimeout}
	response, err := client.Get("http://" + addr.String() + "/inspector/frames?subject=A&viewer=B")
	expect.NoError(t, err)
	t.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	return func() (f inspected) {
		t.Helper()
		for {
			line, err := lines.ReadString('\n')
			expect.NoError(t, err)
			if data, ok := strings.CutPrefix(line, "data: "); ok {
				expect.NoError(t, json.Unmarshal([]byte(data), &f))
				return f
			}
		}
	}
}

func coordinates(v geom.Vec) []float64 { return []float64{v.X, v.Y, v.Z} }

func TestInspectorNeedsTheTokenAndHealthDoesNot(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	status, page := env.GetPage("/")
	expect.Equal(t, "the page's status", status, 200)
	expect.Contains(t, "the page", page, "<title>mc47 inspector</title>")

	env.Restart(func(c *config.Config) { c.HTTPToken = "sixteen or more letters" })
	for path, want := range map[string]int{
		"/": 401, "/inspector/frames": 401, "/inspector/history": 401, "/inspector/present": 401,
		"/healthz": 200, "/metrics": 200, "/absent": 404,
	} {
		status, _ := env.GetPage(path)
		expect.Equal(t, path, status, want)
	}
}

func TestInspectorDisplaysWhatAClientDoes(t *testing.T) {
	t.Parallel()
	r, err := rig.Start(1, servertest.WithHTTP)
	expect.NoError(t, err)
	defer r.Close()
	a, b := r.Join("A", servertest.Here, rig.Link{}), r.Join("B", geom.Vec{X: 5.5, Y: 4, Z: 0.5}, rig.Link{})
	next := inspect(t, r.HTTPAddr())
	for tick := range 40 {
		a.Input.Forward = tick < 25
		r.Tick()
		expect.NoError(t, r.Err())
		pair, seen := next().Pair, b.Client.Others.Get(a.Client.Entity)
		expect.Equal(t, fmt.Sprint("the displayed z in tick ", tick), fmt.Sprintf("%.5f", pair.Displayed[2]), fmt.Sprintf("%.5f", seen.Pos.Z))
	}
	if z := a.Client.Player.Pos.Z; z < 5 {
		t.Errorf("A got no farther than %v", z)
	}
}

func TestInspectorFollowsAPairAndExplainsARollback(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	a, b, c := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby), env.Join("C", servertest.Faraway)
	next := inspect(t, env.Server.HTTPAddr())
	a.Move(geom.Vec{X: 0.7, Y: 4, Z: 0.5}, true)
	env.Ticks(2)
	f := next()
	expect.Equal(t, "who sees whom", f.Sees, map[packet.EntityID][]packet.EntityID{a.ID: {b.ID}, b.ID: {a.ID}, c.ID: {}})
	expect.Equal(t, "C's place", f.Players[2].Pos, coordinates(servertest.Faraway))
	f = next()
	expect.Equal(t, "the tick", f.Tick, env.TickCommand("status").Tick)
	expect.Equal(t, "the forms", []float64{f.Pair.Reported[0], f.Pair.Server[0], f.Pair.Wire[0]}, []float64{0.7, 0.7, 22.0 / 32})
	if f.Took <= 0 || f.Pair.RolledBack {
		t.Errorf("a quiet tick has %+v", f)
	}

	a.Move(geom.Vec{X: 20.7, Y: 4, Z: 0.5}, true)
	a.Move(geom.Vec{X: 0.7, Y: 4, Z: 0.5}, true)
	env.Tick()
	f = next()
	expect.Equal(t, "the refused move", []float64{f.Pair.Reported[0], f.Pair.Server[0]}, []float64{20.7, 0.7})
	expect.Equal(t, "its mark", f.Pair.RolledBack, true)
	const why = "moved too quickly (400 blocks squared; the limit is 100): claimed (20.70, 4.00, 0.50), 20.00 blocks from (0.70, 4.00, 0.50)."
	expect.Equal(t, "the feed", f.Events, []inspectedEvent{{"rollback", "A", why, true}})

	b.Teleport(servertest.Faraway.Add(geom.Vec{X: 3}))
	for last := env.TickCommand("status").Tick; f.Tick < last; {
		f = next()
	}
	if f.Pair.Server == nil || f.Pair.Wire != nil || f.Pair.Displayed != nil {
		t.Errorf("out of sight the pair has %+v", f.Pair)
	}
	a.Leave()
	env.Tick()
	expect.Equal(t, "the place of one who left", next().Pair.Server, nil)
}

func TestInspectorExplainsHitsAndShowsChat(t *testing.T) {
	env := servertest.StartParallel(t, servertest.WithHTTP)
	a, b, c := env.Join("A", servertest.Here), env.Join("B", servertest.Nearby), env.Join("C", geom.Vec{X: 0.5, Y: 4, Z: 9.5})
	env.EndInvulnerability()
	next := inspect(t, env.Server.HTTPAddr())
	attack := &packet.UseEntity{Target: b.ID, Action: packet.Attack}
	a.Send(attack, attack)
	c.Send(attack, &packet.Say{Message: "<b>\"hi\"</b>"})
	env.Tick()
	v := servertest.One[*packet.Velocity](b).Vec()
	sent := fmt.Sprintf("(%.3f, %.3f, %.3f).", v.X, v.Y, v.Z)
	expect.Equal(t, "the feed", next().Events, []inspectedEvent{
		{"hit", "A", "attacked B at 2.00 blocks (reach 6, rewind 0s). Velocity sent: " + sent, true},
		{"hit", "A", "attacked B at 2.00 blocks (reach 6, rewind 0s). It did no harm: it fell within the hit delay.", true},
		{"refused", "C", "attacked B at 7.00 blocks (reach 6, rewind 0s): out of reach.", true},
		{"chat", "C", "<b>\"hi\"</b>", false},
	})
}

func TestInspectorSendsOnlyThePairsSightsInACrowd(t *testing.T) {
	const players = 50
	env := servertest.StartParallel(t, servertest.WithHTTP, func(c *config.Config) { c.MaxPlayers, c.ViewDistance = players, 3 })
	a, b := env.Connect("A"), env.Connect("B")
	for i := range players - 2 {
		env.Connect(fmt.Sprint("P", i))
	}
	next := inspect(t, env.Server.HTTPAddr())
	env.Ticks(13)
	first, lists := next(), 0
	expect.Equal(t, "the players", len(first.Players), players)
	expect.Equal(t, "whose sights are sent", slices.Sorted(maps.Keys(first.Sees)), []packet.EntityID{a.ID, b.ID})
	for range 12 {
		if next().Players != nil {
			lists++
		}
	}
	expect.Equal(t, "the lists in 12 ticks", lists, 4)
}

func TestInspectorTellsOfARewind(t *testing.T) {
	t.Parallel()
	r, err := rig.Start(1, servertest.WithHTTP, func(c *config.Config) { c.Rules = "strict" })
	expect.NoError(t, err)
	defer r.Close()
	a := r.Join("A", servertest.Here, rig.Link{Latency: 200 * time.Millisecond})
	r.Join("B", servertest.Nearby, rig.Link{})
	next := inspect(t, r.HTTPAddr())
	var feed []inspectedEvent
	for tick := range 10 {
		a.Input.Attack = tick == 0
		r.Tick()
		expect.NoError(t, r.Err())
		feed = append(feed, next().Events...)
	}
	if len(feed) != 1 {
		t.Fatalf("the feed is %v", feed)
	}
	// The round trip, and up to two ticks that packets wait at its ends.
	if !regexp.MustCompile(`\(reach 3, rewind (200|250|300)ms\)\. Velocity sent`).MatchString(feed[0].Text) {
		t.Errorf("the hit is %q", feed[0].Text)
	}
}
