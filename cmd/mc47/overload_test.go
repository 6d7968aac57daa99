//go:build linux

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

const (
	overloadTime  = time.Minute
	overloadTick  = 50 * time.Millisecond
	overloadMaxMB = 1024
	honestPlayers = 100
)

// BenchmarkOverload holds a server of its own to 20 ticks a second for honest
// players, among 1,000 idle sockets, 50 players that never read and 50 that
// flood. Those who are dropped come back. It takes a minute:
//
//	go test ./cmd/mc47 -run '^$' -bench Overload -benchtime 1x -v
func BenchmarkOverload(b *testing.B) {
	o := startOverloaded(b)
	var clients sync.WaitGroup
	ctx, stop := context.WithCancel(b.Context())
	defer clients.Wait()
	defer stop()

	for i := range honestPlayers {
		c, err := dial.Join(ctx, o.addr, fmt.Sprint("Honest", i))
		if err != nil {
			b.Fatal(err)
		}
		context.AfterFunc(ctx, func() { c.Close() })
		clients.Go(func() {
			if err := o.playHonestly(c); ctx.Err() == nil {
				b.Errorf("an honest player was dropped: %v", err)
			}
		})
	}
	before, began := o.scrape(), time.Now()
	for i := range 1000 {
		clients.Go(func() { o.idle(ctx) })
		switch name := fmt.Sprint("Rude", i); {
		case i < 50:
			clients.Go(func() { o.pester(ctx, name, 1, false) })
		case i < 75: // as much as the server allows
			clients.Go(func() { o.pester(ctx, name, conn.PacketsPerTick, true) })
		case i < 100:
			clients.Go(func() { o.pester(ctx, name, conn.MaxBurst, true) })
		}
	}
	o.judge(before, began)
}

type overloaded struct {
	b *testing.B
	*launched
	longestSilence atomic.Int64 // between two time updates, which are a second apart
}

func startOverloaded(b *testing.B) *overloaded {
	server := launch(b, builtBinary(b), "--http", "127.0.0.1:0", "--pprof", "--max-players", "300")
	b.Cleanup(server.stop)
	return &overloaded{b: b, launched: server}
}

// arrive reads up to the first teleport, and returns the move that confirms it.
func arrive(c *dial.Conn) (packet.Move, error) {
	for {
		p, err := c.Receive()
		if to, ok := p.(*packet.Teleport); ok {
			return packet.Move{Vec: to.Vec, HasPos: true, OnGround: true}, nil
		} else if err != nil {
			return packet.Move{}, err
		}
	}
}

// playHonestly paces to and fro, and reads all that it is sent.
func (o *overloaded) playHonestly(c *dial.Conn) error {
	move, err := arrive(c)
	if err != nil {
		return err
	}
	go func() {
		for step, ticks := 0, time.Tick(overloadTick); c.Send(&move) == nil; step++ {
			<-ticks
			move.Vec = move.Add(geom.Vec{X: 0.2 - 0.4*float64(step/20%2)})
		}
	}()
	for last := time.Now(); ; {
		switch p, err := c.Receive(); p := p.(type) {
		case nil:
			return err
		case *packet.Disconnect:
			return dial.RefusedError{Reason: dial.PlainText(p.Reason)}
		case *packet.Time:
			silence := int64(time.Since(last))
			for old := int64(0); old < silence && !o.longestSilence.CompareAndSwap(old, silence); {
				old = o.longestSilence.Load()
			}
			last = time.Now()
		}
	}
}

func (o *overloaded) idle(ctx context.Context) {
	for ctx.Err() == nil {
		socket, err := net.Dial("tcp", o.addr)
		if err != nil {
			o.b.Errorf("the server is out of reach: %v", err)
			return
		}
		forget := context.AfterFunc(ctx, func() { socket.Close() })
		_, _ = io.Copy(io.Discard, socket)
		forget()
		socket.Close()
	}
}

// pester sends so many moves a tick, and joins again two seconds after each kick.
func (o *overloaded) pester(ctx context.Context, name string, moves int, reads bool) {
	for ctx.Err() == nil {
		if c, err := dial.Join(ctx, o.addr, name); err == nil {
			forget := context.AfterFunc(ctx, func() { c.Close() })
			flood(c, moves, reads)
			forget()
			c.Close()
		}
		select {
		case <-ctx.Done():
		case <-time.After(2 * time.Second):
		}
	}
}

func flood(c *dial.Conn, moves int, reads bool) {
	here, err := arrive(c)
	if err != nil {
		return
	}
	if reads {
		go func() {
			for _, err := c.Receive(); err == nil; {
				_, err = c.Receive()
			}
			c.Close()
		}()
	}
	// Each pair is a step aside and back, so that every move has to be checked.
	aside, encoder := here, packet.Encoder{Threshold: 256}
	aside.X += 0.1
	frames, _ := encoder.AppendFrame(nil, &here)
	if moves > 1 {
		frames, _ = encoder.AppendFrame(frames, &aside)
		frames = slices.Repeat(frames, moves/2)
	}
	for ticks := time.Tick(overloadTick); c.SendRaw(frames) == nil; {
		<-ticks
	}
}

func (o *overloaded) scrape() map[string]float64 {
	response, err := http.Get("http://" + o.httpAddr + "/metrics")
	if err != nil {
		o.b.Fatal(err)
	}
	defer response.Body.Close()
	values := map[string]float64{}
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if cut := strings.LastIndexByte(lines.Text(), ' '); cut > 0 {
			values[lines.Text()[:cut]], _ = strconv.ParseFloat(lines.Text()[cut+1:], 64)
		}
	}
	return values
}

// judge watches the server to the end, and reports.
func (o *overloaded) judge(before map[string]float64, began time.Time) {
	b, after := o.b, before
	var megabytes []float64
	for ticks := time.Tick(time.Second); time.Since(began) < overloadTime; {
		<-ticks
		after = o.scrape()
		megabytes = append(megabytes, after["process_resident_memory_bytes"]/1e6)
	}
	seconds := time.Since(began).Seconds()
	rise := func(name string) float64 { return after[name] - before[name] }
	ticks := rise("mc47_tick_seconds_count")
	cpu := rise("process_cpu_seconds_total")
	b.Logf("%.2f ticks a second; a tick took %.1f ms, and %.0f took over 50 ms; players waited at most %.2f s for 20 ticks",
		ticks/seconds, 1000*rise("mc47_tick_seconds_sum")/ticks, ticks-rise(`mc47_tick_seconds_bucket{le="0.05"}`),
		time.Duration(o.longestSilence.Load()).Seconds())
	b.Logf("the server used %.2f cores, or %.1f ms a tick, and sent %.1f MB a second",
		cpu/seconds, 1000*cpu/ticks, rise("mc47_sent_bytes_total")/seconds/1e6)
	b.Logf("resident MB, each second: %.0f", megabytes)
	for name := range after {
		if (strings.HasPrefix(name, "mc47_kicks") || strings.HasPrefix(name, "mc47_rollbacks")) && rise(name) > 0 {
			b.Log(name, rise(name))
		}
	}
	if ticks/seconds < 19.9 || slices.Max(megabytes) > overloadMaxMB {
		b.Errorf("%.2f ticks a second and %.0f MB; want 20, and at most %d", ticks/seconds, slices.Max(megabytes), overloadMaxMB)
	}
}
