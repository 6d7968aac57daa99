package server_test

import (
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"runtime"
	"slices"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/entity"
	"mc47/internal/geom"
	"mc47/internal/item"
	"mc47/internal/nbt"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/play"
	"mc47/internal/servertest"
)

const crowdPlayers = 100

// BenchmarkEntities times whole ticks of a server on which 100 players walk
// among dropped items and projectiles, all in sight of each other. Their
// inventories are full, and whatever merges or lands is replaced.
func BenchmarkEntities(b *testing.B) {
	for _, scene := range []struct{ side, items, projectiles int }{
		{48, 0, 0}, {48, 500, 50}, {48, 5000, 500}, {16, 500, 50}, {16, 5000, 500},
	} {
		b.Run(fmt.Sprintf("blocks=%dx%[1]d/items=%d/projectiles=%d", scene.side, scene.items, scene.projectiles), func(b *testing.B) {
			c := newThrong(b, float64(scene.side), scene.items, scene.projectiles)
			for range 150 {
				c.tick()
			}
			var times []time.Duration
			var total time.Duration
			for b.Loop() {
				times = append(times, c.tick())
				total += times[len(times)-1]
			}
			slices.Sort(times)
			b.ReportMetric(float64(total)/float64(len(times)), "ns/op") // without the clients' share
			b.ReportMetric(times[len(times)/2].Seconds()*1000, "p50-ms")
			b.ReportMetric(times[len(times)*99/100].Seconds()*1000, "p99-ms")
		})
	}
}

// BenchmarkSteadyTick counts every allocation of the process while 100 players
// move in sight of each other, from their sockets back to their sockets. It fails
// unless 95% of the ticks make none. The rest renew the server list's sample, send
// the latencies, take an autosave's snapshot or grow a buffer.
func BenchmarkSteadyTick(b *testing.B) {
	c := newThrong(b, 48, 0, 0)
	c.env.Command("save-off") // ticks run back to back, so hundreds would overlap one save's writing
	c.gestures = []packet.Packet{
		&packet.EntityAction{Action: packet.StartSprinting}, &packet.Swing{}, &packet.KeepAlive{},
		&packet.EntityAction{Action: packet.StopSprinting}, &packet.ClientTransaction{},
	}
	for range 1000 {
		c.tick()
	}
	var before, after runtime.MemStats
	var total time.Duration
	clean := 0
	for b.Loop() {
		runtime.ReadMemStats(&before)
		total += c.tick()
		runtime.ReadMemStats(&after)
		if after.Mallocs == before.Mallocs {
			clean++
		}
	}
	b.ReportMetric(float64(total)/float64(b.N), "ns/op")
	b.ReportMetric(100*float64(clean)/float64(b.N), "%-of-ticks-allocate-nothing")
	if clean < b.N*95/100 {
		b.Errorf("only %d of %d ticks allocated nothing", clean, b.N)
	}
}

type throng struct {
	b                  *testing.B
	env                *servertest.Env
	level              *entity.Level
	players            []net.Conn
	sessions           []*play.Session
	random             *rand.Rand
	side               float64
	items, projectiles int
	gestures           []packet.Packet // each player sends these in turn, one every few ticks
	pause              *time.Timer
	ticks              int
	encoder            packet.Encoder
	frame              []byte
	move               packet.Move
}

func newThrong(b *testing.B, side float64, items, projectiles int) *throng {
	env := servertest.Start(b, func(c *config.Config) { c.MaxPlayers = crowdPlayers })
	c := &throng{b: b, env: env, pause: time.NewTimer(0), random: rand.New(rand.NewPCG(1, 2)), side: side, items: items, projectiles: projectiles}
	env.Server.Between(func(g *play.Game) { c.level = g.Home().Level })
	for i := range crowdPlayers {
		c.join(i)
	}
	env.Server.Between(func(g *play.Game) { c.sessions = g.Sessions() })
	for _, p := range c.level.Players() {
		for slot := range p.Inventory.Main {
			p.Inventory.Main[slot] = item.One(item.Saddle)
		}
	}
	return c
}

// join adds a client that discards what it is sent, and so leaves the processors to the server.
func (c *throng) join(i int) {
	conn, err := net.Dial("tcp", c.env.Addr())
	if err != nil {
		c.b.Fatal(err)
	}
	c.b.Cleanup(func() { conn.Close() })
	go func() { _, _ = io.Copy(io.Discard, conn) }()
	c.players = append(c.players, conn)
	name, at := fmt.Sprint("P", i), c.place(i)
	c.send(conn, wire.Uncompressed, &packet.Handshake{Protocol: packet.Protocol, Next: packet.NextLogin})
	c.send(conn, wire.Uncompressed, &packet.LoginStart{Name: name})
	for tries := 0; len(c.level.Players()) <= i; tries++ {
		c.env.Command("tick step")
		if tries > 1000 {
			c.b.Fatalf("%s does not join", name)
		}
	}
	c.env.Command("tp %s %f %f %f", name, at.X, at.Y, at.Z)
}

func (c *throng) send(conn net.Conn, threshold wire.Threshold, p packet.Packet) {
	var err error
	c.encoder.Threshold = threshold
	c.frame, err = c.encoder.AppendFrame(c.frame[:0], p)
	if err == nil {
		_, err = conn.Write(c.frame)
	}
	if err != nil {
		c.b.Fatal(err)
	}
}

// place is where a player is now: each walks a circle of its own, at 4 blocks a second.
func (c *throng) place(i int) geom.Vec {
	const radius = 3
	angle, spacing := float64(i)+float64(c.ticks)*0.2/radius, (c.side-2*radius)/9
	return geom.Vec{X: radius*(1+math.Cos(angle)) + float64(i%10)*spacing, Y: 4, Z: radius*(1+math.Sin(angle)) + float64(i/10)*spacing}
}

// tick returns how long the server took for one.
func (c *throng) tick() time.Duration {
	c.ticks++
	if c.items > 0 {
		c.replenish()
	}
	const gesturePeriod = 7
	due, threshold := c.received()+crowdPlayers, wire.Threshold(c.env.Config.CompressionThreshold)
	for i, p := range c.players {
		if turn := c.ticks + i; turn%gesturePeriod == 0 && len(c.gestures) > 0 {
			c.send(p, threshold, c.gestures[turn/gesturePeriod%len(c.gestures)])
			due++
		}
		c.move = packet.Move{Vec: c.place(i), OnGround: true, HasPos: true}
		c.send(p, threshold, &c.move)
	}
	for c.received() < due {
		c.pause.Reset(time.Millisecond) // spinning would take a core from the server
		<-c.pause.C
	}
	began := time.Now()
	c.env.Server.TickAt(began)
	return time.Since(began)
}

func (c *throng) received() (packets int) {
	if online := len(c.level.Players()); online != crowdPlayers {
		c.b.Fatalf("%d players are left", online)
	}
	for _, s := range c.sessions {
		in, _ := s.Counts()
		packets += in
	}
	return packets
}

func (c *throng) replenish() {
	items, projectiles := 0, 0
	for _, e := range c.level.Entities() {
		if e.Kind.Name == "Item" {
			items++
		} else if e.Player == nil {
			projectiles++
		}
	}
	somewhere := func(y float64) geom.Vec {
		return geom.Vec{X: c.random.Float64() * c.side, Y: y, Z: c.random.Float64() * c.side}
	}
	for ; items < c.items; items++ {
		motion := geom.Vec{X: c.random.Float64()/5 - 0.1, Y: 0.2, Z: c.random.Float64()/5 - 0.1}
		c.level.SpawnItem(somewhere(5), motion, item.One(item.IronShovel+item.ID(c.random.IntN(60))))
	}
	for ; projectiles < c.projectiles; projectiles++ {
		tags, err := nbt.Parse(fmt.Sprintf("{Motion:[%f,%f,%f],damage:0.0,life:1199s}", c.random.Float64()-0.5, c.random.Float64(), c.random.Float64()-0.5))
		if err == nil {
			err = c.level.Summon([]string{"Arrow", "Snowball"}[projectiles%2], somewhere(6.5), tags)
		}
		if err != nil {
			c.b.Fatal(err)
		}
	}
}
