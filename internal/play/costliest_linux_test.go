package play_test

import (
	"bufio"
	"fmt"
	"math"
	"net"
	"net/http"
	"os/exec"
	"path/filepath"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/prometheus/common/expfmt"
	"github.com/prometheus/common/model"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/rcon"
)

const (
	honestPlayers = 20
	floodTicks    = 50 // for each b.N
	tickLength    = 50 * time.Millisecond
	maxP99        = 25 // ms
)

// BenchmarkCostliestPackets has one player send each form at the full allowance, beside 20
// honest ones, to the real program in 1 GB. The p99 is the upper edge of its histogram bucket.
// With -benchtime 6x, each form has time to pile up entities and to set off its TNT.
func BenchmarkCostliestPackets(b *testing.B) {
	program := filepath.Join(b.TempDir(), "mc47")
	output, err := exec.Command("go", "build", "-o", program, "mc47/cmd/mc47").CombinedOutput()
	if err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, f := range costliestForms() {
		b.Run(fmt.Sprintf("C%02X-%s", f.id, f.name), func(b *testing.B) { benchmarkForm(b, program, f) })
	}
}

func benchmarkForm(b *testing.B, program string, f form) {
	server := startCapped(b, program)
	var honest []*guest
	for i := range honestPlayers {
		honest = append(honest, server.dial("Honest"+strconv.Itoa(i)))
	}
	rogue := server.dial("Rogue")
	for i, g := range honest {
		server.place(g, home.Add(geom.Vec{X: -float64(1 + i%5), Z: float64(i / 5)}))
		server.running.Go(g.fidget)
	}
	server.place(rogue, home)
	for _, line := range append([]string{"gamemode creative Rogue"}, f.setUp...) {
		server.command(line)
	}
	source := flood{form: f, other: bystander{honest[0].entity, home.Add(geom.Vec{X: -1}), packet.Spectate{Target: honest[0].conn.UUID}}}

	before := server.measure()
	server.running.Go(func() { source.run(rogue) })
	for b.Loop() {
		time.Sleep(floodTicks * tickLength)
	}
	after := server.measure()

	p99 := after.p99Since(before)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(p99, "p99-ms")
	mean := 1000 * (after.seconds - before.seconds) / (after.ticks - before.ticks)
	b.ReportMetric(mean, "mean-ms")
	b.ReportMetric(after.resident/(1<<20), "MB")
	if p99 > maxP99 {
		b.Errorf("the tick's p99 is up to %v ms, and its mean %.1f ms", p99, mean)
	}
	for _, g := range honest {
		if g.ended() {
			b.Errorf("%s was disconnected: %s", g.name, g.reason)
		}
	}
	if rogue.ended() {
		b.Logf("the sender was disconnected: %s", rogue.reason)
	}
}

// flood sends a form as fast as a connection may, short of being kicked for it.
type flood struct {
	form
	other bystander
}

func (f *flood) run(rogue *guest) {
	const margin, slack = 0.95, 4 // the two clocks differ, and some ticks' packets can arrive together
	count, bytes := float64(conn.MaxBurst-slack*conn.PacketsPerTick), float64(conn.MaxBurstBytes-slack*conn.BytesPerTick)
	clock := time.NewTicker(tickLength)
	defer clock.Stop()
	var sizer packet.Encoder
	next := f.first
	for n := 0; ; <-clock.C {
		var batch packets
		for ; count > 0 && bytes > 0 && (f.most == 0 || n <= f.most); n++ {
			for _, p := range next {
				data, _ := sizer.Encode(p) // the test of the forms has checked that
				count--
				bytes -= float64(len(data) + 4)
			}
			batch = append(batch, next...)
			next = f.again(n, f.other)
		}
		if rogue.send(batch...) != nil {
			return
		}
		count += margin * conn.PacketsPerTick
		bytes += margin * conn.BytesPerTick
	}
}

// capped is the program in a process of its own.
type capped struct {
	b          *testing.B
	game, http string
	control    *rcon.Client
	running    sync.WaitGroup
}

func startCapped(b *testing.B, program string) *capped {
	addresses := freeAddresses(b, 3)
	s := &capped{b: b, game: addresses[0], http: addresses[1]}
	child := exec.CommandContext(b.Context(), "sh", "-c", `ulimit -d 1048576 && exec "$@"`, "sh", program, "serve",
		"--dir", b.TempDir(), "--generator", "flat", "--max-players", "30", "--log-level", "error",
		"--listen", s.game, "--http", s.http, "--rcon", addresses[2], "--rcon-password", "test")
	output, err := child.StdoutPipe()
	s.must(err)
	s.must(child.Start())
	b.Cleanup(func() {
		_ = child.Wait() // the end of the context has killed it
		s.running.Wait()
	})
	_, err = bufio.NewReader(output).ReadString('\n') // it is ready
	s.must(err)
	s.control, err = rcon.Dial(b.Context(), addresses[2], "test")
	s.must(err)
	b.Cleanup(func() { _ = s.control.Close() })
	return s
}

func freeAddresses(b *testing.B, n int) (addresses []string) {
	for range n {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		if err != nil {
			b.Fatal(err)
		}
		addresses = append(addresses, listener.Addr().String())
		defer func() { _ = listener.Close() }()
	}
	return addresses
}

func (s *capped) must(err error) {
	s.b.Helper()
	if err != nil {
		s.b.Fatal(err)
	}
}

func (s *capped) command(line string) {
	_, err := s.control.Run(line)
	s.must(err)
}

// reading is the server's own measure of its ticks so far.
type reading struct {
	ticks, seconds, resident float64
	within                   map[float64]float64 // ticks, by their limit in seconds
}

func (s *capped) measure() reading {
	reply, err := http.Get("http://" + s.http + "/metrics")
	s.must(err)
	defer func() { _ = reply.Body.Close() }()
	parser := expfmt.NewTextParser(model.UTF8Validation)
	families, err := parser.TextToMetricFamilies(reply.Body)
	s.must(err)
	histogram := families["mc47_tick_seconds"].GetMetric()[0].GetHistogram()
	r := reading{ticks: float64(histogram.GetSampleCount()), seconds: histogram.GetSampleSum(), within: map[float64]float64{}}
	r.resident = families["process_resident_memory_bytes"].GetMetric()[0].GetGauge().GetValue()
	for _, bucket := range histogram.GetBucket() {
		r.within[bucket.GetUpperBound()] = float64(bucket.GetCumulativeCount())
	}
	return r
}

func (r reading) p99Since(earlier reading) (ms float64) {
	ms = math.Inf(1)
	for limit, ticks := range r.within {
		if ticks-earlier.within[limit] >= 0.99*(r.ticks-earlier.ticks) {
			ms = min(ms, 1000*limit)
		}
	}
	return ms
}

// guest is a client that reads all that it is sent, and confirms the two teleports that place it.
type guest struct {
	name       string
	conn       *dial.Conn
	entity     packet.EntityID
	teleports  chan geom.Vec
	teleported int
	done       chan struct{}
	reason     string // once done
	sending    sync.Mutex
}

// dial starts a login, so that many can wait for the same tick.
func (s *capped) dial(name string) *guest {
	c, err := dial.Open(s.b.Context(), s.game)
	s.must(err)
	s.b.Cleanup(func() { _ = c.Close() })
	s.must(c.StartLogin(name))
	g := &guest{name: name, conn: c, teleports: make(chan geom.Vec, 2), done: make(chan struct{})}
	s.running.Go(func() {
		g.reason = g.read().Error()
		close(g.done)
	})
	return g
}

func (s *capped) place(g *guest, at geom.Vec) {
	await := func() {
		select {
		case <-g.teleports:
		case <-g.done:
			s.b.Fatalf("%s: %s", g.name, g.reason)
		}
	}
	await() // of its joining
	s.command(fmt.Sprintf("tp %s %.1f %.1f %.1f", g.name, at.X, at.Y, at.Z))
	await()
}

func (g *guest) read() error {
	err := g.conn.FinishLogin()
	for err == nil {
		var received packet.Packet
		received, err = g.conn.Receive()
		switch p := received.(type) {
		case *packet.JoinGame:
			g.entity = p.Entity
		case *packet.Disconnect:
			err = fmt.Errorf("kicked: %s", dial.PlainText(p.Reason))
		case *packet.Teleport:
			err = g.confirm(p)
		}
	}
	return err
}

func (g *guest) confirm(p *packet.Teleport) error {
	g.teleported++
	if g.teleported > cap(g.teleports) { // an answer would count against a flood's allowance
		return nil
	}
	err := g.send(&packet.Move{Vec: p.Vec, HasPos: true, OnGround: true})
	g.teleports <- p.Vec
	return err
}

func (g *guest) send(p ...packet.Packet) error {
	g.sending.Lock()
	defer g.sending.Unlock()
	return g.conn.Send(p...)
}

// fidget sends what a player does who looks about and swings.
func (g *guest) fidget() {
	clock := time.NewTicker(tickLength)
	defer clock.Stop()
	for yaw := float32(0); g.send(&packet.Move{Look: geom.Look{Yaw: yaw}, HasLook: true, OnGround: true}, &packet.Swing{}) == nil; yaw += 5 {
		<-clock.C
	}
}

func (g *guest) ended() bool {
	select {
	case <-g.done:
		return true
	default:
		return false
	}
}
