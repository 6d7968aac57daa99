package server_test

import (
	"strings"
	"testing"

	"mc47/internal/expect"
	"mc47/internal/servertest"
)

func TestConsole(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	var output strings.Builder
	env.Server.Console(strings.NewReader("say "+strings.Repeat("x", 40_000)+"\n\r\n/time set 5\r\nsay \"last\"  line"), &output)
	expect.Equal(t, "replies", output.String(), "The command has 40005 bytes; the limit is 4096\nSet the time to 5\n[Server] \"last\" line\n")
	env.Tick() // the end of the input stops nothing
	expect.Equal(t, "the announcement", a.Messages(), []string{`chat.type.announcement(Server,"last" line)`})
}
