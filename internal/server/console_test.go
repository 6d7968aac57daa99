package server_test

import (
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/iotest"

	"mc47/internal/expect"
	"mc47/internal/server"
	"mc47/internal/servertest"
)

func TestConsole(t *testing.T) {
	env := servertest.StartParallel(t)
	a := env.Connect("A")
	var output strings.Builder
	env.Server.Console(strings.NewReader("say "+strings.Repeat("x", 40_000)+"\n\r\n/time set 5\r\nsay \"last\" line"), &output)
	expect.Equal(t, "replies", output.String(), "The command has 40004 bytes; the limit is 4096\nSet the time to 5\n[Server] \"last\" line\n")
	env.Tick() // the end of the input stops nothing
	expect.Equal(t, "the announcement", a.Messages(), []string{`chat.type.announcement(Server,"last" line)`})
}

func TestConsoleTakesAnyLineEndAndStrayKeys(t *testing.T) {
	for typed, want := range map[string][]string{
		"a\rb\nc\r\n\r\nd":                  {"a", "b", "c", "d"},
		"\x1b[200~a\tb\rc\x03\r\x1b[201~":   {"a b", "c"},
		"\x1blist\x1b\n\x1b\x1bseed\x1b[\n": {"list", "seed"},
		"\x1b[Ali\x1bOPst\x1b[1;5@\x00\n":   {"list"},
		"\uFEFFsay caf\xe9\nsay é\tx\n":     {"say caf\uFFFD", "say é\tx"},
	} {
		expect.Equal(t, strconv.Quote(typed), slices.Collect(server.Lines(iotest.OneByteReader(strings.NewReader(typed)))), want)
	}
}

func FuzzConsoleLines(f *testing.F) {
	f.Add("\x1b[200~a\r\n\xff\x1b[201~\x1bOb")
	f.Fuzz(func(t *testing.T, typed string) {
		for line := range server.Lines(strings.NewReader(typed)) {
			if line == "" || strings.Contains(line, "\n") || line != server.Harmless(line) {
				t.Errorf("%q gave the line %q", typed, line)
			}
		}
	})
}

func TestConsoleReadsOnWhileNobodyReadsItsOutput(t *testing.T) {
	env := servertest.StartParallel(t)
	unread, screen := io.Pipe()
	defer unread.Close()
	out, err := server.NewOutput(screen, env.Config)
	expect.NoError(t, err)
	env.Server.Console(strings.NewReader(strings.Repeat("help\n", 10)+"time set 5\n"), out.Replies)
	env.ExpectReplies([2]string{"time query daytime", "5"})
}
