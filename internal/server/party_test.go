//go:build linux

package server_test

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"mc47/internal/config"
	"mc47/internal/geom"
	"mc47/internal/hugepage"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/wire"
	"mc47/internal/servertest"
)

// member is a client that goes straight on, and only counts its chunks.
type member struct {
	*dial.Conn
	name      string
	stands    bool
	pos, step geom.Vec
	chunks    atomic.Int64
	teleports atomic.Int64
}

// listen reads only the start of each packet, since a real client would inflate its chunks on another machine.
func (m *member) listen() {
	const teleport, chunk, chunks = 0x08, 0x21, 0x26
	raw, err := m.Detach()
	if err != nil {
		return
	}
	frames := wire.NewFrameReader(bufio.NewReaderSize(io.MultiReader(bytes.NewReader(raw.Unread), raw.Socket), 1<<20))
	inflater := flate.NewReader(nil)
	for {
		frame, err := frames.Next()
		if err != nil {
			return
		}
		start := startOfPacket(frame, inflater)
		switch start[0] {
		case teleport:
			m.teleports.Add(1)
		case chunks:
			m.chunks.Add(int64(start[2]))
		case chunk:
			full, sections := start[9] != 0, binary.BigEndian.Uint16(start[10:])
			if full && sections != 0 {
				m.chunks.Add(1)
			}
		}
	}
}

func startOfPacket(frame []byte, inflater io.Reader) (start [12]byte) {
	const zlibHeader = 2
	inflatedSize, n := binary.Uvarint(frame)
	if inflatedSize == 0 {
		copy(start[:], frame[n:])
		return start
	}
	_ = inflater.(flate.Resetter).Reset(bytes.NewReader(frame[n+zlibHeader:]), nil) // which cannot fail
	_, _ = io.ReadFull(inflater, start[:])                                          // damage shows as missing chunks
	return start
}

// threadTime does not count waiting for a core, so it suits a busy machine.
func threadTime() time.Duration {
	var now unix.Timespec
	_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now) // every Linux has this clock
	return time.Duration(now.Nano())
}

// party is players far apart on default terrain, in a game that runs at the pace of the clock.
type party struct {
	*servertest.Env
	b       *testing.B
	clock   *time.Ticker
	members []*member
}

const (
	viewChunks = 21 * 21
	minute     = 1200 // ticks
)

func startParty(b *testing.B, tweak servertest.Tweak) *party {
	env := servertest.Start(b, func(c *config.Config) { c.Generator, c.ViewDistance = "default", 10 }, tweak)
	go hugepage.Keep(b.Context(), env.Server.TickEnds()) // as the program does
	p := &party{Env: env, b: b, clock: time.NewTicker(50 * time.Millisecond)}
	b.Cleanup(p.clock.Stop)
	return p
}

// gather connects a member for each place, and waits until all have their chunks.
func (p *party) gather(places []geom.Vec) {
	var listeners sync.WaitGroup
	p.b.Cleanup(listeners.Wait)
	p.Command("tick unfreeze")
	for i, place := range places {
		name := fmt.Sprint("Member", i)
		c, err := dial.Join(p.b.Context(), p.Addr(), name)
		if err != nil {
			p.b.Fatal(err)
		}
		p.b.Cleanup(func() { _ = c.Close() })
		m := &member{Conn: c, name: name}
		p.members = append(p.members, m)
		listeners.Go(m.listen)
		p.teleport(m, place)
	}
	p.Command("tick freeze")
	for sent, lately := int64(0), int64(0); sent < int64(len(places))*viewChunks || lately > 0; sent += lately {
		lately = p.play(40).chunks
	}
}

func (p *party) teleport(m *member, to geom.Vec) {
	m.pos = to
	p.Command("tp %s %.1f %.1f %.1f", m.name, to.X, to.Y, to.Z)
}

// spell is what some ticks took, and what the members were sent in them.
type spell struct {
	took, worked      []time.Duration // by the wall clock; on a core
	chunks, teleports int64
}

// play has each member take its step before each tick.
func (p *party) play(ticks int) (s spell) {
	for range ticks {
		for _, m := range p.members {
			m.pos = m.pos.Add(m.step)
			if err := m.Send(&packet.Move{Vec: m.pos, HasPos: true, OnGround: m.stands}); err != nil {
				p.b.Fatal(err)
			}
		}
		<-p.clock.C
		runtime.LockOSThread()
		began, before := time.Now(), threadTime()
		p.Server.TickAt(began)
		s.took, s.worked = append(s.took, time.Since(began)), append(s.worked, threadTime()-before)
		runtime.UnlockOSThread()
	}
	for _, m := range p.members {
		s.chunks, s.teleports = s.chunks+m.chunks.Swap(0), s.teleports+m.teleports.Swap(0)
	}
	return s
}

// playMinute holds an autosave, and reports the ticks.
func (p *party) playMinute() spell {
	s := p.play(minute)
	slices.Sort(s.took)
	slices.Sort(s.worked)
	p.b.ReportMetric(s.took[minute/2].Seconds()*1000, "p50-ms")
	p.b.ReportMetric(s.took[minute*99/100].Seconds()*1000, "p99-ms")
	p.b.ReportMetric(s.took[minute-1].Seconds()*1000, "max-ms")
	p.b.ReportMetric(s.worked[minute/2].Seconds()*1000, "p50-cpu-ms")
	p.b.ReportMetric(s.worked[minute*99/100].Seconds()*1000, "p99-cpu-ms")
	p.b.ReportMetric(float64(len(p.Zone().Level.Players())), "players")
	p.b.ReportMetric(float64(len(slices.Collect(p.Zone().Level.Mobs()))), "mobs")
	return s
}
