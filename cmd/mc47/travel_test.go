//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"sync/atomic"
	"testing"
	"time"

	"github.com/Tnze/go-mc/offline"

	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

const (
	travelTime  = 30 * time.Second
	travelMaxMB = 250
	longestMove = 9.9 // blocks
)

// BenchmarkTravel holds a server of its own to 250 MB while one player crosses
// default terrain at view distance 10, in each of several ways for 30 seconds:
//
//	go test ./cmd/mc47 -run '^$' -bench Travel -benchtime 1x
func BenchmarkTravel(b *testing.B) {
	binary := builtBinary(b)
	for _, way := range []struct {
		name, mode string
		tick       func(t *traveller, tick int) error
	}{
		{"flight", "creative", func(t *traveller, _ int) error { return t.move(1, 1.1) }},
		{"four-moves", "spectator", func(t *traveller, _ int) error { return t.move(4, longestMove) }},
		{"allowance-creative", "creative", func(t *traveller, _ int) error { return t.move(conn.PacketsPerTick-8, longestMove) }},
		{"allowance-spectator", "spectator", func(t *traveller, _ int) error { return t.move(conn.PacketsPerTick-8, longestMove) }},
		{"teleports-2", "creative", func(t *traveller, tick int) error { return t.teleportEvery(2, tick) }},
		{"teleports-15", "creative", func(t *traveller, tick int) error { return t.teleportEvery(15, tick) }},
	} {
		b.Run(way.name, func(b *testing.B) {
			server := launch(b, binary, "--dir", folderWithOperator(b), "--generator", "default", "--seed", "3", "--view-distance", "10")
			defer server.stop()
			t := setOut(b, server.addr, way.mode)
			defer t.Close()
			ticks := time.Tick(overloadTick)
			for tick := range int(travelTime / overloadTick) {
				<-ticks
				err := t.confirmTeleport()
				if err == nil {
					err = way.tick(t, tick)
				}
				if err != nil {
					b.Fatal(err)
				}
			}
			peak := peakMegabytes(b, server.Process.Pid)
			b.ReportMetric(peak, "peak-MB")
			b.ReportMetric(t.at.X, "blocks")
			b.ReportMetric(float64(t.chunks.Load()), "chunks-received")
			if peak > travelMaxMB || t.at.X < 500 {
				b.Errorf("%.0f MB for a journey of %.0f blocks", peak, t.at.X)
			}
		})
	}
}

func folderWithOperator(b *testing.B) string {
	dir := b.TempDir()
	list := fmt.Sprintf(`[{"uuid":"%s","name":"Traveller","level":4}]`, offline.NameToUUID("Traveller"))
	err := os.WriteFile(filepath.Join(dir, "ops.json"), []byte(list), 0o600)
	if err != nil {
		b.Fatal(err)
	}
	return dir
}

func peakMegabytes(b *testing.B, pid int) float64 {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if err != nil {
		b.Fatal(err)
	}
	kilobytes, _ := strconv.ParseFloat(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]), 64)
	return kilobytes / 1024
}

// traveller goes east above the terrain, and reads all that it is sent.
type traveller struct {
	*dial.Conn
	at         packet.Move
	teleported atomic.Pointer[packet.Teleport] // the last that it has yet to confirm
	chunks     atomic.Int64
}

func setOut(b *testing.B, addr, mode string) *traveller {
	c, err := dial.Join(b.Context(), addr, "Traveller")
	if err != nil {
		b.Fatal(err)
	}
	t := &traveller{Conn: c}
	t.at, err = arrive(c)
	if err == nil {
		err = c.Send(&packet.Say{Message: "/gamemode " + mode}, &packet.Say{Message: "/tp 0 200 0"})
	}
	if err == nil {
		t.at, err = arrive(c)
	}
	if err != nil {
		b.Fatal(err)
	}
	t.teleported.Store(&packet.Teleport{Vec: t.at.Vec})
	go t.read()
	return t
}

func (t *traveller) read() {
	for {
		p, err := t.Receive()
		if err != nil {
			return
		}
		switch p := p.(type) {
		case *packet.Teleport:
			t.teleported.Store(p)
		case *packet.Chunks:
			t.chunks.Add(int64(len(p.Columns)))
		}
	}
}

func (t *traveller) confirmTeleport() error {
	to := t.teleported.Swap(nil)
	if to == nil {
		return nil
	}
	t.at.Vec = to.Vec
	return t.Send(&t.at)
}

func (t *traveller) move(times int, blocks float64) error {
	var moves []packet.Packet
	for range times {
		t.at.X += blocks
		moves = append(moves, new(t.at))
	}
	return t.Send(moves...)
}

// teleportEvery stands between teleports, which confirms one once its chunk has come.
func (t *traveller) teleportEvery(period, tick int) error {
	if tick%period != 0 {
		return t.Send(&t.at)
	}
	return t.Send(&packet.Say{Message: fmt.Sprintf("/tp %d 200 0", 500*tick)})
}
