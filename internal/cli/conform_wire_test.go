package cli

import (
	"bufio"
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"mc47/internal/conform/golden"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestConformDecodeAndProxyGiveTheirStatus(t *testing.T) {
	dir := t.TempDir()
	file := func(name string, content []byte) string {
		path := filepath.Join(dir, name)
		expect.NoError(t, os.WriteFile(path, content, 0o600))
		return path
	}
	measured := file("packets.jsonl.gz", golden.Packets)
	wrong := file("wrong.jsonl", []byte(`{"state":"play","from":"client","hex":"0a","valid":false}`))
	for _, c := range []struct {
		args   []string
		status int
		says   string
	}{
		{[]string{"decode", measured}, exitOK, `"name":"Handshake"`},
		{[]string{"decode", "--from", "client", "--hex", "03 01"}, exitOK, `"onGround":true`},
		{[]string{"decode", "--from", "client", "--hex", "03"}, exitFailed, "too few bytes, at byte 1"},
		{[]string{"decode", wrong}, exitFailed, "wrong.jsonl:1: vanilla accepts C0A Swing"},
		{[]string{"decode", file("empty", nil)}, exitCouldNotRun, "no packets"},
		{[]string{"decode", "--hex", "03"}, exitCouldNotRun, "needs --hex and --from"},
		{[]string{"decode", "--json", wrong}, exitCouldNotRun, "neither --json"},
		{[]string{"proxy"}, exitCouldNotRun, "the server's address"},
		{[]string{"proxy", "--listen", "127.0.0.1:0", "127.0.0.1"}, exitCouldNotRun, "missing port"},
		{[]string{"proxy", "--listen", "127.0.0.1:0", "--hide", "S99", "127.0.0.1:1"}, exitCouldNotRun, `"S99" is not a kind`},
	} {
		var out strings.Builder
		status := Run(t.Context(), append([]string{"conform"}, c.args...), &out, &out)
		if status != c.status || !strings.Contains(out.String(), c.says) {
			t.Errorf("%v: want status %d and %q, got %d and %.200q", c.args, c.status, c.says, status, out.String())
		}
	}
}

func TestConformProxyJudgesBothSidesWhenInterrupted(t *testing.T) {
	env := servertest.Start(t)
	env.Command("tick unfreeze")
	saved := filepath.Join(t.TempDir(), "session.jsonl")
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	printed, stdout := io.Pipe()
	status := make(chan int, 1)
	go func() {
		defer stdout.Close()
		status <- Run(ctx, []string{"conform", "proxy", "--listen", "127.0.0.1:0", "--save", saved, env.Addr()}, stdout, stdout)
	}()
	lines := bufio.NewReader(printed)
	first, _ := lines.ReadString('\n')
	addr, _, _ := strings.Cut(strings.TrimPrefix(first, "listening on "), ",")
	rest := make(chan []byte, 1)
	go func() {
		text, _ := io.ReadAll(lines)
		rest <- text
	}()

	c, err := watchtest.Join(t.Context(), t, addr, "A")
	expect.NoError(t, err)
	expect.NoError(t, c.Send(&packet.Say{Message: "§"}))
	servertest.ReadKick(t, c)
	interrupt()
	screen := string(<-rest)
	for _, want := range []string{"S01 Join {", "!! illegal-chat", "pass  server/packets", "FAIL  client/illegal-chat"} {
		if !strings.Contains(screen, want) {
			t.Errorf("%q is not in:\n%s", want, screen)
		}
	}
	file, err := os.ReadFile(saved)
	expect.NoError(t, err)
	if <-status != exitFailed || !strings.Contains(string(file), `"name":"Disconnect"`) {
		t.Errorf("another status, or no kick in:\n%s", file)
	}
}
