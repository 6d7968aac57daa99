package judge

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// steppedHost is a Host on a real port, whose clock the test moves.
type steppedHost struct {
	*Host
	t      *testing.T
	now    time.Duration
	output strings.Builder
}

func startHost(t *testing.T) *steppedHost {
	t.Helper()
	h := &steppedHost{t: t}
	var err error
	h.Host, err = Listen("127.0.0.1:0", time.Minute, report.New("", &h.output))
	check(t, err)
	t.Cleanup(h.Close)
	return h
}

func (h *steppedHost) step(by time.Duration) (bool, error) {
	h.now += by
	return h.poll(func() time.Duration { return h.now })
}

// await lets the connections' goroutines catch up.
func (h *steppedHost) await(done func() bool) {
	h.t.Helper()
	for deadline := time.Now().Add(dial.DefaultTimeout); !done(); runtime.Gosched() {
		if time.Now().After(deadline) {
			h.t.Fatal("the host did not catch up")
		}
	}
}

func (h *steppedHost) open() *dial.Conn {
	h.t.Helper()
	c, err := watchtest.Open(h.t, h.Addr().String())
	check(h.t, err)
	h.t.Cleanup(func() { _ = c.Close() })
	return c
}

func (h *steppedHost) join(name string) (*dial.Conn, error) {
	h.t.Helper()
	c := h.open()
	check(h.t, c.StartLogin(name))
	h.await(func() bool { return h.lobby.Waiting() > 0 })
	_, err := h.step(0)
	check(h.t, err)
	return c, c.FinishLogin()
}

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

func TestModelIsExaminedOverASocket(t *testing.T) {
	t.Parallel()
	h := startHost(t)
	c, err := h.join("Model")
	check(t, err)
	model, chat := &peer{Client: client.New(), steer: person(3)}, ""
	sent, received := 0, 0
	for done := false; !done; {
		var out []packet.Packet
		for _, flushed := h.conn.Counts(); received < flushed; received++ {
			p, err := c.Receive()
			check(t, err)
			if line, ok := p.(*packet.Message); ok {
				chat += dial.PlainText(line.Message) + "\n"
			}
			out = append(out, model.receive(t, p)...)
		}
		out = append(out, model.tick(0)...)
		check(t, c.Send(out...))
		sent += len(out)
		h.await(func() bool { in, _ := h.conn.Counts(); return in == sent })
		done, err = h.step(client.TickLength)
		check(t, err)
	}
	if summary := h.results.Finish(nil); summary.Failed > 0 || summary.Passed < 11 {
		t.Errorf("got\n%s", &h.output)
	}
	if !strings.Contains(chat, "Step 4 of 11: A knockback.\n") {
		t.Errorf("the chat was\n%s", chat)
	}
	p, err := c.Receive()
	check(t, err)
	_, err = model.Receive(p)
	wantError(t, err, "Your client broke no rule.")
}

func TestServerListPingIsNoJoin(t *testing.T) {
	t.Parallel()
	h := startHost(t)
	status, err := dial.Query(t.Context(), h.Addr().String())
	check(t, err)
	if status.Version.Protocol != packet.Protocol {
		t.Errorf("got %+v", status)
	}
	_, err = h.step(time.Minute)
	check(t, err)
	_, err = h.step(time.Second)
	if err == nil || err.Error() != "nobody joined within 1m0s" {
		t.Errorf("got %v", err)
	}
}

func TestOtherProtocolIsTurnedAway(t *testing.T) {
	t.Parallel()
	h := startHost(t)
	c := h.open()
	check(t, c.Send(&packet.Handshake{Protocol: 340, Next: packet.NextLogin}, &packet.LoginStart{Name: "New"}))
	wantError(t, c.FinishLogin(), "still on 1.8.9")
	_, err := h.step(2 * time.Minute)
	wantError(t, err, `the last to try was told "Outdated server!`)
	if got := h.output.String(); got != "A connection was turned away: Outdated server! I'm still on 1.8.9\n" {
		t.Errorf("got %q", got)
	}
}

func TestExamThatCannotFinish(t *testing.T) {
	t.Parallel()
	for want, act := range map[string]func(*steppedHost, *dial.Conn){
		"A, in step 1: the client sent nothing for 15s": func(h *steppedHost, _ *dial.Conn) { h.now += Patience },
		"A left in step 1: Disconnected": func(h *steppedHost, c *dial.Conn) {
			check(t, c.Close())
			h.await(h.conn.Closed)
		},
		"A left in step 1: Bad packet": func(h *steppedHost, c *dial.Conn) {
			check(t, c.Send(&packet.Opaque{Number: 0x04, Data: []byte{1}}))
			h.await(h.conn.Closed)
		},
	} {
		h := startHost(t)
		c, err := h.join("A")
		check(t, err)
		act(h, c)
		_, err = h.step(time.Second)
		wantError(t, err, want)
	}
}

func TestSecondClientIsTurnedAway(t *testing.T) {
	t.Parallel()
	h := startHost(t)
	_, err := h.join("A")
	check(t, err)
	_, err = h.join("B")
	wantError(t, err, "Another client is being judged")
}

func TestRunEndsWithItsContext(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := startHost(t).Run(ctx); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestPortInUse(t *testing.T) {
	t.Parallel()
	_, err := Listen(startHost(t).Addr().String(), time.Minute, nil)
	wantError(t, err, "cannot open the port")
}
