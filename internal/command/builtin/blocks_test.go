package builtin_test

import (
	"strings"
	"testing"

	"mc47/internal/servertest"
)

func TestFillRefusesTooManyUnloadedChunks(t *testing.T) {
	e := servertest.Start(t)
	for _, c := range []struct{ command, reply string }{
		{"fill 0 9 1600 4096 9 1600 stone", "Too many unloaded chunks in the specified area (257 > 256)"},
		{"fill 0 9 1600 4095 9 1600 stone", "4096 blocks filled"},
		{"fill 0 9 1600 4200 9 1600 stone", "105 blocks filled"}, // those that are loaded do not count
	} {
		reply := e.Command("%s", c.command)
		if !strings.Contains(reply, c.reply) {
			t.Errorf("%s: got %q, want %q", c.command, reply, c.reply)
		}
	}
}
