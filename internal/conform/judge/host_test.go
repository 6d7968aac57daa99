package judge

import (
	"context"
	"net"
	"strings"
	"testing"
	"time"

	"go.uber.org/goleak"

	"mc47/internal/client"
	"mc47/internal/conform/report"
	"mc47/internal/conform/session"
	"mc47/internal/conform/watch/watchtest"
	"mc47/internal/expect"
	"mc47/internal/net/dial"
	"mc47/internal/net/packet"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// hosted is a Host that plays a scene on a real port.
type hosted struct {
	*Host
	t             *testing.T
	output, saved strings.Builder
	stop          context.CancelFunc
	ended         chan struct{}
	summary       report.Summary
}

func startHost(t *testing.T, scene Scene, selection report.Selection, tweaks ...func(*Options)) *hosted {
	t.Helper()
	h := &hosted{t: t, ended: make(chan struct{})}
	options := Options{Listen: "127.0.0.1:0", Wait: time.Minute, Timeout: time.Minute, Log: session.NewLog(session.Options{File: &h.saved})}
	for _, tweak := range tweaks {
		tweak(&options)
	}
	listener, err := net.Listen("tcp", options.Listen)
	check(t, err)
	h.Host = newHost(options, report.NewSelected("", &h.output, selection), listener, watchtest.Key())
	ctx, stop := context.WithCancel(t.Context())
	h.stop = stop
	go func() {
		defer close(h.ended)
		h.summary = h.results.Finish(h.Run(ctx, scene))
	}()
	t.Cleanup(func() { h.finish() })
	return h
}

func (h *hosted) finish() report.Summary {
	<-h.ended
	return h.summary
}

func (h *hosted) open() *dial.Conn {
	h.t.Helper()
	c, err := watchtest.Open(h.t, h.Addr().String())
	check(h.t, err)
	return c
}

func (h *hosted) join(name string) (*dial.Conn, error) {
	c := h.open()
	return c, c.LogIn(h.t.Context(), name)
}

// savedLine is a line of the session, from 1.
func (h *hosted) savedLine(line int) string { return strings.Split(h.saved.String(), "\n")[line-1] }

func wantError(t *testing.T, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v, want %q", err, want)
	}
}

// examineOverSocket runs the model through the movement scene, by a clock that it moves itself.
func examineOverSocket(t *testing.T, model *peer) (h *hosted, chat string) {
	seated, over := make(chan *sitting), make(chan struct{})
	h = startHost(t, Scene{play: func(ctx context.Context, h *Host) ([]report.Result, error) {
		l, _ := h.awaitJoin(ctx)
		s, err := h.seat(l)
		seated <- s
		<-over
		l.kick(h.parting(s.exam.Results()))
		return s.exam.Results(), err
	}}, report.Selection{})
	c, err := h.join("Model")
	check(t, err)
	s, now := <-seated, time.Duration(0)
	model.Client = client.New()
	for tick, received := 0, 0; !s.exam.Done(); tick++ {
		var out []packet.Packet
		for ; received < len(s.exam.judge.lines); received++ {
			p, err := c.Receive()
			check(t, err)
			line, isChat := p.(*packet.Message)
			if isChat {
				chat += dial.PlainText(line.Message) + "\n"
			}
			out = append(out, model.receive(t, p)...)
		}
		out = append(out, model.tick(tick)...)
		check(t, c.Send(out...))
		var arrived []session.Entry // all of the tick, so that the poll finds it
		for range out {
			arrived = append(arrived, <-s.link.arrived)
		}
		for _, entry := range arrived {
			s.link.arrived <- entry
		}
		now += client.TickLength
		check(t, s.poll(func() time.Duration { return now }))
	}
	close(over)
	p, err := c.Receive()
	check(t, err)
	check(t, c.Close())
	h.finish()
	return h, chat + dial.PlainText(p.(*packet.Disconnect).Reason)
}

func TestModelIsExaminedOverASocket(t *testing.T) {
	t.Parallel()
	h, chat := examineOverSocket(t, &peer{steer: person(3)})
	if h.summary.Failed > 0 || h.summary.Passed < 12 {
		t.Errorf("got\n%s", &h.output)
	}
	if !strings.Contains(chat, "Step 4 of 16: A knockback.\n") || !strings.HasSuffix(chat, "Your client broke no rule.") {
		t.Errorf("the chat was\n%s", chat)
	}
}

func TestVerdictsCiteTheirLinesWorstFirst(t *testing.T) {
	t.Parallel()
	h, _ := examineOverSocket(t, &peer{speak: func(p *peer, out packet.Packet) []packet.Packet {
		switch out := out.(type) {
		case *packet.Settings:
			return []packet.Packet{out, &packet.SelectSlot{Slot: 99}}
		case *packet.ClientTransaction:
			out.Accepted = out.Action != 1002
		case *packet.KeepAlive:
			if out.Token == 1016 {
				return nil
			}
		}
		return []packet.Packet{out}
	}})
	for i, want := range []struct {
		rule     string
		severity report.Severity
		cited    string
	}{
		{"keep-alive", report.Breaks, `"token":1016`},
		{"transaction-reply", report.Differs, `"action":1002,"accepted":false`},
		{"client/held-slot", report.Differs, `"slot":99`},
	} {
		got := h.summary.Results[i]
		if got.Rule != want.rule || got.Severity != want.severity || got.Line == 0 || !strings.Contains(h.savedLine(got.Line), want.cited) {
			t.Errorf("want %+v, got %+v", want, got)
		}
	}
}

func TestServerListPingIsNoJoin(t *testing.T) {
	t.Parallel()
	h := startHost(t, Movement(), report.Selection{})
	status, err := dial.Query(t.Context(), h.Addr().String())
	check(t, err)
	expect.Equal(t, "the protocol", status.Version.Protocol, packet.Protocol)
	h.stop()
	expect.Equal(t, "the end", h.finish().Error, context.Canceled.Error())
	expect.Equal(t, "the results", len(h.summary.Results), 0)
}

func TestNobodyJoins(t *testing.T) {
	t.Parallel()
	h := startHost(t, Movement(), report.Selection{}, func(o *Options) { o.Wait = time.Millisecond })
	expect.Equal(t, "the end", h.finish().Error, "nobody joined within 1ms")
}

func TestOtherProtocolIsTurnedAwayAndForgivenOnceAClientJoins(t *testing.T) {
	t.Parallel()
	h := startHost(t, Movement(), report.Selection{})
	c := h.open()
	check(t, c.Send(&packet.Handshake{Protocol: 340, Next: packet.NextLogin}))
	wantError(t, c.FinishLogin(), "still on 1.8.9")
	c, err := h.join("A")
	check(t, err)
	_, err = h.join("B")
	wantError(t, err, "Another client is being judged")
	check(t, c.Close())
	expect.Equal(t, "the end", h.finish().Error, "A left in step 1: it closed the connection")
	expect.Equal(t, "failures", h.summary.Failed, 0)
}

func TestPortInUse(t *testing.T) {
	t.Parallel()
	h := startHost(t, Movement(), report.Selection{})
	_, err := Listen(Options{Listen: h.Addr().String()}, nil)
	wantError(t, err, "cannot open the port")
}
