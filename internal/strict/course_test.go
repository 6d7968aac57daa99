package strict_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"mc47/internal/conform/golden"
	"mc47/internal/geom"
	"mc47/internal/lab/rig"
	"mc47/internal/net/packet"
	"mc47/internal/play"
	"mc47/internal/trace"
)

// The packets are the real client's. Only the answers to sequence numbers are the model's.
func TestRealClientIsNeverCorrected(t *testing.T) {
	t.Parallel()
	if len(golden.Courses()) < 45 {
		t.Errorf("there are only %d courses", len(golden.Courses()))
	}
	for i, file := range golden.Courses() {
		for j, link := range links {
			if !*long && j != i%len(links) {
				continue
			}
			t.Run(fmt.Sprintf("%s/%v", file, link.Latency), func(t *testing.T) {
				t.Parallel()
				b := runCourse(t, readCourse(t, file), link)
				b.wantNoRollback(t)
			})
		}
	}
}

func TestRealClientsHitsPass(t *testing.T) {
	t.Parallel()
	b := runCourse(t, readCourse(t, "sprint-attack.jsonl"), links[0])
	if len(b.hits) < 4 || slices.ContainsFunc(b.hits, func(h hit) bool { return h.Refusal != "" }) {
		t.Errorf("the hits were %+v", b.hits)
	}
}

func TestCourseWithoutItsCauseIsCorrected(t *testing.T) {
	t.Parallel()
	c := readCourse(t, "ice.jsonl")
	c.Commands = append(c.Commands, fmt.Sprintf("fill %d 3 %d %d 3 %d stone",
		int(c.Start.Pos.X)-30, int(c.Start.Pos.Z)-30, int(c.Start.Pos.X)+30, int(c.Start.Pos.Z)+30))
	if b := runCourse(t, c, links[0]); len(b.rollbacks) == 0 {
		t.Error("sliding on stone was accepted")
	}
}

func readCourse(t *testing.T, file string) *trace.Course {
	t.Helper()
	c, err := trace.ReadCourseFile(golden.Client, file)
	if err != nil {
		t.Fatal(err)
	}
	return c
}

const (
	drainTicks = 200 // outlast the worst link's delay with its stalls
	showTicks  = 5   // before a hit, its target goes to where it was displayed
)

// recording plays a course's packets in place of a model client's.
type recording struct {
	*bench
	runner, other *rig.Player
	otherAt       geom.Vec
	next          []trace.CoursePacket
	answers       []packet.Packet          // they wait with next, as those of a frozen client do
	awaits        func(packet.Packet) bool // next waits for such a packet
	unpushed      bool                     // the real client got a velocity only after next, so no answer may tell of it yet
}

func runCourse(t *testing.T, c *trace.Course, link rig.Link) *bench {
	t.Helper()
	r := &recording{bench: start(t, "strict")}
	r.prepare(c)
	r.runner.Link, r.runner.Tamper, r.runner.Teleports = link, r.replace, 0
	var issued []string
	commanded := 0
	for _, now := range c.Ticks {
		for _, received := range now.Recv {
			switch p := received.Packet.(type) {
			case *packet.Teleport, *packet.AddEffect, *packet.RemoveEffect:
				if len(issued) > 0 {
					r.Command("%s", issued[0])
					issued, r.awaits = issued[1:], func(got packet.Packet) bool { return got.ID() == p.ID() }
				}
				if received.Cause == trace.ByCommand {
					commanded++
				}
			case *packet.Velocity:
				r.push(p)
			}
		}
		if soon := c.Ticks[min(now.T+showTicks, len(c.Ticks)-1)]; soon.Other != nil && slices.ContainsFunc(soon.Sent, isUseEntity) {
			r.otherAt = *soon.Other
			r.Command("tp %s %.9f %.9f %.9f", r.other.Name, r.otherAt.X, r.otherAt.Y, r.otherAt.Z)
		}
		if now.Command != "" {
			issued = append(issued, now.Command)
		}
		r.next = now.Sent
		r.unpushed = now.T+1 < len(c.Ticks) && slices.ContainsFunc(c.Ticks[now.T+1].Recv, isVelocity) && r.awaits == nil
		for waited := 0; r.next != nil; waited++ {
			r.Tick()
			if waited > drainTicks {
				t.Fatalf("tick %d waits in vain: %v", now.T, r.Err())
			}
		}
	}
	last := c.Ticks[len(c.Ticks)-1].Pos
	r.until(func() bool { return r.pos(r.runner).DistSq(last) <= 0.03*0.03 })
	r.Ticks(10)
	if got := r.pos(r.runner); len(r.rollbacks) == 0 && (got.DistSq(last) > 0.03*0.03 || r.runner.Teleports != commanded) {
		t.Errorf("ended at %v after %d teleports, want %v after %d", got, r.runner.Teleports, last, commanded)
	}
	return r.bench
}

func isUseEntity(p trace.CoursePacket) bool {
	_, ok := p.Packet.(*packet.UseEntity)
	return ok
}

func isVelocity(p trace.CoursePacket) bool {
	_, ok := p.Packet.(*packet.Velocity)
	return ok
}

func (b *bench) until(done func() bool) {
	for i := 0; i < drainTicks && !done(); i++ {
		b.Tick()
	}
}

func (r *recording) prepare(c *trace.Course) {
	for _, line := range c.Commands {
		r.Command("%s", line)
	}
	if c.Other != nil {
		r.otherAt = c.Other.Pos
		r.other = r.Join(trace.CourseOther, c.Other.Pos, rig.Link{})
		r.Command("gamemode creative %s", r.other.Name) // it stays where it is put, whatever hits it
		r.other.Script = func() (geom.Vec, bool) { return r.otherAt, true }
	}
	r.runner = r.Join(trace.CourseRunner, c.Start.Pos, rig.Link{})
	for _, line := range c.Setup {
		r.Command("%s", line)
	}
	r.Ticks(20)
}

// push sends exactly the recorded velocity, once no move is left to alter it.
func (r *recording) push(p *packet.Velocity) {
	r.Ticks(drainTicks)
	middle := func(v int16) float64 { return (float64(v) + math.Copysign(0.5, float64(v))) / 8000 }
	r.with(r.runner, func(s *play.Session) {
		s.Player.Motion, s.Player.VelocityChanged = geom.Vec{X: middle(p.VX), Y: middle(p.VY), Z: middle(p.VZ)}, true
	})
	r.awaits = func(got packet.Packet) bool {
		v, ok := got.(*packet.Velocity)
		return ok && v.Speed == p.Speed
	}
}

func (r *recording) replace(models []packet.Packet) (sent []packet.Packet) {
	for _, answer := range only[*packet.ClientTransaction](models) {
		r.answers = append(r.answers, answer)
	}
	if r.next == nil || r.awaits != nil && !slices.ContainsFunc(r.runner.Got, r.awaits) {
		return nil
	}
	if !r.unpushed {
		sent, r.answers = r.answers, nil
	}
	for _, recorded := range r.next {
		if use, ok := recorded.Packet.(*packet.UseEntity); ok {
			use.Target = r.other.Client.Entity
		}
		sent = append(sent, recorded.Packet)
	}
	r.next, r.awaits = nil, nil
	return sent
}
