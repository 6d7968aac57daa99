package view_test

import (
	"encoding/binary"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"mc47/internal/block"
	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

const (
	junkBytes = 3500
	chunks    = 6 * 6 // that anyone who joins has
)

var (
	junk      = strings.Repeat("x", junkBytes)
	nearSpawn = geom.Vec{X: 0.5, Y: 4, Z: 0.5}
)

// skullsOverTicks runs ticks until no more skulls come, and returns where they were.
func skullsOverTicks(t *testing.T, e *servertest.Env, p *servertest.Player) map[geom.BlockPos]int {
	t.Helper()
	seen := map[geom.BlockPos]int{}
	for quiet := 0; quiet < 3; quiet++ {
		e.Tick()
		skulls := servertest.All[*packet.BlockEntity](p)
		if len(skulls)*junkBytes > conn.SceneryLoad+junkBytes {
			t.Fatalf("%d skulls of %d bytes came in one tick", len(skulls), junkBytes)
		}
		for _, skull := range skulls {
			seen[skull.Pos]++
			quiet = 0
		}
	}
	return seen
}

func TestHeavyBlockEntitiesComeInTurn(t *testing.T) {
	const skulls = 15 * 15 * 4
	e := servertest.Start(t)
	witness := e.Join("Witness", nearSpawn)
	e.Command(`fill 0 8 0 14 11 14 skull 1 replace {ExtraType:"%s"}`, junk)
	seen := skullsOverTicks(t, e, witness)
	if len(seen) != skulls {
		t.Errorf("one who was there got %d of %d skulls", len(seen), skulls)
	}

	newcomer := e.Connect("Newcomer")
	seen = skullsOverTicks(t, e, newcomer)
	if len(seen) != skulls {
		t.Errorf("a newcomer got %d of %d skulls", len(seen), skulls)
	}
	for pos, times := range seen {
		if times != 1 {
			t.Fatalf("the skull at %v came %d times", pos, times)
		}
	}
}

// TestClientThatFallsBehindCatchesUp has a place send several times MaxBacklog to
// a client that reads only afterwards.
func TestClientThatFallsBehindCatchesUp(t *testing.T) {
	e := servertest.Start(t, func(c *config.Config) { c.CompressionThreshold = -1 })
	slow, err := watchtest.Open(t, e.Addr())
	if err != nil {
		t.Fatal(err)
	}
	defer slow.Close()
	err = slow.StartLogin("Slow")
	if err != nil {
		t.Fatal(err)
	}
	tickDuring(t, e, slow.FinishLogin)
	e.Ticks(10)
	const rounds = 2 * conn.MaxBacklog / (chunks * 12_000) // a section in each
	for round := range rounds {
		e.Command("fill -48 15 -48 47 15 47 wool %d", round%2)
		e.Tick()
	}
	e.Command("fill -48 15 -48 47 15 47 stone")
	e.Command("setblock 3 16 3 standing_sign")
	tickDuring(t, e, func() error { return readUntilCaughtUp(slow) })
}

// tickDuring runs ticks until a client has done something.
func tickDuring(t *testing.T, e *servertest.Env, client func() error) {
	t.Helper()
	done := make(chan error, 1)
	go func() { done <- client() }()
	for {
		select {
		case err := <-done:
			if err != nil {
				t.Fatal(err)
			}
			return
		default:
			e.Tick()
		}
	}
}

// readUntilCaughtUp reads until it has the sign, and stone at y = 15 in each chunk.
func readUntilCaughtUp(c *dial.Conn) error {
	const topLayer = 15 * 16 * 16 * 2 // in a section's bytes
	stony, signed := map[geom.ChunkPos]bool{}, false
	for deadline := time.Now().Add(dial.DefaultTimeout); len(stony) < chunks || !signed; {
		p, err := c.Receive()
		if err != nil || time.Now().After(deadline) {
			return errors.Join(fmt.Errorf("stone in %d chunks, sign %v", len(stony), signed), err)
		}
		switch p := p.(type) {
		case *packet.Chunk:
			if !p.Full && p.Sections&1 != 0 && block.State(binary.LittleEndian.Uint16(p.Data[topLayer:])).Is(block.Stone) {
				stony[p.ChunkPos] = true
			}
		case *packet.Sign:
			signed = true
		}
	}
	return nil
}
