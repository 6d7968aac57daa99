package lockstep_test

import (
	"context"
	"errors"
	"net"
	"slices"
	"strings"
	"testing"

	"go.uber.org/goleak"
	"go.uber.org/zap"

	"mc47/internal/config"
	"mc47/internal/conform/lockstep"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
	"mc47/internal/net/rcon"
	"mc47/internal/server"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

const password = "lockstep"

// serve starts a fresh server with the settings that the recordings assume.
func serve(t *testing.T, changes ...func(*config.Config)) lockstep.Target {
	t.Helper()
	cfg := config.Default()
	cfg.Dir, cfg.Generator, cfg.ViewDistance = t.TempDir(), "flat", 4
	cfg.Listen, cfg.Rcon, cfg.RconPassword = "127.0.0.1:0", "127.0.0.1:0", password
	for _, change := range changes {
		change(&cfg)
	}
	srv, err := server.Start(cfg, zap.NewNop())
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, srv.Close()) })
	return lockstep.Target{Addr: srv.Addr().String(), RconAddr: srv.RconAddr().String(), Password: password}
}

func open(t *testing.T, target lockstep.Target, players ...string) *lockstep.Session {
	t.Helper()
	s, err := lockstep.Open(t.Context(), target)
	expect.NoError(t, err)
	t.Cleanup(func() { expect.NoError(t, s.Close()) })
	for _, name := range players {
		expect.NoError(t, s.Join(name))
		tick(t, s)
	}
	return s
}

func tick(t *testing.T, s *lockstep.Session) lockstep.Received {
	t.Helper()
	received, err := s.Tick()
	expect.NoError(t, err)
	return received
}

func command(t *testing.T, s *lockstep.Session, line string) {
	t.Helper()
	_, err := s.Command(line)
	expect.NoError(t, err)
}

func only[P packet.Packet](packets []packet.Packet) (found []P) {
	for _, p := range packets {
		if p, ok := p.(P); ok {
			found = append(found, p)
		}
	}
	return found
}

func TestPacketsArriveInTheOrderOfTheSends(t *testing.T) {
	t.Parallel()
	s := open(t, serve(t), "A", "B")
	tick(t, s)
	for _, name := range []string{"B", "A", "B"} {
		expect.NoError(t, s.Send(name, &packet.Say{Message: "hi"}))
	}
	var heard []string
	for _, m := range only[*packet.Message](tick(t, s)["A"]) {
		heard = append(heard, dial.PlainText(m.Message))
	}
	if want := []string{"chat.type.text(B,hi)", "chat.type.text(A,hi)", "chat.type.text(B,hi)"}; !slices.Equal(heard, want) {
		t.Errorf("heard %q", heard)
	}
}

func TestKickLeaveAndRejoin(t *testing.T) {
	t.Parallel()
	s := open(t, serve(t), "A", "B", "C")
	expect.NoError(t, s.Send("A", &packet.Say{Message: "§"}))
	expect.NoError(t, s.Leave("B"))
	tick(t, s)
	if reason, _ := s.Kicked("A"); reason != "Illegal characters in chat" || !slices.Equal(s.Players(), []string{"C"}) {
		t.Errorf("A was kicked with %q, and %v remain", reason, s.Players())
	}
	if err := s.Send("A", &packet.Swing{}); err == nil || !strings.Contains(err.Error(), "kicked with") {
		t.Errorf("sending from a kicked player: %v", err)
	}

	tick(t, s)
	before := s.Entity("A")
	expect.NoError(t, s.Join("A"))
	joins := only[*packet.JoinGame](tick(t, s)["A"])
	if _, kicked := s.Kicked("A"); kicked || len(joins) != 1 || joins[0].Entity != s.Entity("A") || s.Entity("A") == before {
		t.Errorf("A was entity %d, is now %d, and got %+v", before, s.Entity("A"), joins)
	}
}

func TestKeepAlivesAreAnswered(t *testing.T) {
	t.Parallel()
	s := open(t, serve(t), "A")
	for range 100 {
		if len(only[*packet.KeepAlive](tick(t, s)["A"])) > 0 {
			break
		}
	}
	tick(t, s)
	if reply, err := s.Command("tick status"); !strings.Contains(reply, `"in":1,`) {
		t.Errorf("the status is %s, %v", reply, err)
	}
}

func TestRefusalLeavesTheSessionUsable(t *testing.T) {
	t.Parallel()
	s := open(t, serve(t, func(cfg *config.Config) { cfg.MaxPlayers = 1 }), "A")
	err := s.Join("B")
	if err == nil {
		_, err = s.Tick()
	}
	if !errors.As(err, new(dial.RefusedError)) || !slices.Equal(s.Players(), []string{"A"}) {
		t.Errorf("got %v, and %v remain", err, s.Players())
	}
	tick(t, s)
}

func TestServerWithoutTheControl(t *testing.T) {
	t.Parallel()
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	expect.NoError(t, err)
	ctx, stop := context.WithCancel(t.Context())
	served := make(chan error)
	go func() {
		served <- rcon.Serve(ctx, listener, password, func(string) string { return "Unknown command" }, zap.NewNop())
	}()
	_, err = lockstep.Open(t.Context(), lockstep.Target{RconAddr: listener.Addr().String(), Password: password})
	if err == nil || !strings.Contains(err.Error(), `lacks the lockstep control: "tick freeze" replied "Unknown command"`) {
		t.Errorf("got %v", err)
	}
	stop()
	expect.NoError(t, <-served)
}
