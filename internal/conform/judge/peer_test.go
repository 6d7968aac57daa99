package judge

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/geom"
	"mc47/internal/net/packet"
	"mc47/internal/physics"
)

// peer is the model client, with hooks that make it misbehave.
type peer struct {
	*client.Client
	steer func(p *peer) client.Input
	hear  func(p *peer, in packet.Packet) packet.Packet    // nil drops it
	speak func(p *peer, out packet.Packet) []packet.Packet // in place of each packet
	runs  func(tick int) int                               // how many ticks run in one of the exam's

	tolerance float64 // that the exam allows it

	answering bool // what it sends is an answer, and not a tick's
	held      []packet.Packet
}

func (p *peer) receive(t *testing.T, in packet.Packet) []packet.Packet {
	t.Helper()
	if p.hear != nil {
		in = p.hear(p, in)
		if in == nil {
			return nil
		}
	}
	answers, err := p.Receive(in)
	if err != nil {
		t.Fatal(err)
	}
	p.answering = true
	return p.filter(answers)
}

func (p *peer) tick(n int) (sent []packet.Packet) {
	runs := 1
	if p.runs != nil {
		runs = p.runs(n)
	}
	p.answering = false
	for range runs {
		var in client.Input
		if p.steer != nil {
			in = p.steer(p)
		}
		sent = append(sent, p.filter(p.Tick(in))...)
	}
	return sent
}

func (p *peer) filter(packets []packet.Packet) (sent []packet.Packet) {
	if p.speak == nil {
		return packets
	}
	for _, out := range packets {
		sent = append(sent, p.speak(p, out)...)
	}
	return sent
}

// person mashes keys and waves the mouse.
func person(seed uint64) func(*peer) client.Input {
	random := rand.New(rand.NewPCG(seed, 1))
	var in client.Input
	return func(p *peer) client.Input {
		chance := func(percent int) bool { return random.IntN(100) < percent }
		if chance(20) {
			in.Keys = physics.Keys{
				Forward: chance(60), Back: chance(15), Left: chance(25), Right: chance(25),
				Jump: chance(30), Sneak: chance(25), Sprint: chance(40),
			}
		}
		in.Look, in.Attack, in.Use = nil, chance(10), chance(5)
		if chance(40) {
			in.Look = &geom.Look{Yaw: p.Player.Yaw + random.Float32()*40 - 15, Pitch: random.Float32()*180 - 90}
		}
		return in
	}
}

// lane delivers packets in order, each after a delay in ticks.
type lane struct {
	delay func() int
	queue []timed
}

type timed struct {
	due    int
	packet packet.Packet
}

func (l *lane) send(now int, packets []packet.Packet) {
	for _, p := range packets {
		l.queue = append(l.queue, timed{now + l.delay(), p})
	}
}

func (l *lane) take(now int) (packets []packet.Packet) {
	for len(l.queue) > 0 && l.queue[0].due <= now {
		packets, l.queue = append(packets, l.queue[0].packet), l.queue[1:]
	}
	return packets
}

func oneTick() int { return 1 }

// examine runs a whole exam in stepped time.
func examine(t *testing.T, p *peer, delay func() int) ([]report.Result, error) {
	t.Helper()
	p.Client = client.New()
	exam, up, down := NewExam(Patience, p.tolerance), lane{delay: delay}, lane{delay: delay}
	for tick := 0; !exam.Done(); tick++ {
		if tick > 20000 {
			t.Fatalf("the exam is stuck at %s", exam.Progress())
		}
		now := time.Duration(tick) * client.TickLength
		for _, in := range up.take(tick) {
			exam.Receive(now, in)
		}
		out, err := exam.Advance(now)
		if err != nil {
			return nil, err
		}
		down.send(tick, out)
		for _, in := range down.take(tick) {
			up.send(tick, p.receive(t, in))
		}
		up.send(tick, p.tick(tick))
	}
	return exam.Results(), nil
}

func with(status report.Status, results []report.Result) (rules []string) {
	for _, r := range results {
		if r.Status == status {
			rules = append(rules, r.Rule)
		}
	}
	return rules
}

func printed(results []report.Result) string {
	var text strings.Builder
	r := report.New("", &text)
	for _, result := range results {
		r.Add(result)
	}
	return text.String()
}
