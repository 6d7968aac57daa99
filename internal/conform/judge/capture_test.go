package judge

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mc47/internal/conform/course"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// follow shows a judge only the packets of a capture, and none of its keys. A
// capture has the tick in which each packet arrived; an answered transaction
// tells the judge the same.
func follow(t *testing.T, c *trace.Course) *Judge {
	t.Helper()
	model, err := course.Stage(c)
	check(t, err)
	j := Resume(model)
	for _, tick := range c.Ticks {
		now := time.Duration(tick.Millis) * time.Millisecond
		for _, p := range tick.Recv {
			check(t, j.Sent(now, p.Packet))
		}
		for _, change := range tick.Changed {
			check(t, j.Sent(now, &change))
		}
		mark := packet.Transaction{Action: int16(tick.T)}
		check(t, j.Sent(now, &packet.ServerTransaction{Transaction: mark}))
		mark.Accepted = true
		marked := false
		for _, p := range tick.Sent {
			if !p.Reply && !marked {
				j.Received(now, &packet.ClientTransaction{Transaction: mark})
				marked = true
			}
			if _, ok := p.Packet.(*packet.KeepAlive); !ok { // its question was not captured
				j.Received(now, p.Packet)
			}
		}
	}
	return j
}

func TestRealClientRaisesNothing(t *testing.T) {
	t.Parallel()
	var passed []string
	ticks, undecided := 0, 0
	for _, file := range golden.Courses() {
		c, err := trace.ReadCourseFile(golden.Client, file)
		check(t, err)
		j := follow(t, c)
		results := j.Results()
		if len(with(report.Failed, results)) > 0 || j.ticks != len(c.Ticks) {
			t.Errorf("%s, %d of %d ticks:\n%s", file, j.ticks, len(c.Ticks), printed(results))
		}
		passed = append(passed, with(report.Passed, results)...)
		ticks, undecided = ticks+j.ticks, undecided+j.rules.inputs.undecided
	}
	t.Logf("%d of %d moves undecided", undecided, ticks)
	if undecided > ticks/100 {
		t.Error("too many")
	}
	for _, result := range New(Exact).Results() {
		if rule := result.Rule; !slices.Contains(passed, rule) && rule != "join-reply" && rule != "keep-alive" {
			t.Errorf("no capture was judged by %s", rule)
		}
	}
}

func TestOneFalseMoveInACaptureIsFound(t *testing.T) {
	t.Parallel()
	c, err := trace.ReadCourseFile(golden.Client, "sprint-jump.jsonl")
	check(t, err)
	sent := c.Ticks[29].Sent
	sent[len(sent)-1].Packet.(*packet.Move).Y += 0.001
	j := follow(t, c)
	if r := j.rules.inputs; r.broken == 0 || r.broken > 3 || !strings.HasPrefix(firstFault(r), "tick 30: ") || !strings.Contains(firstFault(r), "gap of 0.001 ") {
		t.Errorf("got\n%s", printed(j.Results()))
	}
}

func firstFault(r rule) string {
	return slices.MinFunc(r.faults, func(a, b fault) int { return strings.Compare(a.text, b.text) }).text
}

func TestTheWatcherPassesTheRealClient(t *testing.T) {
	t.Parallel()
	for _, file := range golden.Courses() {
		c, err := trace.ReadCourseFile(golden.Client, file)
		check(t, err)
		log := session.NewLog(session.Options{})
		connection := log.Connect(watch.Options{})
		for _, step := range watchtest.Opening(watchtest.LoggedIn) {
			connection.See(step.From, step.Bytes())
		}
		join := &packet.JoinGame{Entity: c.Entity}
		abilities := &packet.ServerAbilities{}
		if c.GameMode == "creative" {
			join.Gamemode, abilities.Flags = 1, packet.AbilityMayFly
		}
		for _, p := range []packet.Packet{join, abilities, &packet.Teleport{Vec: c.Start.Pos}} {
			connection.See(packet.Server, encode(p))
		}
		connection.See(packet.Client, encode(&packet.Move{Vec: c.Start.Pos, HasPos: true, HasLook: true}))
		for _, tick := range c.Ticks {
			for _, p := range tick.Recv {
				connection.See(packet.Server, encode(p.Packet))
			}
			for _, p := range tick.Sent {
				connection.See(packet.Client, encode(p.Packet))
			}
		}
		broken := log.Broken(packet.Client)
		if len(broken) > 0 {
			t.Errorf("%s: %v", file, broken)
		}
	}
}
