package view_test

import (
	"strings"
	"testing"

	"mc47/internal/geom"
	"mc47/internal/net/conn"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

const junkBytes = 3500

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
