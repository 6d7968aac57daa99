package judge

import (
	"slices"
	"strings"
	"testing"
	"time"

	"mc47/internal/conform/course"
	"mc47/internal/conform/golden"
	"mc47/internal/conform/report"
	"mc47/internal/net/packet"
	"mc47/internal/trace"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// watch shows a judge only the packets of a capture, and none of its keys. A
// capture has the tick in which each packet arrived; an answered transaction
// tells the judge the same.
func watch(t *testing.T, c *trace.Course) *Judge {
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
		j := watch(t, c)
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
	for _, result := range New().Results() {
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
	j := watch(t, c)
	if r := j.rules.inputs; r.broken == 0 || r.broken > 3 || !strings.HasPrefix(r.faults[0], "tick 30: ") || !strings.Contains(r.faults[0], "gap of 0.001 ") {
		t.Errorf("got\n%s", printed(j.Results()))
	}
}
