package builtin_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"mc47/internal/config"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/servertest"
)

func TestAnExactNameWinsOverItsTwin(t *testing.T) {
	e := servertest.Start(t)
	e.Connect("Alice")
	e.Connect("ALICE")
	e.ExpectReplies([][2]string{
		{"op Alice", "Opped Alice"}, {"deop ALICE", "not an operator"}, {"op alice", "could be ALICE or Alice"}, {"kick alice", "cannot be found"},
		{"whitelist add Alice", "Added Alice"}, {"whitelist add ALICE", "Added ALICE"}, {"whitelist list", "Alice, ALICE"},
		{"whitelist remove ALICE", "Removed ALICE"}, {"whitelist remove ALICE", "not on the whitelist"}, {"ban ALICE", "Banned player ALICE"},
	}...)
	e.Tick()
	e.ExpectReplies([][2]string{{"kick ALICE", "cannot be found"}, {"ban-ip ALICE", "not online"}, {"ban ALICE", "Banned player ALICE"}}...)
	e.Tick()
	if !e.Online("Alice") || e.Online("ALICE") {
		t.Errorf("Alice is online: %v, and ALICE: %v", e.Online("Alice"), e.Online("ALICE"))
	}

	e.Restart()
	e.Connect("Alice")
	e.ExpectReplies([][2]string{
		{"pardon Alice", "not banned"}, {"ban Alice", "Banned player Alice"}, {"pardon ALICE", "Unbanned player ALICE"},
		{"banlist", "1 banned players:\nAlice"}, {"deop Alice", "De-opped Alice"},
	}...)
}

// forward logs an account in as a proxy does, and returns once the server has answered.
func forward(t *testing.T, e *servertest.Env, name, hexDigit string) (*dial.Conn, error) {
	t.Helper()
	c, err := watchtest.Open(t, e.Addr())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { c.Close() })
	host := "play.example\x00192.0.2.7\x00" + strings.Repeat(hexDigit, 32) + "\x00" + `[{"name":"bungeeguard-token","value":"token"}]`
	err = c.Send(&packet.Handshake{Protocol: packet.Protocol, Host: host, Next: packet.NextLogin}, &packet.LoginStart{Name: name})
	if err != nil {
		t.Fatal(err)
	}
	answer := make(chan error, 1)
	go func() { answer <- c.FinishLogin() }()
	for deadline := time.Now().Add(dial.DefaultTimeout); len(answer) == 0 && time.Now().Before(deadline); runtime.Gosched() {
		e.Tick()
	}
	return c, <-answer
}

func awaitChat(t *testing.T, c *dial.Conn) string {
	t.Helper()
	for {
		p, err := c.Receive()
		if err != nil {
			t.Fatal(err)
		}
		said, ok := p.(*packet.Message)
		if ok {
			return string(said.Message)
		}
	}
}

func TestBanAndOpGoToTheAccount(t *testing.T) {
	e := servertest.Start(t, func(c *config.Config) { c.Forwarding, c.ForwardingTokens = config.LegacyForwarding, []string{"token"} })
	join := func(name, hexDigit string) *dial.Conn {
		t.Helper()
		c, err := forward(t, e, name, hexDigit)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		return c
	}
	join("Pest", "a")
	join("Friend", "b")
	e.Restart()
	e.ExpectReplies([][2]string{{"ban pest", "Banned player Pest"}, {"op Friend", "Opped Friend"}}...)
	_, err := forward(t, e, "Pest2", "a")
	if err == nil || !strings.Contains(err.Error(), "banned") {
		t.Errorf("under a new name, the banned account got %v", err)
	}
	watcher := join("Pest", "c")
	join("Friend2", "b")
	heard := awaitChat(t, watcher)
	if !strings.Contains(heard, "joined.renamed") || !strings.Contains(heard, `"Friend"`) {
		t.Errorf("the join was announced as %s", heard)
	}
	join("Friend", "d")
	e.ExpectReplies([][2]string{{"deop " + strings.Repeat("d", 32), "not an operator"}, {"deop Friend2", "De-opped"}, {"pardon Pest", "Unbanned"}}...)
}
