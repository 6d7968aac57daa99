//go:build linux

package server_test

import (
	"bufio"
	"bytes"
	"compress/flate"
	"encoding/binary"
	"fmt"
	"io"
	"math"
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

// flier is a client that flies straight on, and only counts its chunks.
type flier struct {
	*dial.Conn
	pos, step geom.Vec
	chunks    atomic.Int64
	teleports atomic.Int64
}

// listen reads only the start of each packet, since a real client would inflate its chunks on another machine.
func (f *flier) listen() {
	const teleport, chunk, chunks = 0x08, 0x21, 0x26
	raw, err := f.Detach()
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
			f.teleports.Add(1)
		case chunks:
			f.chunks.Add(int64(start[2]))
		case chunk:
			full, sections := start[9] != 0, binary.BigEndian.Uint16(start[10:])
			if full && sections != 0 {
				f.chunks.Add(1)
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

// BenchmarkTenFliers runs a minute, with an autosave, at the pace of the clock.
// Each player flies over new terrain of its own at a sprint's 22 blocks a second, with natural spawning on.
func BenchmarkTenFliers(b *testing.B) {
	const players, view, ticks, blocksPerTick = 10, 21 * 21, 1200, 1.09
	env := servertest.Start(b, func(c *config.Config) {
		c.Generator, c.Seed, c.ViewDistance, c.Gamemode = "default", 3, 10, config.Creative
	})
	go hugepage.Keep(b.Context()) // as the program does
	var listeners sync.WaitGroup
	defer listeners.Wait()
	fliers := make([]*flier, players)
	env.Command("gamerule doMobSpawning true")
	env.Command("tick unfreeze")
	for i := range fliers {
		c, err := dial.Join(b.Context(), env.Addr(), fmt.Sprint("Flier", i))
		if err != nil {
			b.Fatal(err)
		}
		defer c.Close()
		z, x := math.Sincos(2 * math.Pi * float64(i) / players)
		f := &flier{Conn: c, pos: geom.Vec{X: math.Round(2000*x) + 0.5, Y: 200, Z: math.Round(2000*z) + 0.5}}
		f.step, fliers[i] = geom.Vec{X: x * blocksPerTick, Z: z * blocksPerTick}, f
		listeners.Go(f.listen)
		env.Command("tp Flier%d %.1f 200 %.1f", i, f.pos.X, f.pos.Z)
	}
	env.Command("tick freeze")

	clock := time.NewTicker(50 * time.Millisecond)
	defer clock.Stop()
	fly := func(ticks int, moving bool) (took, worked []time.Duration, chunks, teleports int64) {
		for _, f := range fliers {
			f.chunks.Store(0)
			f.teleports.Store(0)
		}
		for range ticks {
			for _, f := range fliers {
				if moving {
					f.pos = f.pos.Add(f.step)
				}
				if err := f.Send(&packet.Move{Vec: f.pos, HasPos: true}); err != nil {
					b.Fatal(err)
				}
			}
			<-clock.C
			runtime.LockOSThread()
			began, before := time.Now(), threadTime()
			env.Server.TickAt(began)
			took, worked = append(took, time.Since(began)), append(worked, threadTime()-before)
			runtime.UnlockOSThread()
		}
		for _, f := range fliers {
			chunks, teleports = chunks+f.chunks.Load(), teleports+f.teleports.Load()
		}
		return took, worked, chunks, teleports
	}
	for sent, lately := int64(0), int64(0); sent < players*view || lately > 0; sent += lately {
		_, _, lately, _ = fly(40, false)
	}
	for b.Loop() {
		took, worked, chunks, rollbacks := fly(ticks, true)
		slices.Sort(took)
		slices.Sort(worked)
		due := 0.0 // a row of 21 for each 16 blocks along each axis
		for _, f := range fliers {
			due += ticks * (math.Abs(f.step.X) + math.Abs(f.step.Z)) / 16 * 21
		}
		b.ReportMetric(took[ticks/2].Seconds()*1000, "p50-ms")
		b.ReportMetric(took[ticks*99/100].Seconds()*1000, "p99-ms")
		b.ReportMetric(took[ticks-1].Seconds()*1000, "max-ms")
		b.ReportMetric(worked[ticks/2].Seconds()*1000, "p50-cpu-ms")
		b.ReportMetric(worked[ticks*99/100].Seconds()*1000, "p99-cpu-ms")
		b.ReportMetric(100*float64(chunks)/due, "%-of-chunks-sent")
		b.ReportMetric(float64(rollbacks), "rollbacks")
	}
}
